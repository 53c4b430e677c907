// The seat tokens that this browser holds for the player. Each game has its own key, so that tabs never clash.

import type { Seat } from '../api/protocol';
import { noteStorageChange, playerStorage } from './safe-storage';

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

/** The first release stored a key with each request to join, so that one whose answer was lost could be repeated. */
export const findJoinKey = (id: string): string | undefined => playerStorage.read(`join.${id}`);

export const forgetJoinKey = (id: string): void => playerStorage.remove(`join.${id}`);
