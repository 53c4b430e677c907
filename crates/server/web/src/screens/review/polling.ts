// When to ask the server for a review again.

import type { Answer } from '../../api/answer';
import type { Reviewed } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';

/** The refusals of a review that end without the user doing anything. */
const RETRIED_CODES = ['unreachable', 'unavailable', 'rate_limited', 'server_full', 'in_play'];

/** Part of a review is withheld while a game in play stands at that position. This is how often to check again. */
export const WITHHELD_INTERVAL_MS = 4000;

/** A `nextDelayMs` for `poll`. An unfinished review needs no delay, since each request is a long poll. */
export function nextReviewDelayMs(answer: Answer<Reviewed>): number | undefined {
  if (!answer.ok) return RETRIED_CODES.includes(answer.why.code) ? RETRY_DELAY_MS : undefined;
  if (!answer.value.is_final) return 0;
  return answer.value.review?.moves.some((move) => move.is_withheld) ? WITHHELD_INTERVAL_MS : undefined;
}
