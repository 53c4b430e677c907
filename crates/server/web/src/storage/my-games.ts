// The seat tokens that this browser holds for the player. Each game has its own key, so that tabs never clash.

import { otherSeat, SEATS } from '../api/game';
import type { Seat } from '../api/protocol';
import { noteStorageChange, playerStorage, tabStorage } from './safe-storage';

/** A stored format. Old records must stay readable, so only add optional fields. */
export interface MyGame {
  id: string;
  savedAt: number;
  tokens: Partial<Record<Seat, string>>;
  oneDevice?: boolean;
  invite?: string;
  /** The hidden pawns' commitment, as this browser saw it before the pick. */
  commitment?: string;
  /** Whether the server has confirmed that these seats are the player's, and so lists the game for them. */
  isClaimed?: boolean;
}

export const GAME_PREFIX = 'game.';

export const findMyGame = (id: string): MyGame | undefined => playerStorage.read(GAME_PREFIX + id);

export function saveMyGame(id: string, change: Partial<MyGame>): void {
  const known = findMyGame(id);
  const tokens = { ...known?.tokens, ...change.tokens };
  playerStorage.write(GAME_PREFIX + id, { savedAt: Date.now(), ...known, ...change, id, tokens });
}

/** Marks a game whose seats are still to be made the player's own on the server. */
export const CLAIM_PREFIX = 'claim.';

/** Has this game's seats claimed in the background, so that they follow the player to other devices. */
export function claimSeatsLater(id: string): void {
  playerStorage.write(CLAIM_PREFIX + id, true);
  noteStorageChange();
}

/** The seats carry over to the next game of a series. */
export function carrySeatsOver(id: string, nextId: string): void {
  const known = findMyGame(id);
  if (known) saveMyGame(nextId, { tokens: known.tokens, oneDevice: known.oneDevice });
}

/** Lists the games, newest first. */
export const listMyGames = (): MyGame[] =>
  playerStorage.readAll<MyGame>(GAME_PREFIX).sort((a, b) => b.savedAt - a.savedAt);

const heldSeats = (game: MyGame | undefined): Seat[] => SEATS.filter((seat) => game?.tokens[seat]);

/** Whether this browser holds both seats of a game for two devices, each to be played in its own tab. */
export const isPlayedInTwoTabs = (game: MyGame | undefined): boolean =>
  heldSeats(game).length === 2 && !game?.oneDevice;

/** A tab's chosen seat is stored under its token, so that the choice lasts through a series. */
const seatKey = (game: MyGame | undefined, seat: Seat) => `seat.${game?.tokens[seat]}`;

/** Makes this tab play that seat, if its browser holds it. */
export function chooseSeat(id: string, seat: Seat): void {
  const game = findMyGame(id);
  if (!game?.tokens[seat]) return;
  tabStorage.remove(seatKey(game, otherSeat(seat)));
  tabStorage.write(seatKey(game, seat), true);
}

export function takeSeat(id: string, seat: Seat, token: string): void {
  saveMyGame(id, { tokens: { [seat]: token } });
  chooseSeat(id, seat);
}

function chosenSeat(game: MyGame | undefined): Seat | undefined {
  const chosen = SEATS.find((seat) => tabStorage.read(seatKey(game, seat)));
  // Tabs opened with the first release have a guest's choice under this key.
  return chosen ?? (tabStorage.read('guest') === game?.tokens.guest ? 'guest' : undefined);
}

export const mustChooseSeat = (game: MyGame | undefined): boolean => isPlayedInTwoTabs(game) && !chosenSeat(game);

/** The seats that this tab plays: both on one device, and none for a spectator. */
export const tabSeats = (game: MyGame | undefined): Seat[] =>
  isPlayedInTwoTabs(game) ? [chosenSeat(game) ?? 'host'] : heldSeats(game);

/** The tokens of the seats that this tab plays. */
export const tabTokens = (game: MyGame | undefined): string[] =>
  tabSeats(game).flatMap((seat) => game?.tokens[seat] ?? []);

/** The key is stored, so that a join whose response was lost can be repeated and still get the seat. */
export function getOrCreateJoinKey(id: string): string {
  const key = findJoinKey(id) ?? crypto.getRandomValues(new Uint32Array(6)).join('-');
  playerStorage.write(`join.${id}`, key);
  return key;
}

export const findJoinKey = (id: string): string | undefined => playerStorage.read(`join.${id}`);

export const forgetJoinKey = (id: string): void => playerStorage.remove(`join.${id}`);
