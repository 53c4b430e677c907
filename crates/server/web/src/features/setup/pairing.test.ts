// What "Make it fair" and "Rated" add to the request for a game.

import { expect, test } from 'vitest';
import { EVEN, type Pairing, toPairingOptions } from './pairing';
import type { Setup } from './setup';

const PLAIN: Setup = {
  ...{ clock: null, isCustomClock: false, guestClock: null, color: 'hands' },
  ...{ start: 'usual', fen: '', isFen960: false, guestName: '' },
};
const BLITZ = { initial: 300, increment: 3 };
const NO_HELP = EVEN.help;

const options = (pairing: Partial<Pairing>, setup: Partial<Setup> = {}) =>
  toPairingOptions({ ...EVEN, ...pairing }, { ...PLAIN, ...setup });

test('the stronger seat gives up the pieces and the time, and the other gets the help', () => {
  const help = { ...NO_HELP, hints: true };
  expect(options({ stronger: 'guest', squares: ['h1'], timeDivisor: 5, help }, { clock: BLITZ })).toEqual({
    handicap: { host: [], guest: ['h1'] },
    clock: BLITZ,
    guest_clock: { initial: 60, increment: 1 },
    assists: { host: help, guest: NO_HELP },
  });
});

test('in Chess960, pieces are named by their kind and pawns by their square', () => {
  const { handicap } = options({ squares: ['a1', 'h1', 'e2'] }, { start: 'chess960' });
  expect(handicap?.host).toEqual(['rook', 'rook', 'e2']);
});

test('what the other options rule out is left out', () => {
  expect(options({ squares: ['d1'], isTuned: true }, { start: 'fen' })).toEqual({});
  expect(options({ timeDivisor: 2 }, { days: 3 })).toEqual({});
  expect(options({ timeDivisor: 2 }, { clock: BLITZ, guestClock: BLITZ })).toEqual({});
});

test('only an even game from a normal start asks to be rated', () => {
  expect(options({ isRated: true }, { start: 'chess960' })).toEqual({ rated: true });
  expect(options({ isRated: true, isTuned: true })).toEqual({ tuned: true });
  expect(options({ isRated: true }, { start: 'fen' })).toEqual({});
});
