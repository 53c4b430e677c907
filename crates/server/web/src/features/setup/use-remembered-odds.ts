// The odds at which the player and a partner left off, for showing before a game starts.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { fetchTunedOdds, type Partner } from '../../api/challenges';
import type { Handicap } from '../../api/protocol';
import { poll, retryIfTemporary, TYPING_DELAY_MS } from '../../api/retry';
import { me, playerToken } from '../../player/current';

/** Null if nothing is remembered, and undefined while that is not known. */
export type Remembered = Handicap | null | undefined;

export function useRememberedOdds(partner: Partner | undefined): Remembered {
  const token = playerToken.value;
  const key = JSON.stringify([token, partner]);
  const latest = useSignal<{ key: string; answer: Answer<Handicap | null> } | undefined>(undefined);
  useEffect(() => {
    if (!token || !partner) return;
    return poll<Answer<Handicap | null>>({
      // After the first answer, the partner changes because a name is being typed.
      firstDelayMs: latest.peek() ? TYPING_DELAY_MS : 0,
      request: () => fetchTunedOdds(partner, token),
      onResult(answer) {
        latest.value = { key, answer };
      },
      nextDelayMs: retryIfTemporary,
    });
  }, [key]);
  if (partner && !me.value) return null;
  return latest.value?.key === key && latest.value.answer.ok ? latest.value.answer.value : undefined;
}
