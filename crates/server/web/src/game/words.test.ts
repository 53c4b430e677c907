import { expect, test } from 'vitest';
import { clockText, reason, scoreText } from './words';

test('a clock never shows more time than is left', () => {
  const shown = [10_800_000, 3_599_999, 59_999, 10_000, 9_999, 49, 0].map((ms) => clockText(ms));
  expect(shown).toEqual(['3:00:00', '59:59', '0:59', '0:10', '0:09.9', '0:00.0', '0:00.0']);
});

test('scores have halves', () => {
  expect([0, 0.5, 2, 2.5].map(scoreText)).toEqual(['0', '½', '2', '2½']);
});

test('a flag that draws says why', () => {
  const details = { players: { host: { name: 'Ada', color: 'white' }, guest: { name: null, color: 'black' } } };
  expect(reason(details, { status: 'timeout', winner: null, ended_by: 'white', obstacle: 'material' })).toBe(
    'Ada ran out of time. But Black has too little left to give checkmate.',
  );
});
