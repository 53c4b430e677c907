// What is on the analysis board, and the boards that it replaced. They are kept for as long as the tab is open.

import type { Color, Ply, RecordedGame } from '../../api/protocol';
import { analysisLink, go } from '../../routing/router';
import { inTab } from '../../storage/safe-storage';
import { USUAL_FEN } from './draft';
import { blankGame, hasPath, type Origin, uciOf, withPath } from './tree';

export interface Notebook {
  game: RecordedGame;
  /** The moves, in UCI, that lead to the position on the board. */
  place: string[];
  facing: Color;
}

const KEY = 'analysis';
const EARLIER = 'analysis.earlier';
const MOST_EARLIER = 50;

export const savedNotebook = (): Notebook | undefined => inTab.read(KEY);

export const saveNotebook = (notebook: Notebook): void => inTab.write(KEY, notebook);

/** The latest last. */
const earlier = (): Notebook[] => inTab.read(EARLIER) ?? [];

const hasWork = ({ game }: Notebook): boolean => game.line.plies.length > 0 || game.start.fen !== USUAL_FEN;

export const canUndo = (): boolean => earlier().length > 0;

/** Call it before any change that takes something off the board. */
export function keepForUndo(notebook: Notebook): void {
  if (hasWork(notebook)) inTab.write(EARLIER, [...earlier(), notebook].slice(-MOST_EARLIER));
}

/** The board before this one. This one goes to the far end of the list, so undoing never loses work either. */
export function undone(current: Notebook): Notebook | undefined {
  const boards = [...earlier()];
  const restored = boards.pop();
  if (restored) inTab.write(EARLIER, hasWork(current) ? [current, ...boards] : boards);
  return restored;
}

/** Goes to the analysis board, with these moves on it and the board at the end of `path`. */
export function openAnalysis(origin: Origin, plies: readonly Ply[], path: readonly Ply[], facing: Color): void {
  const saved = savedNotebook();
  const isSameGame =
    saved?.game.start.fen === origin.start.fen &&
    saved.game.chess960 === origin.chess960 &&
    hasPath(saved.game, uciOf(plies));
  if (saved && !isSameGame) keepForUndo(saved);
  const game = [plies, path].reduce(withPath, isSameGame ? saved.game : blankGame(origin));
  saveNotebook({ game, place: uciOf(path), facing });
  go(analysisLink);
}
