// What this browser and this tab remember of their seats in a game.

import { SEATS } from '../api/game';
import type { GameState, Seat } from '../api/protocol';
import { me, player, playerToken } from '../player/current';
import { findGameNotes, saveGameNotes } from '../storage/game-notes';
import { carrySeatsOver, claimSeatsLater, findMyGame, saveMyGame } from '../storage/my-games';
import { tabStorage } from '../storage/safe-storage';
import type { SeatTokens, Visitor } from './seating';

interface TabSeat {
  seat?: Seat;
  linkTokens?: SeatTokens;
}

/** A tab's storage is emptied when somebody else enters, so none of this passes to them. */
const tabKey = (gameId: string) => `tab.${gameId}`;

const readTab = (gameId: string): TabSeat => tabStorage.read(tabKey(gameId)) ?? {};

const updateTab = (gameId: string, change: TabSeat) =>
  tabStorage.write(tabKey(gameId), { ...readTab(gameId), ...change });

/** A tab that was opened with an earlier release has its choice under the seat's token, or under `guest`. */
function releasedChoice(tokens: SeatTokens): Seat | undefined {
  const chosen = SEATS.find((seat) => tokens[seat] && tabStorage.read(`seat.${tokens[seat]}`));
  return chosen ?? (tokens.guest && tabStorage.read('guest') === tokens.guest ? 'guest' : undefined);
}

export function readVisitor(gameId: string): Visitor {
  const [id, token] = [me.peek()?.id, playerToken.peek()];
  const storedTokens = findMyGame(gameId)?.tokens ?? {};
  const { seat, linkTokens = {} } = readTab(gameId);
  return {
    player: id && token ? { id, token } : undefined,
    isDeviceShared: player.device.peek()?.is_shared ?? false,
    storedTokens,
    linkTokens,
    isForTwoDevices: findGameNotes(gameId).isForTwoDevices ?? false,
    chosenSeat: seat ?? releasedChoice(storedTokens),
  };
}

/** Makes this tab play that seat, even if the browser holds the other too, or comes to hold it. */
export function chooseSeat(gameId: string, seat: Seat): void {
  saveGameNotes(gameId, { isForTwoDevices: true });
  updateTab(gameId, { seat });
}

/** Keeps a seat's own token. If the seat is some player's, the token lasts only as long as this tab. */
export function keepSeatToken({ id, players }: GameState, seat: Seat, token: string): void {
  const holder = players[seat].player;
  if (!holder) {
    saveMyGame(id, { tokens: { [seat]: token } });
    claimSeatsLater(id);
  } else if (holder.id !== me.peek()?.id) {
    updateTab(id, { linkTokens: { ...readTab(id).linkTokens, [seat]: token } });
  }
}

/** Gives this tab the same seats in the next game of the series. */
export function carryOver(gameId: string, nextId: string): void {
  const { chosenSeat, linkTokens, isForTwoDevices } = readVisitor(gameId);
  carrySeatsOver(gameId, nextId);
  if (isForTwoDevices) saveGameNotes(nextId, { isForTwoDevices });
  updateTab(nextId, { seat: chosenSeat, linkTokens });
}
