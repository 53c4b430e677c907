import { expect, test } from 'vitest';
import { capturesBy, stepsTaken } from './progress';

const game = {
  details: { start: { fen: '8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1' } },
  plies: [
    { color: 'white', captured: null, after: { fen: '8/pppppppp/8/8/P7/8/1PPPPPPP/8 b - - 0 1' } },
    { color: 'black', captured: null, after: { fen: '8/p1pppppp/8/1p6/P7/8/1PPPPPPP/8 w - - 0 2' } },
    { color: 'white', captured: 'pawn', after: { fen: '8/p1pppppp/8/1P6/8/8/1PPPPPPP/8 b - - 0 2' } },
  ],
};

test('progress is that of the position shown, and a pawn that is captured loses its steps', () => {
  const after = (plies) =>
    ['white', 'black'].map((color) => [stepsTaken(game, plies, color), capturesBy(game, plies, color).length]);
  expect(after(2)).toEqual([
    [2, 0],
    [2, 0],
  ]);
  expect(after(3)).toEqual([
    [3, 1],
    [0, 0],
  ]);
});
