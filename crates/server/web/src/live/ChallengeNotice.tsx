// Tells the player of a challenge, on any screen. It lies over the header, and never takes the focus.

import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameSummary } from '../api/protocol';
import { t } from '../i18n';
import { Animal } from '../pictures/Animal';
import { route } from '../routing/router';
import { routes } from '../routing/routes';
import { announce } from '../ui/announce';
import { useDoubleTapGuard } from '../ui/double-tap';
import { IconButton } from '../ui/IconButton';
import { useHeldFor } from '../ui/timers';
import styles from './ChallengeNotice.module.css';
import { openGames } from './feed';
import { opponentName } from './names';

/** Gives a screen that shows the challenge itself the time to say so. */
const NOTICE_DELAY_MS = 400;

const seenIds = signal<readonly string[]>([]);

/** A challenge that the player has seen needs no notice. It stays on the first screen until it is answered. */
export function markChallengeSeen(id: string): void {
  if (!seenIds.peek().includes(id)) seenIds.value = [...seenIds.peek(), id];
}

const challenger = (challenge: GameSummary) => opponentName(challenge) ?? t.live.somebody;

function useAnnouncements(challenges: GameSummary[]): void {
  const announcedIds = useRef(new Set<string>()).current;
  useEffect(() => {
    for (const challenge of challenges) {
      if (!announcedIds.has(challenge.id)) announce(`${challenger(challenge)} ${t.live.challengesYou}`);
      announcedIds.add(challenge.id);
    }
  });
}

function Notice({ challenge }: { challenge: GameSummary }) {
  const previousFocus = useRef<EventTarget | null>(null);
  useDoubleTapGuard();
  function dismiss(): void {
    if (previousFocus.current instanceof HTMLElement) previousFocus.current.focus({ preventScroll: true });
    markChallengeSeen(challenge.id);
  }
  return (
    <aside
      class={styles.notice}
      aria-label={t.live.challenge}
      onFocusIn={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) previousFocus.current = relatedTarget;
      }}
    >
      <a href={routes.game.link({ id: challenge.id })}>
        <Animal id={challenge.opponent?.animal} mood="happy" />
        <span class={styles.text}>
          <strong>{challenger(challenge)}</strong> <span>{t.live.challengesYou}</span>
        </span>
        <span class={styles.action}>{t.live.look}</span>
      </a>
      <IconButton icon={X} label={t.live.later} onClick={dismiss} />
    </aside>
  );
}

export function ChallengeNotice() {
  const challenges = openGames.value?.filter((game) => game.challenges_you) ?? [];
  const { name, params } = route.value;
  const opened = name === 'game' ? challenges.find(({ id }) => id === params.id)?.id : undefined;
  const unseen = challenges.filter(({ id }) => id !== opened && !seenIds.value.includes(id));
  useEffect(() => {
    if (opened) markChallengeSeen(opened);
  }, [opened]);
  useAnnouncements(challenges.filter(({ id }) => id !== opened));
  const isDue = useHeldFor(unseen.length > 0, NOTICE_DELAY_MS);
  // The oldest, so that a new challenge does not replace the one that is being read.
  const [oldest] = unseen.sort((a, b) => a.created_at - b.created_at);
  return isDue && oldest ? <Notice key={oldest.id} challenge={oldest} /> : null;
}
