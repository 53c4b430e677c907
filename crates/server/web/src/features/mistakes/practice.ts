// Which puzzles the retry screen goes through.

import { go, retryLink } from '../../routing/router';
import { duePuzzles, type Puzzle, putFirst } from './saved-mistakes';

let chosen: Puzzle[] | undefined;

/** Goes to the retry screen for just these puzzles, so that it counts what the button counted. */
export function startRound(puzzles: readonly Puzzle[]): void {
  chosen = putFirst(puzzles);
  go(retryLink);
}

/** The puzzles that were just chosen, or else all that are due. */
export function takeRound(): Puzzle[] {
  const puzzles = chosen ?? duePuzzles();
  chosen = undefined;
  return puzzles;
}
