// Adding and deleting moves in a game with variations.

import { expect, test } from 'vitest';
import { blankGame, withoutMove, withPath } from './tree';

const gameWithLines = (...lines) =>
  lines
    .map((line) => line.split(' ').map((uci) => ({ uci })))
    .reduce((game, path) => withPath(game, path), blankGame({}));
const formatLine = ({ plies }) =>
  plies.flatMap((ply) => [ply.played.uci, ...ply.variations.map((line) => `(${formatLine(line)})`)]).join(' ');
const game = gameWithLines('e4 e5', 'e4 e5 Nf3', 'e4 c5 Nf3', 'e4 e6', 'e4 c5 c3', 'e4 c5', 'd4');

test('a move continues its line, follows one that is there, or starts a variation', () => {
  expect(formatLine(game.line)).toBe('e4 (d4) e5 (c5 Nf3 (c3)) (e6) Nf3');
});

test('deleting a move deletes what follows it, and its first variation takes its place', () => {
  const after = (moves) => formatLine(withoutMove(game, moves).line);
  expect(after(['e4', 'e5'])).toBe('e4 (d4) c5 (e6) Nf3 (c3)');
  expect(after(['e4', 'c5'])).toBe('e4 (d4) e5 (e6) Nf3');
  expect(after(['e4', 'c5', 'Nf3'])).toBe('e4 (d4) e5 (c5 c3) (e6) Nf3');
  expect(after(['e4'])).toBe('d4');
  expect(after([])).toBe(formatLine(game.line));
});
