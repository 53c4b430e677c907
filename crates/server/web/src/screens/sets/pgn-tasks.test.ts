// Which tasks a game of a PGN gives.

import { expect, test } from 'vitest';
import { board, plies } from '../../testing/fakes';
import { tasksIn } from './pgn-tasks';

function tasks(moves, glyphs, isSetUp) {
  const line = {
    plies: plies(moves).map((played, index) => ({ played, after: played.after, glyphs: glyphs[index] ?? [] })),
  };
  return tasksIn({ start: board('start'), chess960: false, line }, isSetUp).map(({ fen, setup, solution }) => [
    fen,
    setup,
    solution,
  ]);
}

test('a set-up position is one task, which begins after a first move that is marked as bad', () => {
  expect(tasks('e2e4 e7e5 d2d4', {}, true)).toEqual([['start', null, ['e4', 'e5', 'd4']]]);
  expect(tasks('', {}, true)).toEqual([['start', null, []]]);
  expect(tasks('e2e4 e7e5', { 0: [4] }, true)).toEqual([['start', 'e4', ['e5']]]);
});

test('in a game, good moves are to be found and bad ones to be punished', () => {
  expect(tasks('e2e4 e7e5 d2d4', {}, false)).toEqual([]);
  expect(tasks('e2e4 e7e5 d2d4 d7d5', { 1: [2], 2: [1], 3: [4] }, false)).toEqual([
    ['after e2e4', 'e5', ['d4']],
    ['after d2d4', 'd5', []],
  ]);
});
