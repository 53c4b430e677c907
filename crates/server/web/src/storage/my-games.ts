// The games in which this browser has a seat. Each has its own key, so that two tabs never overwrite each other.

import { SEATS } from '../api/game';
import type { Seat } from '../api/protocol';
import { inBrowser, inTab } from './stored';

/** Stored as it is. Old records must always read: add optional fields, and change nothing. */
export interface MyGame {
  id: string;
  savedAt: number;
  tokens: Partial<Record<Seat, string>>;
  oneDevice?: boolean;
  invite?: string;
  /** The hidden pawns' commitment, as this browser saw it before the pick. */
  commitment?: string;
}

const PREFIX = 'game.';

export const findMyGame = (id: string): MyGame | undefined => inBrowser.read(PREFIX + id);

export function saveMyGame(id: string, change: Partial<MyGame>): void {
  const known = findMyGame(id);
  const tokens = { ...known?.tokens, ...change.tokens };
  inBrowser.write(PREFIX + id, { savedAt: Date.now(), ...known, ...change, id, tokens });
}

/** The seats carry over to the next game of a series. */
export function carryOver(id: string, nextId: string): void {
  const known = findMyGame(id);
  if (known) saveMyGame(nextId, { tokens: known.tokens, oneDevice: known.oneDevice });
}

/** The latest first. */
export function listMyGames(): MyGame[] {
  const keys = inBrowser.keys().filter((key) => key.startsWith(PREFIX));
  return keys.flatMap((key) => inBrowser.read<MyGame>(key) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

/** Lets this tab be the guest, even if another tab of the same browser is the host. */
export function sitAsGuest(id: string, token: string): void {
  saveMyGame(id, { tokens: { guest: token } });
  inTab.write('guest', token);
}

/** The seats that this tab plays: both on one device, and none for a watcher. */
export function seatsIn(game: MyGame | undefined): Seat[] {
  const held = SEATS.filter((seat) => game?.tokens[seat]);
  if (held.length < 2 || game?.oneDevice) return held;
  return [inTab.read('guest') === game?.tokens.guest ? 'guest' : 'host'];
}

/** The tokens of the seats that this tab plays. */
export const tokensIn = (game: MyGame | undefined): string[] =>
  seatsIn(game).flatMap((seat) => game?.tokens[seat] ?? []);

/** This browser's key for joining a game. It is kept, so that a lost answer does not lose the seat. */
export function joinKey(id: string): string {
  const key = findJoinKey(id) ?? crypto.getRandomValues(new Uint32Array(6)).join('-');
  inBrowser.write(`join.${id}`, key);
  return key;
}

export const findJoinKey = (id: string): string | undefined => inBrowser.read(`join.${id}`);
