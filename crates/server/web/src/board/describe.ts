// Describes a position in words, for the board's reading keys and typed commands.

import { COLORS } from '../api/game';
import type { Color, Role, Square } from '../api/protocol';
import { t } from '../i18n';
import type { Piece, Pieces } from './squares';
import { ROLES_BY_VALUE } from './squares';

function findPieces(pieces: Pieces, matches: (square: Square, piece: Piece) => boolean): [Square, Piece][] {
  return [...pieces].filter(([square, piece]) => matches(square, piece)).sort(([a], [b]) => a.localeCompare(b));
}

const findSquares = (pieces: Pieces, color: Color, role: Role): Square[] =>
  findPieces(pieces, (_, piece) => piece.color === color && piece.role === role).map(([square]) => square);

const describePiece = ([square, { color, role }]: [Square, Piece]) => t.describe.placed(t.piece(color, role), square);

export const describeRank = (pieces: Pieces, rank: string): string =>
  t.describe.rank(rank, findPieces(pieces, (square) => square[1] === rank).map(describePiece));

export const describeFile = (pieces: Pieces, file: string): string =>
  t.describe.file(file, findPieces(pieces, (square) => square[0] === file).map(describePiece));

export function describeRole(pieces: Pieces, role: Role): string {
  const found = COLORS.flatMap((color) =>
    findPieces(pieces, (_, piece) => piece.role === role && piece.color === color),
  );
  return found.length ? t.describe.found(found.map(describePiece)) : t.describe.notFound(t.roles[role]);
}

/** Lists each side's pieces from the king down to the pawns, which is how players dictate a position. */
export function describePosition(pieces: Pieces): string {
  const describeSide = (color: Color) =>
    ROLES_BY_VALUE.flatMap((role) => {
      const squares = findSquares(pieces, color, role);
      return squares.length ? t.describe.placed(t.roles[role], t.list(squares)) : [];
    });
  return COLORS.map((color) => t.describe.played(color, describeSide(color).join('; ') || '–')).join(' ');
}

/** Finds the square of the next such piece after `after`, wrapping around the board. */
export function nextPiece(pieces: Pieces, color: Color, role: Role, after: Square): Square | undefined {
  const squares = findSquares(pieces, color, role);
  return squares.find((square) => square > after) ?? squares[0];
}

export const roleForLetter = (letter: string): Role | undefined =>
  (Object.keys(t.letters) as Role[]).find((role) => t.letters[role] === letter.toLowerCase());
