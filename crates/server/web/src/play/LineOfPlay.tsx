// A row of moves, each of which can be put on the board. Pressing its label plays the next one.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ply } from '../api/protocol';
import { notation } from '../i18n/notation';
import { classes } from '../ui/classes';
import styles from './LineOfPlay.module.css';
import { moveNumberText, plyLabel } from './move-text';

interface Props {
  class?: string;
  label: string;
  /** The label's text for screen readers, if the visible one is only a number. */
  spoken?: string;
  plies: readonly Ply[];
  /** How many of the plies are on the board. Undefined unless the board shows this line. */
  current?: number;
  onChoose(count: number): void;
}

export function LineOfPlay({ class: extra, label, spoken, plies, current, onChoose }: Props) {
  const row = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = row.current;
    const chosen = row.current?.querySelector<HTMLElement>('[aria-current=true]');
    element?.scrollTo({ left: chosen ? chosen.offsetLeft - element.clientWidth / 2 : 0, top: chosen?.offsetTop ?? 0 });
  }, [current, plies[0]?.after.fen]);
  return (
    <div class={classes(styles.lineOfPlay, extra)}>
      <button
        type="button"
        class={styles.label}
        aria-label={spoken}
        onClick={() => onChoose(((current ?? 0) % plies.length) + 1)}
      >
        {label}
      </button>
      <span ref={row} class={styles.plies}>
        {plies.map((ply, index) => (
          <button
            key={`${ply.number}${ply.color}`}
            type="button"
            tabIndex={index + 1 === (current ?? 1) ? 0 : -1}
            aria-label={plyLabel(ply)}
            aria-current={current === index + 1}
            onClick={() => onChoose(index + 1)}
          >
            {(ply.color === 'white' || index === 0) && <span class={styles.number}>{moveNumberText(ply)}</span>}
            {notation(ply)}
          </button>
        ))}
      </span>
    </div>
  );
}
