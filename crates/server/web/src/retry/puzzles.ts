// The mistakes that this browser is to try again. Each has its own key, so that two tabs never overwrite each other.

import type { Color, Move, Reviewed } from '../api/protocol';
import { language } from '../i18n';
import { inBrowser } from '../storage/stored';

/** Stored as it is. Old records must always read: add optional fields, and change nothing. */
export interface Puzzle {
  fen: string;
  color: Color;
  played: Move;
  answer: Move;
  /** The move before, in UCI. */
  last?: string;
  /** By language, why the move that was played was bad. */
  reasons: Partial<Record<string, string>>;
  dueAt: number;
  misses: number;
}

/** What is left of a puzzle, so that another look at its review does not bring it back. */
const SOLVED = 'solved';
const PREFIX = 'retry.';
const MINUTE = 60_000;
/** After the first miss, and after any other. */
const [SOON, TOMORROW] = [10 * MINUTE, 20 * 60 * MINUTE];

export function puzzlesOf({ start, plies, review }: Reviewed, color: Color): Puzzle[] {
  return plies.flatMap((played, index) => {
    const { has_clear_answer, better = [], reason } = review?.moves[index] ?? {};
    const [answer, last] = [better[0], plies[index - 1]];
    if (played.color !== color || !has_clear_answer || !answer) return [];
    const reasons = reason?.missed ? { [language]: reason.message } : {};
    return { fen: (last?.after ?? start).fen, color, played, answer, last: last?.uci, reasons, dueAt: 0, misses: 0 };
  });
}

export function keepNew(puzzles: readonly Puzzle[]): void {
  for (const puzzle of puzzles) if (!inBrowser.read(PREFIX + puzzle.fen)) inBrowser.write(PREFIX + puzzle.fen, puzzle);
}

/** Makes them due before all others, in this order, even if they were solved. */
export function putFirst(puzzles: readonly Puzzle[]): void {
  const first = Math.min(0, ...allPuzzles().map(({ dueAt }) => dueAt)) - puzzles.length;
  for (const [index, puzzle] of puzzles.entries())
    inBrowser.write(PREFIX + puzzle.fen, { ...puzzle, dueAt: first + index });
}

export function markSolved(puzzle: Puzzle): void {
  inBrowser.write(PREFIX + puzzle.fen, SOLVED);
}

export function putOff(puzzle: Puzzle): void {
  const dueAt = Date.now() + (puzzle.misses ? TOMORROW : SOON);
  inBrowser.write(PREFIX + puzzle.fen, { ...puzzle, dueAt, misses: puzzle.misses + 1 });
}

/** The unsolved ones, in the order in which they fall due. */
export function allPuzzles(): Puzzle[] {
  const stored = inBrowser.keys().map((key) => key.startsWith(PREFIX) && inBrowser.read<Puzzle | typeof SOLVED>(key));
  return stored.filter((puzzle) => typeof puzzle === 'object').sort((one, other) => one.dueAt - other.dueAt);
}

export const duePuzzles = (): Puzzle[] => allPuzzles().filter(({ dueAt }) => dueAt <= Date.now());
