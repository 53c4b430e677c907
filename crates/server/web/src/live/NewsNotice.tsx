// Tells the player of a challenge, a request for a rematch, or an answer, on any screen. It never takes the focus.

import { X } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { Animal } from '../pictures/Animal';
import { route } from '../routing/router';
import { routes } from '../routing/routes';
import { storageRevision } from '../storage/safe-storage';
import { announce } from '../ui/announce';
import { useDoubleTapGuard } from '../ui/double-tap';
import { IconButton } from '../ui/IconButton';
import { useHeldFor } from '../ui/timers';
import { lastFinished, openGames } from './feed';
import { addMark, marks } from './marks';
import styles from './NewsNotice.module.css';
import { opponentAnimal, opponentName } from './names';
import { findNews, markOf, type News } from './news';

/** Gives a screen that shows the news itself the time to open. */
const NOTICE_DELAY_MS = 400;

const sender = ({ game }: News) => opponentName(game) ?? t.live.somebody;

function useAnnouncements(allNews: News[]): void {
  const announced = useRef<string[]>([]);
  const current = allNews.map(markOf);
  useEffect(() => {
    const timer = setTimeout(() => {
      for (const news of allNews) {
        if (!announced.current.includes(markOf(news))) announce(`${sender(news)} ${t.live.news[news.kind]}`);
      }
      announced.current = current;
    }, NOTICE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [current.join()]);
}

function Notice({ news }: { news: News }) {
  const { kind, game } = news;
  const animal = opponentAnimal(game);
  const previousFocus = useRef<EventTarget | null>(null);
  useDoubleTapGuard();
  function dismiss(): void {
    if (previousFocus.current instanceof HTMLElement) previousFocus.current.focus({ preventScroll: true });
    addMark(markOf(news));
  }
  return (
    <aside
      class={styles.notice}
      aria-label={t.live.notice}
      onFocusIn={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) previousFocus.current = relatedTarget;
      }}
    >
      <a href={routes.game.link({ id: game.id })}>
        {animal && <Animal id={animal} size={32} mood={kind === 'declined' ? undefined : 'happy'} />}
        <span class={styles.text}>
          <strong>{sender(news)}</strong> <span>{t.live.news[kind]}</span>
        </span>
        <span class={styles.action}>{kind === 'accepted' ? t.live.play : t.live.look}</span>
      </a>
      <IconButton icon={X} label={kind === 'declined' ? t.close : t.live.later} onClick={dismiss} />
    </aside>
  );
}

export function NewsNotice() {
  // It also changes when the tab comes into view.
  void storageRevision.value;
  const unseen = findNews({ open: openGames.value ?? [], finished: lastFinished.value ?? [] }, marks.value);
  const { name, params } = route.value;
  const opened = unseen.find(({ game }) => name === 'game' && game.id === params.id);
  const seen = opened && !document.hidden ? markOf(opened) : undefined;
  useEffect(() => seen && addMark(seen), [seen]);
  const elsewhere = unseen.filter((news) => news !== opened);
  useAnnouncements(elsewhere);
  // The first screen lists these itself.
  const first = elsewhere.find(({ kind }) => name !== 'home' || (kind !== 'challenge' && kind !== 'rematch'));
  const isDue = useHeldFor(first !== undefined, NOTICE_DELAY_MS);
  return isDue && first ? <Notice key={markOf(first)} news={first} /> : null;
}
