// A hook that fetches something, and retries until it has it.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from './answer';
import { RETRY_DELAY_MS } from './retry';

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
      if (!answer.ok && answer.why.code !== 'not_found') timer = setTimeout(attempt, RETRY_DELAY_MS);
    }
    void attempt();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return latest.value;
}
