// A screen with one message and a link to another screen.

import type { ComponentChildren } from 'preact';
import { t } from '../i18n';
import { classes } from './classes';
import { Header } from './Header';
import styles from './Notice.module.css';
import { useFocusOnMount, useTitle } from './page';

interface Props {
  title: string;
  text: string;
  /** The target and the text of the main button. */
  link: string;
  label: string;
  children?: ComponentChildren;
}

export function Notice({ title, text, link, label, children }: Props) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useTitle(t.pageTitle(title));
  return (
    <>
      <Header />
      <main class={classes('card', styles.notice)}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p class="muted">{text}</p>
        <a class="button primary" href={link}>
          {label}
        </a>
        {children}
      </main>
    </>
  );
}
