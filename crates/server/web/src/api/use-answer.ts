// Loading the data that a component needs.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from './answer';
import { poll, retryUnlessNotFound } from './retry';

/** Returns a request's latest answer. It retries until it succeeds or finds nothing, and restarts for a new `key`. */
export function useAnswer<T>(request: () => Promise<Answer<T>>, key: string): Answer<T> | undefined {
  const latest = useSignal<Answer<T> | undefined>(undefined);
  function onResult(answer: Answer<T>): void {
    latest.value = answer;
  }
  useEffect(() => poll({ request, onResult, nextDelayMs: retryUnlessNotFound }), [key]);
  return latest.value;
}
