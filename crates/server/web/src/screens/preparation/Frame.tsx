// The frame of these screens, and what stands in for them during a club game.

import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../../i18n';
import { isEngineWithheld, unaidedGame } from '../../live/fair-play';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { usePlacePage } from '../../ui/scroll';
import styles from './preparation.module.css';

interface Props {
  title: string;
  back: { href: string; label: string };
  children: ComponentChildren;
}

export function Frame({ title, back, children }: Props) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useDoubleTapGuard();
  useTitle(t.pageTitle(title));
  usePlacePage();
  return (
    <>
      <Header />
      <main class={styles.page}>
        <div>
          <a class={styles.back} href={back.href}>
            <ArrowLeft />
            {back.label}
          </a>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </div>
        {children}
      </main>
    </>
  );
}

/** The server cannot see a wooden board, nor the first moves of any game. */
export function UnlessInClubGame({ title, children }: { title: string; children: ComponentChildren }) {
  const link = unaidedGame.value;
  if (link) return <Notice title={title} text={t.unaided.text} link={link} label={t.unaided.open} />;
  return isEngineWithheld.value ? <Loading title={title} /> : children;
}

/** Says why there is nothing to show yet. */
export function Waiting({ message }: { message: string | undefined }) {
  return (
    <p class={message ? 'error' : 'muted'} role="status">
      {message ?? t.loading}
    </p>
  );
}
