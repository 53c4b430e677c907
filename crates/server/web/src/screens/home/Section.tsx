// One of the lists under "My games": a heading, rows, and a button for more rows.

import { useSignal } from '@preact/signals';
import { type ComponentChildren, toChildArray } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n';
import { useDoubleTapGuard } from '../../ui/double-tap';
import styles from './MyGames.module.css';

interface Props {
  title: string;
  /** Stands beside the heading. */
  tools?: ComponentChildren;
  /** Stands below the rows. */
  note?: ComponentChildren;
  more?: false | { label: string; onClick(): void };
  /** Keeps room for rows, so that the page does not shrink and scroll while somebody types. */
  isSearched?: boolean;
  children: ComponentChildren;
}

/** The first `count` of `all`, and the `more` that shows the rest. */
export function useFirstRows<T>(all: T[], count: number) {
  const showsAll = useSignal(false);
  const rows = showsAll.value ? all : all.slice(0, count);
  function onClick(): void {
    showsAll.value = true;
  }
  return { rows, more: rows.length < all.length && { label: t.myGames.showAll(all.length), onClick } };
}

export function Section({ title, tools, note, more, isSearched, children }: Props) {
  const headingId = useId();
  const list = useRef<HTMLUListElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const rowCount = toChildArray(children).length;
  const firstNewRow = useRef<number | undefined>(undefined);
  // The button moves below the new rows or goes, so the focus goes to the first of them, unless it has moved on.
  useLayoutEffect(() => {
    const row = list.current?.children[firstNewRow.current ?? -1];
    const isFocusLeft = [button.current, document.body].some((element) => element === document.activeElement);
    if (isFocusLeft) row?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    firstNewRow.current = undefined;
  }, [rowCount]);
  useDoubleTapGuard(rowCount);
  return (
    <section class={styles.section} data-searched={isSearched || undefined} aria-labelledby={headingId}>
      <div class={styles.heading}>
        <h3 id={headingId}>{title}</h3>
        {tools}
      </div>
      <ul ref={list}>{children}</ul>
      {note}
      {more && (
        <button
          ref={button}
          type="button"
          class="button"
          onClick={() => {
            firstNewRow.current = rowCount;
            more.onClick();
          }}
        >
          {more.label}
        </button>
      )}
    </section>
  );
}
