import { type Signal, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type Answer, fetchServerInfo, isTemporary } from './http';
import type { Refused } from './protocol';

export const RETRY_MS = 1500;
export const TYPING_PAUSE_MS = 250;
/** The server answers during other temporary refusals, so they are left long enough to be read. */
const READING_MS = 5000;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** If a refusal is temporary, empties the signal that now shows it once the server answers again. */
export async function clearOnceOver<T>(why: Refused, shown: Signal<T | undefined>): Promise<void> {
  const message = shown.peek();
  while (isTemporary(why) && shown.peek() === message) {
    await pause(why.code === 'unreachable' ? RETRY_MS : READING_MS);
    if ((await fetchServerInfo()).ok && shown.peek() === message) shown.value = undefined;
  }
}

/** The latest answer to a request that is repeated until it succeeds or finds nothing. A new `key` asks afresh. */
export function useAnswer<T>(ask: () => Promise<Answer<T>>, key: string): Answer<T> | undefined {
  const latest = useSignal<Answer<T> | undefined>(undefined);
  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    async function attempt(): Promise<void> {
      const answer = await ask();
      if (!isWanted) return;
      latest.value = answer;
      if (!answer.ok && answer.why.code !== 'not_found') timer = setTimeout(attempt, RETRY_MS);
    }
    void attempt();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return latest.value;
}
