import type { Signal } from '@preact/signals';
import { isTemporary } from './answer';
import { fetchServerInfo } from './http';
import type { Refused } from './protocol';

export const RETRY_DELAY_MS = 1500;
export const TYPING_DELAY_MS = 250;
/** The server answers during other temporary refusals, so they are left long enough to be read. */
const READING_MS = 5000;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** If a refusal is temporary, empties the signal that now shows it once the server answers again. */
export async function clearOnceOver<T>(why: Refused, shown: Signal<T | undefined>): Promise<void> {
  const message = shown.peek();
  while (isTemporary(why) && shown.peek() === message) {
    await pause(why.code === 'unreachable' ? RETRY_DELAY_MS : READING_MS);
    if ((await fetchServerInfo()).ok && shown.peek() === message) shown.value = undefined;
  }
}
