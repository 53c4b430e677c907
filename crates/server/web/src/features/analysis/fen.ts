// Edits a position that is being set up, as the text of a FEN. Only the server checks whether it is valid.

import { initial, write } from '@lichess-org/chessground/fen';
import type { Color, Square } from '../../api/protocol';
import { type Piece, parsePieces } from '../../board/squares';

export const STANDARD_FEN = `${initial} w KQkq - 0 1`;
export const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';

const rightColor = (right: string): Color => (right === right.toUpperCase() ? 'white' : 'black');

export function parseFields(fen: string) {
  const [placement = '', turn, rights = ''] = fen.trim().split(/\s+/);
  const color: Color = turn === 'b' ? 'black' : 'white';
  return { placement: placement.replace(/[^1-8kqrbnp/]/gi, ''), turn: color, rights: rights.replace('-', '') };
}

/**
 * Replaces some fields. The en-passant square and the move counters are reset, since they belonged to the old
 * position.
 */
export function withFields(fen: string, part: Partial<ReturnType<typeof parseFields>>): string {
  const { placement, turn, rights } = { ...parseFields(fen), ...part };
  return `${placement} ${turn.charAt(0)} ${rights || '-'} - 0 1`;
}

/**
 * Places a piece, or removes it if the same piece is there. Placing or removing a king clears that side's castling
 * rights.
 */
export function withPiece(fen: string, square: Square, piece: Piece | undefined): string {
  const { placement, rights } = parseFields(fen);
  const pieces = new Map(parsePieces(placement));
  const old = pieces.get(square);
  if (!piece || (old?.color === piece.color && old.role === piece.role)) pieces.delete(square);
  else pieces.set(square, piece);
  const touchedKings = [old, piece].flatMap((touched) => (touched?.role === 'king' ? touched.color : []));
  const kept = [...rights].filter((right) => !touchedKings.includes(rightColor(right)));
  return withFields(fen, { placement: write(pieces), rights: kept.join('') });
}

/** Converts a castling right to K, Q, k or q. Chess960 may give it as the rook's file instead. */
function wingLetter(placement: string, right: string): string {
  if (!/[a-h]/i.test(right)) return right;
  const color = rightColor(right);
  const [kingSquare = 'e'] =
    [...parsePieces(placement)].find(([, piece]) => piece.role === 'king' && piece.color === color) ?? [];
  const letter = right.toLowerCase() > kingSquare.charAt(0) ? 'k' : 'q';
  return color === 'white' ? letter.toUpperCase() : letter;
}

export const hasFileLetters = (fen: string): boolean => /[a-h]/i.test(parseFields(fen).rights);

/** The castling rights, as K, Q, k and q. */
export function castlingWings(fen: string): string {
  const { placement, rights } = parseFields(fen);
  return [...rights].map((right) => wingLetter(placement, right)).join('');
}

/** Grants or removes a castling right. `wing` is K, Q, k or q. */
export function withRight(fen: string, wing: string, isHeld: boolean): string {
  const { placement, rights } = parseFields(fen);
  const others = [...rights].filter((held) => wingLetter(placement, held) !== wing);
  return withFields(fen, { rights: (isHeld ? [...others, wing] : others).sort().join('') });
}
