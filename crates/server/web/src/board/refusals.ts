// Draws the reason for a refused move on the board.

import type { Refused } from '../api/protocol';
import type { Mark } from './chessground';

/** Rings on the squares that a refusal is about, and arrows for the attacks that forbid the move. */
export const refusalMarks = (refusal: Refused | undefined): Mark[] => [
  ...(refusal?.squares ?? []).map((from): Mark => ({ from, tone: 'refused' })),
  ...(refusal?.attacks ?? []).map(([from, to]): Mark => ({ from, to, tone: 'refused' })),
];
