// The page's one loop for repeating a request, and the usual rules for when to repeat it.

import type { Signal } from '@preact/signals';
import { type Answer, isTemporary } from './answer';
import type { Refused } from './protocol';

export const RETRY_DELAY_MS = 1500;
/** How long typing must pause before the text is sent to be checked. */
export const TYPING_DELAY_MS = 250;
/** How long a temporary refusal stays on screen, at least, if the server is reachable. */
const READING_DELAY_MS = 5000;

export type Cancel = () => void;

export interface PollOptions<Result> {
  request(): Promise<Result>;
  onResult?(result: Result): void;
  /** How long to wait before the next request, or undefined to stop. With 0, it is sent at once. */
  nextDelayMs(result: Result): number | undefined;
  firstDelayMs?: number;
}

/** Repeats a request, one at a time. After cancelling, nothing more is sent and a result in flight is dropped. */
export function poll<Result>({ request, onResult, nextDelayMs, firstDelayMs = 0 }: PollOptions<Result>): Cancel {
  let isCancelled = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function schedule(delayMs: number | undefined): void {
    if (isCancelled || delayMs === undefined) return;
    // Browsers slow down the timers of a hidden tab, even those of 0 ms.
    if (delayMs === 0) void run();
    else timer = setTimeout(run, delayMs);
  }

  async function run(): Promise<void> {
    const result = await request();
    if (isCancelled) return;
    onResult?.(result);
    schedule(nextDelayMs(result));
  }

  schedule(firstDelayMs);
  return () => {
    isCancelled = true;
    clearTimeout(timer);
  };
}

/** A `nextDelayMs` that retries after a temporary refusal. */
export const retryIfTemporary = (answer: Answer<unknown>): number | undefined =>
  !answer.ok && isTemporary(answer.why) ? RETRY_DELAY_MS : undefined;

/** A `nextDelayMs` that retries after any refusal but `not_found`. */
export const retryUnlessNotFound = (answer: Answer<unknown>): number | undefined =>
  !answer.ok && answer.why.code !== 'not_found' ? RETRY_DELAY_MS : undefined;

/** If `why` is temporary, clears the signal that shows it once the server answers again. A newer value stays. */
export function clearWhenServerIsUp<T>(
  why: Refused,
  shown: Signal<T | undefined>,
  isServerUp: () => Promise<boolean>,
): void {
  if (!isTemporary(why)) return;
  const original = shown.peek();
  const isStillShown = () => shown.peek() === original;
  const delayMs = why.code === 'unreachable' ? RETRY_DELAY_MS : READING_DELAY_MS;
  poll({
    firstDelayMs: delayMs,
    request: isServerUp,
    onResult(isUp) {
      if (isUp && isStillShown()) shown.value = undefined;
    },
    nextDelayMs: () => (isStillShown() ? delayMs : undefined),
  });
}
