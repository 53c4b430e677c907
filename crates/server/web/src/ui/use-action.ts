// A request that a button starts: one at a time, with the reason if it fails.

import { useSignal } from '@preact/signals';
import type { Answer } from '../api/answer';

export function useAction() {
  const isBusy = useSignal(false);
  const error = useSignal<string | undefined>(undefined);
  async function run<T>(request: () => Promise<Answer<T>>, onDone?: (value: T) => unknown): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    error.value = undefined;
    const answer = await request();
    if (answer.ok) await onDone?.(answer.value);
    else error.value = answer.why.message;
    isBusy.value = false;
  }
  return { run, isBusy, error };
}
