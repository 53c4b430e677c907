// How near each side of a small game is to its target.

import { boardAfter, type Game } from '../../api/game';
import type { Color, Role } from '../../api/protocol';
import { parsePieces } from '../../board/squares';

/** From a pawn's first square to the far side. */
export const STEPS_TO_FAR_SIDE = 6;

/** What a side has captured in the first `plies`, in that order. */
export const capturesBy = (game: Game, plies: number, color: Color): Role[] =>
  game.plies.slice(0, plies).flatMap((ply) => (ply.color === color && ply.captured ? ply.captured : []));

/** How many steps a side's foremost pawn has come after the first `plies`. */
export function stepsTaken(game: Game, plies: number, color: Color): number {
  const pawns = [...parsePieces(boardAfter(game, plies).fen)].filter(([, piece]) => piece.color === color);
  return Math.max(0, ...pawns.map(([square]) => (color === 'white' ? Number(square[1]) - 2 : 7 - Number(square[1]))));
}
