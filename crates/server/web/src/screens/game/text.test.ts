// The text of scores and endings.

import { expect, test } from 'vitest';
import { describeEnding, scoreText } from './text';

test('a half point is written as ½', () => {
  expect([0, 0.5, 2, 2.5].map(scoreText)).toEqual(['0', '½', '2', '2½']);
});

test('a timeout that is a draw says why', () => {
  const details = { players: { host: { name: 'Ada', color: 'white' }, guest: { name: null, color: 'black' } } };
  expect(describeEnding(details, { status: 'timeout', winner: null, ended_by: 'white', obstacle: 'material' })).toBe(
    'Ada ran out of time. But Black has too little left to give checkmate.',
  );
});
