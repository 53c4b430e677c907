// The queue of mistakes that the mistakes screen goes through.

import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { moveToFront } from './changes';
import { dueMistakes, type SavedMistake } from './saved-mistakes';

let chosenQueue: SavedMistake[] | undefined;

/** Opens the mistakes screen for just these mistakes, so that its count matches the button that was pressed. */
export function startPractice(mistakes: readonly SavedMistake[]): void {
  chosenQueue = moveToFront(mistakes);
  go(routes.mistakes.link());
}

/** Returns the queue from `startPractice`, once. Otherwise, returns all mistakes that are due. */
export function takePracticeQueue(): SavedMistake[] {
  const mistakes = chosenQueue ?? dueMistakes();
  chosenQueue = undefined;
  return mistakes;
}
