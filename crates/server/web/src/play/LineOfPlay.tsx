import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ply } from '../api/protocol';
import { notation } from '../i18n/notation';
import { classes } from '../ui/classes';
import styles from './LineOfPlay.module.css';
import { moveNumberText, plyLabel } from './words';

interface Props {
  class?: string;
  label: string;
  /** What the label means, if it is only a figure. */
  spoken?: string;
  plies: readonly Ply[];
  /** How many of them are on the board, if the board is in this line. */
  current?: number;
  onChoose(count: number): void;
}

/** A row of moves that can be put on the board. Its label plays the next one. */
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
