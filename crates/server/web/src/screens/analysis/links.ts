// Links to a position: in a game of the library, or on its own.

import type { GameAddress } from '../../api/library';
import type { Color, MoveLine } from '../../api/protocol';
import { STANDARD_FEN } from '../../features/analysis/fen';
import { placeOf, type Step } from '../../play/steps';
import { routes } from '../../routing/routes';

/** A position of the main line is named by its number of plies, and any other by the moves that lead to it. */
export function gameLink(address: GameAddress, step: Step): string {
  const place = placeOf(step);
  return routes.libraryGame.link({
    ...address,
    ...(step.branch.fork ? { moves: place.join() } : { ply: place.length }),
  });
}

/** It holds the moves itself, so it works for anybody. Underscores stand for a FEN's spaces, which would break a link. */
export function positionLink({ fen, chess960, moves }: MoveLine): string {
  const start = fen === STANDARD_FEN ? 'start' : fen.replaceAll(' ', '_');
  const query = [`fen=${start}`, chess960 && 'chess960=true', moves.length > 0 && `moves=${moves.join()}`];
  return `${routes.analysis.link()}?${query.filter(Boolean).join('&')}`;
}

/** `line` is for a link that holds its own position. The others name a place in the game that the address leads to. */
export function parseBoardQuery(hash: string): { line?: MoveLine; ply?: number; moves?: string[]; side?: Color } {
  const query = new URLSearchParams(hash.split('?')[1]);
  const [fen, ply] = [query.get('fen'), query.get('ply')];
  const moves = query.get('moves')?.split(',').filter(Boolean);
  const side = (['white', 'black'] as const).find((color) => color === query.get('side'));
  if (!fen) return { moves, side, ply: ply && /^\d+$/.test(ply) ? Number(ply) : undefined };
  const start = fen === 'start' ? STANDARD_FEN : fen.replaceAll('_', ' ');
  return { line: { fen: start, chess960: query.get('chess960') === 'true', moves: moves ?? [] } };
}
