// What is left in the library after a PGN is given to a repertoire.

import { expect, test, vi } from 'vitest';
import { ok, refused } from '../../../testing/fakes';
import { saveFromPgn } from './source-controller';

test.each([
  ['a good PGN', ok({ faulty: 0 }), false, ok('saved'), [1, 0]],
  ['a fault', ok({ faulty: 1 }), false, ok('saved'), [0, 1]],
  ['a fault that is accepted', ok({ faulty: 1 }), true, ok('saved'), [1, 0]],
  ['a refused import', refused('library_full'), false, ok('saved'), [0, 1]],
  ['a refused repertoire', ok({ faulty: 0 }), false, refused('too_large'), [1, 1]],
  ['a lost answer', ok({ faulty: 0 }), false, refused('unreachable'), [1, 0]],
])('after %s', async (_, imported, skipsFaults, saved, savesAndDiscards) => {
  const [save, discard] = [vi.fn(async () => saved), vi.fn()];
  await saveFromPgn(
    { create: async () => ok('new'), importInto: async () => imported, discard, save },
    ['pgn'],
    skipsFaults,
  );
  expect([save.mock.calls.length, discard.mock.calls.length]).toEqual(savesAndDiscards);
});
