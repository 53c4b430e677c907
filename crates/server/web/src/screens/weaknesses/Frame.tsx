// The heading of the report or of a row's games, with the way back.

import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../../i18n';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { usePlacePage } from '../../ui/scroll';
import styles from './weaknesses.module.css';

interface Props {
  title: string;
  back: { href: string; label: string };
  children: ComponentChildren;
}

export function Frame({ title, back, children }: Props) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useTitle(t.pageTitle(title));
  usePlacePage();
  useDoubleTapGuard();
  return (
    <>
      <Header />
      <main class={styles.page}>
        <div class={styles.heading}>
          <a class="icon-button" href={back.href} aria-label={back.label} title={back.label}>
            <ArrowLeft />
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
