// What is on the analysis board, and the boards that it replaced. They are kept for as long as the tab is open.

import type { Color, Ply, RecordedGame } from '../../api/protocol';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { tabStorage } from '../../storage/safe-storage';
import { STANDARD_FEN } from './draft';
import { blankGame, hasPath, type StartPosition, toUciMoves, withPath } from './tree';

export interface SavedAnalysis {
  game: RecordedGame;
  /** The moves, in UCI, that lead to the position on the board. */
  place: string[];
  facing: Color;
}

const KEY = 'analysis';
const UNDO_KEY = 'analysis.earlier';
const MAX_UNDO_STEPS = 50;

export const loadAnalysis = (): SavedAnalysis | undefined => tabStorage.read(KEY);

export const saveAnalysis = (analysis: SavedAnalysis): void => tabStorage.write(KEY, analysis);

/** The latest last. */
const loadUndoStack = (): SavedAnalysis[] => tabStorage.read(UNDO_KEY) ?? [];

const hasWork = ({ game }: SavedAnalysis): boolean => game.line.plies.length > 0 || game.start.fen !== STANDARD_FEN;

export const canUndo = (): boolean => loadUndoStack().length > 0;

/** Call it before any change that takes something off the board. */
export function pushUndo(analysis: SavedAnalysis): void {
  if (hasWork(analysis)) tabStorage.write(UNDO_KEY, [...loadUndoStack(), analysis].slice(-MAX_UNDO_STEPS));
}

/** The board before this one. This one goes to the far end of the list, so undoing never loses work either. */
export function popUndo(current: SavedAnalysis): SavedAnalysis | undefined {
  const boards = [...loadUndoStack()];
  const restored = boards.pop();
  if (restored) tabStorage.write(UNDO_KEY, hasWork(current) ? [current, ...boards] : boards);
  return restored;
}

/** Goes to the analysis board, with these moves on it and the board at the end of `path`. */
export function openAnalysis(origin: StartPosition, plies: readonly Ply[], path: readonly Ply[], facing: Color): void {
  const saved = loadAnalysis();
  const isSameGame =
    saved?.game.start.fen === origin.start.fen &&
    saved.game.chess960 === origin.chess960 &&
    hasPath(saved.game, toUciMoves(plies));
  if (saved && !isSameGame) pushUndo(saved);
  const game = [plies, path].reduce(withPath, isSameGame ? saved.game : blankGame(origin));
  saveAnalysis({ game, place: toUciMoves(path), facing });
  go(routes.analysis.link());
}
