import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ply } from '../api/protocol';
import { t } from '../i18n';
import { IconButton } from '../ui/IconButton';
import type { Table } from './table';

/** The plies by move number, each with how many have been played once it has. */
function scoresheet(plies: readonly Ply[]): [number, { ply: Ply; count: number }[]][] {
  const lines = new Map<number, { ply: Ply; count: number }[]>();
  plies.forEach((ply, index) => {
    lines.set(ply.number, [...(lines.get(ply.number) ?? []), { ply, count: index + 1 }]);
  });
  return [...lines];
}

export function MoveList({ table }: { table: Table }) {
  const list = useRef<HTMLOListElement>(null);
  const { plies, details } = table.game.value;
  const shown = table.shownPlies.value;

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
    // It also fires once at the start.
    const resizing = new ResizeObserver(showCurrent);
    resizing.observe(element);
    return () => resizing.disconnect();
  }, [shown]);

  const stepper = (icon: typeof ChevronLeft, name: 'first' | 'previous' | 'next' | 'last', by: number) => (
    <IconButton
      icon={icon}
      class={name}
      label={t.moves[name]}
      idle={shown === (by < 0 ? 0 : plies.length)}
      onClick={() => table.step(by)}
    />
  );
  return (
    <section class="moves" aria-label={t.moves.title}>
      {plies.length === 0 ? (
        <p class="no-moves soft">{details.round > 1 ? t.game.newRound(details.round) : t.moves.none}</p>
      ) : (
        <ol ref={list}>
          {scoresheet(plies).map(([number, line]) => (
            <li key={number}>
              <span class="number" aria-hidden="true">
                {number}.
              </span>
              {line.map(({ ply, count }) => (
                <button
                  key={count}
                  type="button"
                  class={ply.color}
                  aria-label={t.moves.label(number, ply.color, t.move(ply))}
                  aria-current={count === shown}
                  tabIndex={count === Math.max(shown, 1) ? 0 : -1}
                  onClick={() => table.view(count)}
                >
                  {ply.san}
                  {ply.offered_draw && <small title={t.draw.offered}> (=)</small>}
                </button>
              ))}
            </li>
          ))}
        </ol>
      )}
      {stepper(ChevronFirst, 'first', -Infinity)}
      {stepper(ChevronLeft, 'previous', -1)}
      {stepper(ChevronRight, 'next', 1)}
      {stepper(ChevronLast, 'last', Infinity)}
    </section>
  );
}
