// What a rated game has made of the player's rating.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { fetchRating } from '../../api/lists';
import type { RatingChange } from '../../api/protocol';
import { poll, RETRY_DELAY_MS } from '../../api/retry';
import { t } from '../../i18n';
import { playerToken } from '../../player/current';
import styles from './status.module.css';

/** The server rates a game just after it has ended, so the first answer may not have it yet. */
const MAX_REQUESTS = 5;

function describeChange({ rating, change }: RatingChange): string {
  const points = Math.round(change);
  return t.fair.newRating(String(Math.round(rating)), `${points < 0 ? '−' : '+'}${Math.abs(points)}`);
}

export function NewRating({ game }: { game: string }) {
  const token = playerToken.value;
  const found = useSignal<RatingChange | undefined>(undefined);
  useEffect(() => {
    if (!token) return;
    let requests = 0;
    return poll({
      request: () => fetchRating(token),
      onResult(answer) {
        if (answer.ok) found.value = answer.value.history.find((change) => change.game === game);
      },
      nextDelayMs: () => (found.value || ++requests === MAX_REQUESTS ? undefined : RETRY_DELAY_MS),
    });
  }, [game, token, found]);
  return (
    <p class={styles.nextOdds} role="status">
      {found.value && describeChange(found.value)}
    </p>
  );
}
