import { read } from '@lichess-org/chessground/fen';
import type { Color, Role, Square } from '../api/protocol';

export const FILES = [...'abcdefgh'];
export const RANKS = [...'12345678'];

export interface Piece {
  color: Color;
  role: Role;
}

export type Pieces = ReadonlyMap<Square, Piece>;

/** For each square, where its piece may go. */
export type Targets = Map<Square, Square[]>;

export const piecesOf = (fen: string): Pieces => read(fen) as Map<Square, Piece>;

/** The squares row by row, from the top left of the screen. */
export function rowsFacing(color: Color): Square[][] {
  const [files, ranks] = color === 'white' ? [FILES, [...RANKS].reverse()] : [[...FILES].reverse(), RANKS];
  return ranks.map((rank) => files.map((file) => `${file}${rank}` as Square));
}

export const endsOf = (uci: string) => [uci.slice(0, 2), uci.slice(2, 4)] as [Square, Square];

export function targetsOf(uciMoves: readonly string[]): Targets {
  const targets: Targets = new Map();
  for (const uci of uciMoves) {
    const [from, to] = endsOf(uci);
    targets.set(from, [...new Set(targets.get(from)).add(to)].sort());
  }
  return targets;
}
