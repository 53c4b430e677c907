// What "Make it fair" and "Rated" add to the request for a game.

import { describe, expect, test } from 'vitest';
import type { GameSummary, TimeControl } from '../../api/protocol';
import { summary } from '../../testing/summaries';
import { toDraft, toRequest } from './last-terms';
import type { Setup } from './new-game';
import { EVEN, type Pairing, suggestStronger, toPairingOptions } from './pairing';
import { describePairing, type Rival } from './pairing-text';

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

test('remembered odds say who is stronger, until the user has', () => {
  const remembered = { host: [], guest: ['queen'] };
  expect(suggestStronger({ ...EVEN, help: { ...NO_HELP, hints: true } }, remembered)).toBe('guest');
  expect(suggestStronger({ ...EVEN, stronger: 'guest' }, null)).toBe('host');
  for (const choice of [{ isStrongerChosen: true }, { squares: ['d1'] }, { timeDivisor: 2 }]) {
    expect(suggestStronger({ ...EVEN, ...choice }, remembered)).toBe('host');
  }
});

test('tuned odds name their pieces, or say that none are remembered', () => {
  const tuned = (rival: Rival) => describePairing({ ...EVEN, isTuned: true }, PLAIN, rival);
  const remembered = { host: [], guest: ['rook'] };
  expect(tuned({ name: 'Ben', remembered })).toBe('Ben plays without a rook. The odds tune themselves.');
  expect(tuned({ name: 'Ben', remembered: null, isOpen: true })).toMatch(/^On this device, with Ben: Nothing is/);
  expect(tuned({ name: 'Ben', remembered: undefined })).toBe('The odds tune themselves.');
});

describe('playing again', () => {
  const HINTS = { ...NO_HELP, hints: true };
  const again = (last: Partial<GameSummary>, opponentsClock: TimeControl | null = null, areOddsRemembered = false) => {
    const draft = toDraft(summary('g', last), { opponentsClock, areOddsRemembered }, { ...PLAIN, days: 7 });
    return toRequest(draft);
  };

  test('leaves pieces, time and help with the person, whose seat has changed', () => {
    const handicap = { host: ['rook', 'a1', 'queen'], guest: [] };
    const last = { seat: 'guest', handicap, assists: { host: NO_HELP, guest: HINTS }, time_control: BLITZ } as const;
    expect(again(last, { initial: 60, increment: 1 })).toMatchObject({
      handicap: { host: [], guest: ['a1', 'h1', 'd1'] },
      assists: { host: HINTS, guest: NO_HELP },
      clock: BLITZ,
      guest_clock: { initial: 60, increment: 1 },
    });
  });

  test('keeps two times that are no simple fraction, and the lack of a clock', () => {
    const other = { initial: 420, increment: 0 };
    expect(again({ time_control: BLITZ }, other)).toMatchObject({ clock: BLITZ, guest_clock: other });
    expect(again({}).clock).toBeUndefined();
  });

  test('leaves tuned pieces to the server, if it remembers any', () => {
    const last = { tuned: true, handicap: { host: ['d1'], guest: [] } };
    expect(again(last, null, true)).toMatchObject({ tuned: true });
    expect(again(last, null, true).handicap).toBeUndefined();
    expect(again(last).handicap).toEqual(last.handicap);
  });
});
