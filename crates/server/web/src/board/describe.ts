// A position in words.

import type { Color, Role, Square } from '../api/protocol';
import { t } from '../i18n';
import type { Piece, Pieces } from './squares';

function select(pieces: Pieces, wanted: (square: Square, piece: Piece) => boolean): [Square, Piece][] {
  return [...pieces].filter(([square, piece]) => wanted(square, piece)).sort(([a], [b]) => a.localeCompare(b));
}

const squaresOf = (pieces: Pieces, color: Color, role: Role): Square[] =>
  select(pieces, (_, piece) => piece.color === color && piece.role === role).map(([square]) => square);

const placed = ([square, { color, role }]: [Square, Piece]) => t.describe.placed(t.piece(color, role), square);

export const describeRank = (pieces: Pieces, rank: string): string =>
  t.describe.rank(rank, select(pieces, (square) => square[1] === rank).map(placed));

export const describeFile = (pieces: Pieces, file: string): string =>
  t.describe.file(file, select(pieces, (square) => square[0] === file).map(placed));

export function describeRole(pieces: Pieces, role: Role): string {
  const found = (['white', 'black'] as const).flatMap((color) =>
    select(pieces, (_, piece) => piece.role === role && piece.color === color),
  );
  return found.length ? t.describe.found(found.map(placed)) : t.describe.notFound(t.roles[role]);
}

const BY_WORTH: readonly Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];

/** Each side's pieces from the king down, as a position is dictated. */
export function describePosition(pieces: Pieces): string {
  const side = (color: Color) =>
    BY_WORTH.flatMap((role) => {
      const squares = squaresOf(pieces, color, role);
      return squares.length ? t.describe.placed(t.roles[role], t.list(squares)) : [];
    });
  return (['white', 'black'] as const)
    .map((color) => t.describe.played(color, side(color).join('; ') || '–'))
    .join(' ');
}

/** The next such piece after a square, going round the board. */
export function nextPiece(pieces: Pieces, color: Color, role: Role, after: Square): Square | undefined {
  const squares = squaresOf(pieces, color, role);
  return squares.find((square) => square > after) ?? squares[0];
}

export const roleForLetter = (letter: string): Role | undefined =>
  (Object.keys(t.letters) as Role[]).find((role) => t.letters[role] === letter.toLowerCase());
