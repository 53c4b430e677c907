// A list of games, each as a link or with the fault that keeps it from being read.

import { TriangleAlert } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { ListedGame, PgnFault } from '../../api/protocol';
import { t } from '../../i18n';
import { resultText } from '../../play/move-text';
import { classes } from '../../ui/classes';
import styles from './GameRows.module.css';
import { pairing } from './tags';

export function GameRows({ children }: { children: ComponentChildren }) {
  return <ul class={styles.rows}>{children}</ul>;
}

interface GameProps {
  number: number;
  href: string;
  white: string;
  black: string;
  /** They share a line under the players if they fit. */
  details: string[];
  result: string;
}

export function GameRow({ number, href, white, black, details, result }: GameProps) {
  return (
    <li class="card">
      <a href={href}>
        <span class={classes('muted', styles.ordinal)}>{number}</span>
        <span class={styles.details}>
          <span class={classes(styles.pairing, styles.parts)}>
            <bdi>{white}&nbsp;–</bdi> <bdi>{black}</bdi>
          </span>
          <span class={classes('muted', styles.parts, styles.facts)}>
            {details.filter(Boolean).map((part) => (
              <bdi key={part}>{part}</bdi>
            ))}
          </span>
        </span>
        <strong>{resultText(result)}</strong>
      </a>
    </li>
  );
}

interface FaultProps {
  number: number;
  tags: ListedGame['tags'];
  fault: PgnFault;
  /** The name of its file, where there are several. */
  file?: string;
}

export function FaultRow({ number, tags, fault, file }: FaultProps) {
  return (
    <li class={classes('card', styles.unreadable)}>
      <span class={classes('muted', styles.ordinal)}>{number}</span>
      <span class={styles.details}>
        {tags.length > 0 && <bdi class={styles.pairing}>{pairing(tags)}</bdi>}
        <span class={styles.reason}>
          <TriangleAlert />
          {t.pgn.fault(file, fault.line, fault.column, fault.message)}
        </span>
        <code>
          {fault.before}
          <mark>{fault.token}</mark>
          {fault.after}
        </code>
      </span>
    </li>
  );
}
