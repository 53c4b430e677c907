// Tests of stored signals across tabs, and with damaged or full storage.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let stored: Record<string, string>;

beforeEach(() => {
  stored = {};
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored[key] ?? null,
    setItem: (key: string, text: string) => {
      stored[key] = text;
    },
  });
});

afterEach(() => vi.unstubAllGlobals());

/** Simulates a tab: a fresh copy of the module, with its own events. */
async function openTab<T>(initial: T) {
  const events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.resetModules();
  const { storedSignal } = await import('./safe-storage');
  return { signal: storedSignal('key', initial), dispatch: (type: string) => events.dispatchEvent(new Event(type)) };
}

test('opening a tab writes nothing', async () => {
  await openTab({ pawn: [0] });
  expect(stored).toEqual({});
});

test('an older tab keeps what a newer one stored, even without a storage event', async () => {
  const [older, newer] = [await openTab({}), await openTab({})];
  newer.signal.update((latest) => ({ ...latest, rook: [0] }));
  older.signal.update((latest) => ({ ...latest, pawn: [1] }));
  expect(older.signal.value).toEqual({ rook: [0], pawn: [1] });
  expect((await openTab({})).signal.value).toEqual({ rook: [0], pawn: [1] });
});

test.each(['storage', 'pageshow', 'visibilitychange'])('a signal follows another tab on %s', async (type) => {
  const [older, newer] = [await openTab(true), await openTab(true)];
  newer.signal.value = false;
  older.dispatch(type);
  expect(older.signal.value).toBe(false);
});

test('choosing the value that a tab already shows still stores it', async () => {
  const [older, newer] = [await openTab(1), await openTab(1)];
  newer.signal.value = 5;
  older.signal.value = 1;
  expect(stored).toEqual({ 'touchmove.key': '1' });
});

test.each([
  ['{"color":"black"}', { color: 'black', fen: '' }],
  ['"damaged"', { color: 'hands', fen: '' }],
  ['{"col', { color: 'hands', fen: '' }],
])('the stored object %s is read with every field', async (text, expected) => {
  stored['touchmove.key'] = text;
  expect((await openTab({ color: 'hands', fen: '' })).signal.value).toEqual(expected);
});

test('a value that does not fit in storage lasts as long as the page', async () => {
  const tab = await openTab('');
  localStorage.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  tab.signal.value = 'Ada';
  tab.dispatch('storage');
  expect(tab.signal.value).toBe('Ada');
});
