// Sample players and devices for the unit tests, and a `Storage` in memory.

import type { Device, Entered, Me } from '../api/protocol';

export const playerCalled = (id: string, fields: Partial<Me> = {}): Me => ({
  id,
  name: id,
  animal: 'fox',
  has_picture: false,
  shows_ratings: false,
  mutes_stickers: false,
  is_limited: false,
  ...fields,
});

/** The token is `token of <id>`. */
export const entryOf = (me: Me): Entered => ({ me, token: `token of ${me.id}` });

export const EMPTY_DEVICE: Device = { is_shared: false, players: [], entered: null };

export const privateDevice = (me: Me): Device => ({ is_shared: false, players: [me], entered: entryOf(me) });

export const sharedDevice = (players: Me[], entered?: Me): Device => ({
  is_shared: true,
  players,
  entered: entered ? entryOf(entered) : null,
});

/** It holds the page's values under their keys. As in a browser, the keys are its only enumerable properties. */
export function fakeStorage(values: object = {}): Storage {
  const entries = Object.entries(values).map(([key, value]) => [`touchmove.${key}`, JSON.stringify(value)]);
  const texts = Object.fromEntries(entries);
  return Object.defineProperties(texts, {
    getItem: { value: (key: string) => texts[key] ?? null },
    setItem: { value: (key: string, text: string) => Object.assign(texts, { [key]: text }), writable: true },
    removeItem: { value: (key: string) => delete texts[key] },
  });
}
