// Loading what a screen shows, and submitting its forms.

import type { Answer } from '../../api/answer';
import { listCollections } from '../../api/library';
import type { Collection } from '../../api/protocol';
import { useLatestAnswer } from '../../api/use-latest-answer';
import { asPlayer } from '../../player/as-player';

/** It asks again for a new `key`. The last value stays meanwhile, marked as stale, but not beside a refusal. */
export function useLoaded<T>(send: (token: string) => Promise<Answer<T>>, key: string) {
  const { value, isStale, refusal } = useLatestAnswer(() => asPlayer(send), key);
  return { value: refusal ? undefined : value, isStale, why: refusal };
}

export const useCollections = (key = ''): Collection[] | undefined =>
  useLoaded(listCollections, key).value?.collections;

export function onSubmit(action: () => unknown) {
  return (event: Event): void => {
    event.preventDefault();
    action();
  };
}
