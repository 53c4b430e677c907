// A titled row of links, each a card with a picture, a name and a note.

import type { ComponentChildren } from 'preact';
import styles from './Cards.module.css';

interface CardProps {
  href: string;
  picture: ComponentChildren;
  title: string;
  note: string;
  /** Stands at the card's end. */
  children?: ComponentChildren;
}

export function Card({ href, picture, title, note, children }: CardProps) {
  return (
    <li>
      <a class="card" href={href}>
        <span class={styles.picture}>{picture}</span>
        <span>
          <strong>{title}</strong>
          <span class="muted">{note}</span>
        </span>
        {children}
      </a>
    </li>
  );
}

interface CardsProps {
  title: string;
  note?: string;
  /** Keeps to one row on a phone, which scrolls sideways, so that what follows stays in view. */
  isStrip?: boolean;
  children: ComponentChildren;
}

export function Cards({ title, note, isStrip, children }: CardsProps) {
  return (
    <section class={styles.cards}>
      <h2>{title}</h2>
      {note && <p class="muted">{note}</p>}
      <ul class={isStrip ? styles.strip : undefined}>{children}</ul>
    </section>
  );
}
