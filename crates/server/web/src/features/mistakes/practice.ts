// Which puzzles the retry screen goes through.

import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { dueMistakes, moveToFront, type SavedMistake } from './saved-mistakes';

let chosenQueue: SavedMistake[] | undefined;

/** Goes to the retry screen for just these puzzles, so that it counts what the button counted. */
export function startPractice(mistakes: readonly SavedMistake[]): void {
  chosenQueue = moveToFront(mistakes);
  go(routes.mistakes.link());
}

/** The puzzles that were just chosen, or else all that are due. */
export function takePracticeQueue(): SavedMistake[] {
  const mistakes = chosenQueue ?? dueMistakes();
  chosenQueue = undefined;
  return mistakes;
}
