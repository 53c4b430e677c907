// A position in words.

import type { Color, Role, Square } from '../api/protocol';
import { t } from '../i18n';
import type { Piece, Pieces } from './squares';

function select(pieces: Pieces, wanted: (square: Square, piece: Piece) => boolean): [Square, Piece][] {
  return [...pieces].filter(([square, piece]) => wanted(square, piece)).sort(([a], [b]) => a.localeCompare(b));
}

const placed = ([square, { color, role }]: [Square, Piece]) => t.reading.placed(t.piece(color, role), square);

export const readRank = (pieces: Pieces, rank: string): string =>
  t.reading.rank(rank, select(pieces, (square) => square[1] === rank).map(placed));

export const readFile = (pieces: Pieces, file: string): string =>
  t.reading.file(file, select(pieces, (square) => square[0] === file).map(placed));

export function readRole(pieces: Pieces, role: Role): string {
  const found = (['white', 'black'] as const).flatMap((color) =>
    select(pieces, (_, piece) => piece.role === role && piece.color === color),
  );
  return found.length ? t.reading.found(found.map(placed)) : t.reading.notFound(t.roles[role]);
}

/** The next such piece after a square, going round the board. */
export function nextPiece(pieces: Pieces, color: Color, role: Role, after: Square): Square | undefined {
  const squares = select(pieces, (_, piece) => piece.color === color && piece.role === role).map(([square]) => square);
  return squares.find((square) => square > after) ?? squares[0];
}

export const roleForLetter = (letter: string): Role | undefined =>
  (Object.keys(t.letters) as Role[]).find((role) => t.letters[role] === letter.toLowerCase());
