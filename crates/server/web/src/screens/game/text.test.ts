import { expect, test } from 'vitest';
import { describeEnding, scoreText } from './text';

test('scores have halves', () => {
  expect([0, 0.5, 2, 2.5].map(scoreText)).toEqual(['0', '½', '2', '2½']);
});

test('a flag that draws says why', () => {
  const details = { players: { host: { name: 'Ada', color: 'white' }, guest: { name: null, color: 'black' } } };
  expect(describeEnding(details, { status: 'timeout', winner: null, ended_by: 'white', obstacle: 'material' })).toBe(
    'Ada ran out of time. But Black has too little left to give checkmate.',
  );
});
