// The graph of a rating, game by game.

import { useSignal } from '@preact/signals';
import type { RatingChange } from '../../api/protocol';
import { t } from '../../i18n';
import { formatDate } from '../../live/dates';
import { routes } from '../../routing/routes';
import styles from './RatingGraph.module.css';
import { gridLines } from './scale';

function formatChange(change: number): string {
  const points = Math.round(change);
  return `${['−', '±', '+'][Math.sign(points) + 1]}${Math.abs(points)}`;
}

/** A range input lies over the graph, and serves touch, keyboards and screen readers alike. */
export function RatingGraph({ history }: { history: RatingChange[] }) {
  const chosen = useSignal<number | undefined>(undefined);
  const games = history.length;
  const number = chosen.value ?? games;
  const [first, shown] = [history[0], history[number - 1]];
  if (!first || !shown) return null;

  const ratings = [first.rating - first.change, ...history.map(({ rating }) => rating)];
  const lines = gridLines(ratings);
  const [bottom, top] = [Math.min(...lines), Math.max(...lines)];
  const x = (count: number) => (100 * count) / games;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const text = t.ratings.point(
    number,
    games,
    formatDate(shown.at),
    Math.round(shown.rating),
    formatChange(shown.change),
  );
  return (
    <>
      <div class={styles.graph}>
        <div aria-hidden="true">
          {lines.map((line) => (
            <span key={line} class={styles.gridLine} style={{ top: `${y(line)}%` }}>
              <span>{line}</span>
            </span>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polyline points={ratings.map((rating, count) => `${x(count)},${y(rating)}`).join(' ')} />
          </svg>
          <span class={styles.dot} style={{ left: `${x(number)}%`, top: `${y(shown.rating)}%` }} />
        </div>
        <input
          type="range"
          max={games}
          value={number}
          aria-label={t.ratings.graph}
          aria-valuetext={text}
          onInput={({ currentTarget }) => {
            // The line starts before the first game, where there is nothing to choose.
            chosen.value = currentTarget.valueAsNumber = Math.max(1, currentTarget.valueAsNumber);
          }}
        />
      </div>
      <p class={styles.readout}>
        <span>{text}</span>
        <a href={routes.game.link({ id: shown.game })}>{t.ratings.openGame}</a>
      </p>
    </>
  );
}
