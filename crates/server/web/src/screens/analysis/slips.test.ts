// Slips in a game's tags and result.

import { expect, test } from 'vitest';
import { study } from '../../testing/studies';
import { describeSlips } from './slips';

test.each([
  ['Date', ['2025.02.31', '2025.02.29', '2025.13.??', 'spring'], ['2024.02.29', '2025.??.??', '????.??.??', '']],
  ['BlackElo', ['abc', '18200'], ['1820', '-', '?']],
])('a wrong %s is named', (name, wrong, right) => {
  const slips = (value) => describeSlips(study('e4', [[name, value]]));
  for (const value of wrong) expect(slips(value)).toEqual([expect.stringContaining(value)]);
  expect(right.flatMap(slips)).toEqual([]);
});

test('a result must agree with a final checkmate', () => {
  const counts = ['1-0', '1/2-1/2', '0-1', '*'].map((result) => {
    const mated = study('f3 e5 g4 Qh4', [['Result', result]]);
    Object.assign(mated.game.line.plies[3].after, { turn: 'white', mate: { king: 'e1', checkers: ['h4'] } });
    return describeSlips(mated).filter((slip) => slip.includes('White is checkmated')).length;
  });
  expect(counts).toEqual([1, 1, 0, 0]);
});
