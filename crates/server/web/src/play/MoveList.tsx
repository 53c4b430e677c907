// The moves of a game without variations, with buttons to step through them.

import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ply } from '../api/protocol';
import { t } from '../i18n';
import { notation } from '../i18n/notation';
import { classes } from '../ui/classes';
import { IconButton } from '../ui/IconButton';
import styles from './MoveList.module.css';
import { plyLabel } from './move-text';

interface Entry {
  ply: Ply;
  /** How many plies have been played, with this one. */
  count: number;
}

function groupByMoveNumber(plies: readonly Ply[]): Map<number, Entry[]> {
  const groups = new Map<number, Entry[]>();
  plies.forEach((ply, index) => {
    groups.set(ply.number, [...(groups.get(ply.number) ?? []), { ply, count: index + 1 }]);
  });
  return groups;
}

interface Props {
  class?: string;
  plies: readonly Ply[];
  /** How many of the plies are on the board. */
  shown: number;
  /** The text to show while there are no moves. */
  empty?: string;
  /** Returns the review's verdict on the ply with this index, if there is one to show. */
  verdictFor?(index: number): { kind: string; sign: string; name: string } | undefined;
  onView(count: number): void;
}

export function MoveList({ class: extra, plies, shown, empty = t.moves.none, verdictFor, onView }: Props) {
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // Only the list scrolls: scrollIntoView could move the page under a dragging finger.
    const showCurrent = () => {
      const current = element.querySelector<HTMLElement>('[aria-current=true]');
      element.scrollTo({
        left: current ? current.offsetLeft - (element.clientWidth - current.offsetWidth) / 2 : 0,
        top: current ? current.offsetTop - (element.clientHeight - current.offsetHeight) / 2 : 0,
      });
    };
    // A new observer fires once at the start, which does the first scroll.
    const observer = new ResizeObserver(showCurrent);
    observer.observe(element);
    return () => observer.disconnect();
  }, [shown]);

  const stepButton = (icon: typeof ChevronLeft, name: 'first' | 'previous' | 'next' | 'last', by: number) => (
    <IconButton
      icon={icon}
      class={styles[name]}
      label={t.moves[name]}
      dimmed={shown === (by < 0 ? 0 : plies.length)}
      onClick={() => onView(shown + by)}
    />
  );
  function plyButton({ ply, count }: Entry) {
    const verdict = verdictFor?.(count - 1);
    return (
      <button
        key={count}
        type="button"
        class={classes(ply.color === 'black' && styles.black)}
        data-verdict={verdict?.kind}
        aria-label={t.list([plyLabel(ply)].concat(verdict?.name ?? []))}
        aria-current={count === shown}
        tabIndex={count === Math.max(shown, 1) ? 0 : -1}
        onClick={() => onView(count)}
      >
        {notation(ply)}
        {verdict?.sign}
        {ply.offered_draw && <small title={t.moves.drawOffered}> (=)</small>}
      </button>
    );
  }
  return (
    <section class={classes(styles.moves, extra)} aria-label={t.moves.title}>
      {plies.length === 0 ? (
        <p class={classes('muted', styles.noMoves)}>{empty}</p>
      ) : (
        <ol ref={list}>
          {[...groupByMoveNumber(plies)].map(([number, entries]) => (
            <li key={number}>
              <span class={styles.number} aria-hidden="true">
                {number}.
              </span>
              {entries.map(plyButton)}
            </li>
          ))}
        </ol>
      )}
      {stepButton(ChevronFirst, 'first', -Infinity)}
      {stepButton(ChevronLeft, 'previous', -1)}
      {stepButton(ChevronRight, 'next', 1)}
      {stepButton(ChevronLast, 'last', Infinity)}
    </section>
  );
}
