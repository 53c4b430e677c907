// Loading data that changes while a component is shown.

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Answer } from './answer';
import { LatestAnswer } from './latest-answer';

/** It asks again for each new `key`, and keeps the last value meanwhile. Only a temporary refusal is retried. */
export function useLatestAnswer<Value>(request: () => Promise<Answer<Value>>, key: string) {
  const latestRequest = useRef(request);
  latestRequest.current = request;
  const answer = useMemo(() => new LatestAnswer<string, Value>(() => latestRequest.current()), []);
  useLayoutEffect(() => answer.ask(key), [key]);
  const last = answer.last.value;
  return { value: last?.value, isStale: last?.question !== key, refusal: answer.refusal.value };
}
