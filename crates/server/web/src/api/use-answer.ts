// Loading the data that a component needs.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from './answer';
import { poll, retryUnlessNotFound } from './retry';

/** Returns a request's latest answer. By default it retries until it succeeds or finds nothing. A new `key` restarts it. */
export function useAnswer<T>(
  request: () => Promise<Answer<T>>,
  key: string,
  nextDelayMs = retryUnlessNotFound,
): Answer<T> | undefined {
  const latest = useSignal<Answer<T> | undefined>(undefined);
  function onResult(answer: Answer<T>): void {
    latest.value = answer;
  }
  useEffect(() => poll({ request, onResult, nextDelayMs }), [key]);
  return latest.value;
}
