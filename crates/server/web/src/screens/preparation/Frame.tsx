// The frame of these screens.

import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../../i18n';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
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

/** Says why there is nothing to show yet. */
export function Waiting({ message }: { message: string | undefined }) {
  return (
    <p class={message ? 'error' : 'muted'} role="status">
      {message ?? t.loading}
    </p>
  );
}
