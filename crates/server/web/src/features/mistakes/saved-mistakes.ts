// The mistakes to retry, as they are stored. Changing them is in `changes.ts`, which the first screen does not need.

import type { Color, Move } from '../../api/protocol';
import { progress } from '../../storage/progress';

/** This is a stored format. Old records must always load, so only add optional fields. */
export interface SavedMistake {
  fen: string;
  color: Color;
  played: Move;
  /** The review's better move. It is missing if the review withheld it because of a game in play. */
  answer?: Move;
  /** The moves that its reviews have suggested as easier to find, in SAN. They differ by rating. */
  easier?: string[];
  /** The move that led to the position, in UCI. */
  last?: string;
  /** The review's explanation of the missed chance, by language. */
  reasons: Partial<Record<string, string>>;
  /** The review's name for what went wrong. */
  theme?: string;
  dueAt: number;
  misses: number;
  /** How often it has been solved when due, since it was last missed. */
  repetitions?: number;
}

/** Stored in place of a mistake that has been learnt, so that opening its review again does not bring it back. */
export const SOLVED = 'solved';
export const PREFIX = 'retry.';

export type Stored = SavedMistake | typeof SOLVED;

/** The unsolved mistakes, by due time. A component that calls this renders again when they change. */
export function listMistakes(): SavedMistake[] {
  const unsolved = progress.readAll<Stored>(PREFIX).filter((stored) => stored !== SOLVED);
  return unsolved.sort((one, other) => one.dueAt - other.dueAt);
}

export const dueMistakes = (): SavedMistake[] => listMistakes().filter(({ dueAt }) => dueAt <= Date.now());
