// Retrying the mistakes that a review found.

import type { Color } from '../../api/protocol';
import { colors, count } from './grammar';

export const mistakes = {
  counter: (mistake: number, mistakes: number) => `Puzzle ${mistake} of ${mistakes}`,
  intro: (move: string) => `In the game, the move was ${move}.`,
  prompt: (color: Color) => `Find a better move for ${colors[color]}.`,
  alsoGood: (move: string) => `That holds too. The review’s move was ${move}.`,
  stronger: 'There is a stronger move.',
  sameMove: 'That was the move of the game.',
  show: 'Show me',
  answer: (move: string) => `Play ${move}. This puzzle will come back later.`,
  skip: 'Skip',
  finish: 'Finish',
  done: 'No puzzle is waiting',
  later: (mistakes: number) => `${count(mistakes, 'puzzle')} will come back later, at longer and longer intervals.`,
  none: 'Review a game, and each mistake or blunder becomes a puzzle.',
  now: 'Try again now',
};
