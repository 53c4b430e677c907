// What is on the analysis board, and the boards that it replaced. They are kept for as long as the tab is open.

import type { Color, Ply, RecordedGame } from '../../api/protocol';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { tabStorage } from '../../storage/safe-storage';
import { USUAL_FEN } from './draft';
import { blankGame, hasPath, type Origin, uciOf, withPath } from './tree';

export interface SavedAnalysis {
  game: RecordedGame;
  /** The moves, in UCI, that lead to the position on the board. */
  place: string[];
  facing: Color;
}

const KEY = 'analysis';
const EARLIER = 'analysis.earlier';
const MAX_UNDO_STEPS = 50;

export const loadAnalysis = (): SavedAnalysis | undefined => tabStorage.read(KEY);

export const saveAnalysis = (analysis: SavedAnalysis): void => tabStorage.write(KEY, analysis);

/** The latest last. */
const earlier = (): SavedAnalysis[] => tabStorage.read(EARLIER) ?? [];

const hasWork = ({ game }: SavedAnalysis): boolean => game.line.plies.length > 0 || game.start.fen !== USUAL_FEN;

export const canUndo = (): boolean => earlier().length > 0;

/** Call it before any change that takes something off the board. */
export function keepForUndo(analysis: SavedAnalysis): void {
  if (hasWork(analysis)) tabStorage.write(EARLIER, [...earlier(), analysis].slice(-MAX_UNDO_STEPS));
}

/** The board before this one. This one goes to the far end of the list, so undoing never loses work either. */
export function undone(current: SavedAnalysis): SavedAnalysis | undefined {
  const boards = [...earlier()];
  const restored = boards.pop();
  if (restored) tabStorage.write(EARLIER, hasWork(current) ? [current, ...boards] : boards);
  return restored;
}

/** Goes to the analysis board, with these moves on it and the board at the end of `path`. */
export function openAnalysis(origin: Origin, plies: readonly Ply[], path: readonly Ply[], facing: Color): void {
  const saved = loadAnalysis();
  const isSameGame =
    saved?.game.start.fen === origin.start.fen &&
    saved.game.chess960 === origin.chess960 &&
    hasPath(saved.game, uciOf(plies));
  if (saved && !isSameGame) keepForUndo(saved);
  const game = [plies, path].reduce(withPath, isSameGame ? saved.game : blankGame(origin));
  saveAnalysis({ game, place: uciOf(path), facing });
  go(routes.analysis.link());
}
