// When to ask the server for a review again.

import type { Answer } from '../../api/answer';
import type { ReviewResult } from '../../api/protocol';
import { RETRY_DELAY_MS, retryIfTemporary } from '../../api/retry';

/** Part of a review is withheld while a game in play stands at that position. This is how often to check again. */
export const WITHHELD_INTERVAL_MS = 4000;

/** A `nextDelayMs` for `poll`. An unfinished review needs no delay, since each request is a long poll. */
export function nextReviewDelayMs(answer: Answer<ReviewResult>): number | undefined {
  // `in_play` is retried too, since it ends when the game in play moves on.
  if (!answer.ok) return answer.why.code === 'in_play' ? RETRY_DELAY_MS : retryIfTemporary(answer);
  if (!answer.value.is_final) return 0;
  return answer.value.review?.moves.some((move) => move.is_withheld) ? WITHHELD_INTERVAL_MS : undefined;
}
