// A page with a title, and a link back to where it is opened from.

import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../i18n';
import { useDoubleTapGuard } from './double-tap';
import { Header } from './Header';
import { useFocusOnMount, useTitle } from './page';
import styles from './SubPage.module.css';
import { usePlacePage } from './scroll';

interface Props {
  title: string;
  back: { href: string; label: string };
  children: ComponentChildren;
}

export function SubPage({ title, back, children }: Props) {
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
