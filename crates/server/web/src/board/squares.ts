// Squares, pieces and lists of legal moves, in the forms that the board needs.

import { read } from '@lichess-org/chessground/fen';
import type { Color, PositionInfo, Role, Square } from '../api/protocol';

export const FILES = [...'abcdefgh'];
export const RANKS = [...'12345678'];

export const ROLES_BY_VALUE: readonly Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];

export interface Piece {
  color: Color;
  role: Role;
}

export type Pieces = ReadonlyMap<Square, Piece>;

export interface BoardMoves {
  /** For each square, where its piece may go. */
  targets: Map<Square, Square[]>;
  /** Whether moving the king onto its own rook, or two squares along, castles. */
  canCastle: boolean;
  promotes(from: Square, to: Square): boolean;
}

export const parsePieces = (fen: string): Pieces => read(fen) as Map<Square, Piece>;

/** The squares row by row, from the top left of the screen. */
export function rowsFacing(color: Color): Square[][] {
  const files = color === 'white' ? FILES : [...FILES].reverse();
  const ranks = color === 'white' ? [...RANKS].reverse() : RANKS;
  return ranks.map((rank) => files.map((file) => `${file}${rank}` as Square));
}

/** How many squares lie to the left of a square on the screen, and how many above it. */
export function squarePlace(square: Square, facing: Color): { x: number; y: number } {
  const [file, rank] = [FILES.indexOf(square.charAt(0)), RANKS.indexOf(square.charAt(1))];
  return facing === 'white' ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

/** Puts an element with `position: absolute` on a square. */
export function squareStyle(square: Square, facing: Color): { left: string; top: string } {
  const { x, y } = squarePlace(square, facing);
  return { left: `${x * 12.5}%`, top: `${y * 12.5}%` };
}

export const uciSquares = (uci: string) => [uci.slice(0, 2), uci.slice(2, 4)] as [Square, Square];

/** Converts the arbiter's lists of legal moves. Without an argument, no move is allowed. */
export function toBoardMoves(
  { legal, castling }: Pick<PositionInfo, 'legal' | 'castling'> = { legal: [], castling: [] },
): BoardMoves {
  const targets: BoardMoves['targets'] = new Map();
  for (const uci of [...legal, ...castling]) {
    const [from, to] = uciSquares(uci);
    targets.set(from, [...new Set(targets.get(from)).add(to)].sort());
  }
  return { targets, canCastle: castling.length > 0, promotes: (from, to) => legal.includes(`${from}${to}q`) };
}
