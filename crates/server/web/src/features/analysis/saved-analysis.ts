// Stores the analysis board and its undo stack, for as long as the tab is open.

import type { Color, PgnGame, Ply } from '../../api/protocol';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { tabStorage } from '../../storage/safe-storage';
import { STANDARD_FEN } from './fen';
import { blankGame, hasPath, type StartPosition, toUciMoves, withPath } from './tree';

/** This is a stored format. */
export interface SavedAnalysis {
  game: PgnGame;
  /** The moves, in UCI, that lead to the position on the board. */
  place: string[];
  facing: Color;
}

const KEY = 'analysis';
const UNDO_KEY = 'analysis.earlier';
const MAX_UNDO_STEPS = 50;

export const loadAnalysis = (): SavedAnalysis | undefined => tabStorage.read(KEY);

export const saveAnalysis = (analysis: SavedAnalysis): void => tabStorage.write(KEY, analysis);

/** The undo stack, with the most recent entry last. */
const loadUndoStack = (): SavedAnalysis[] => tabStorage.read(UNDO_KEY) ?? [];

const hasWork = ({ game }: SavedAnalysis): boolean => game.line.plies.length > 0 || game.start.fen !== STANDARD_FEN;

export const canUndo = (): boolean => loadUndoStack().length > 0;

/** Call this before any change that would discard moves or a position. */
export function pushUndo(analysis: SavedAnalysis): void {
  if (hasWork(analysis)) tabStorage.write(UNDO_KEY, [...loadUndoStack(), analysis].slice(-MAX_UNDO_STEPS));
}

/** Pops the previous analysis. `current` goes to the bottom of the stack, so that Undo itself never loses work. */
export function popUndo(current: SavedAnalysis): SavedAnalysis | undefined {
  const stack = [...loadUndoStack()];
  const restored = stack.pop();
  if (restored) tabStorage.write(UNDO_KEY, hasWork(current) ? [current, ...stack] : stack);
  return restored;
}

/**
 * Opens the analysis board with a game's `plies` on it, at the end of `path`. Earlier work on the same game is
 * kept.
 */
export function openAnalysis(origin: StartPosition, plies: readonly Ply[], path: readonly Ply[], facing: Color): void {
  const saved = loadAnalysis();
  const isSameGame =
    saved?.game.start.fen === origin.start.fen &&
    saved.game.chess960 === origin.chess960 &&
    hasPath(saved.game, toUciMoves(plies));
  if (saved && !isSameGame) pushUndo(saved);
  const base = isSameGame ? saved.game : blankGame(origin);
  const game = withPath(withPath(base, plies), path);
  saveAnalysis({ game, place: toUciMoves(path), facing });
  go(routes.analysis.link());
}
