// The pieces that a player can give up, named as a handicap names them.

import type { Role } from '../../api/protocol';

/** The squares as White sees them, with the most valuable pieces first. */
export const PIECES: Readonly<Record<string, Role>> = {
  d1: 'queen',
  a1: 'rook',
  h1: 'rook',
  c1: 'bishop',
  f1: 'bishop',
  b1: 'knight',
  g1: 'knight',
  ...Object.fromEntries([...'abcdefgh'].map((file) => [`${file}2`, 'pawn'])),
};

/** In Chess960 only the pawns have squares of their own, so the others are named by their kind. */
export const toHandicapNames = (squares: readonly string[], isChess960: boolean): string[] =>
  squares.map((square) => (isChess960 && PIECES[square] !== 'pawn' && PIECES[square]) || square);

/** The other way round: a piece that is named by its kind is the first of that kind which is still there. */
export function toSquares(names: readonly string[]): string[] {
  const squares = names.filter((name) => name in PIECES);
  for (const name of names) {
    const square = Object.keys(PIECES).find((free) => PIECES[free] === name && !squares.includes(free));
    if (square) squares.push(square);
  }
  return squares;
}

/** How many pieces of each kind a handicap names, the most valuable first. */
export function countPieces(names: readonly string[]): [Role, number][] {
  return [...new Set(Object.values(PIECES))]
    .map((role): [Role, number] => [role, names.filter((name) => (PIECES[name] ?? name) === role).length])
    .filter(([, count]) => count > 0);
}
