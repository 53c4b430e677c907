// Keeps the answer to a request up to date while the page is in view.

import { useEffect, useState } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import type { Refused } from '../../api/protocol';
import { poll } from '../../api/retry';

/** After a failure it has both the error and the last value. */
export function useFreshAnswer<T>(request: () => Promise<Answer<T>>, everyMs: number): { value?: T; error?: Refused } {
  const [state, setState] = useState<{ value?: T; error?: Refused }>({});
  useEffect(() => {
    let hasAnswer = false;
    return poll({
      request: async () => (document.hidden && hasAnswer ? undefined : request()),
      onResult(answer) {
        hasAnswer ||= answer?.ok === true;
        if (answer) setState(({ value }) => (answer.ok ? { value: answer.value } : { value, error: answer.why }));
      },
      nextDelayMs: (answer) => (answer?.ok === false && answer.why.code === 'not_found' ? undefined : everyMs),
    });
  }, []);
  return state;
}
