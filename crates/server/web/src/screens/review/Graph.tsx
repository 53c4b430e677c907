// The graph of White's winning chance, move by move.

import { t } from '../../i18n';
import type { ReviewController } from './controller';
import styles from './Graph.module.css';
import { formatPercent, verdictAt, whiteChances } from './text';

const DOTTED_VERDICTS = ['mistake', 'blunder', 'bestMoment'];

/** A range input lies over the graph, and serves touch, keyboards and screen readers alike. */
export function Graph({ controller }: { controller: ReviewController }) {
  const game = controller.game.value;
  const shown = controller.shownPlies.value;
  const values = whiteChances(game);
  const plies = game.plies.length;
  const xPercent = (count: number) => (100 * count) / Math.max(plies, 1);
  const edge = values.map((chance, count) => `${xPercent(count)},${100 - chance}`).join(' ');
  const dots = values.flatMap((chance, count) => {
    const verdict = verdictAt(game, count - 1) ?? '';
    const style = { left: `${xPercent(count)}%`, bottom: `${chance}%` };
    return DOTTED_VERDICTS.includes(verdict) ? (
      <span key={count} class={styles.dot} data-verdict={verdict} style={style} />
    ) : (
      []
    );
  });
  const chance = values[shown];
  return (
    <div class={styles.graph}>
      <div class={styles.plot}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${edge || '0,50 100,50'} 100,100`} />
          <line x1={0} x2={100} y1={50} y2={50} />
        </svg>
        <span class={styles.cursor} style={{ left: `${xPercent(shown)}%` }} />
        {dots}
        <input
          type="range"
          max={plies}
          value={shown}
          aria-label={t.review.graph}
          aria-valuetext={chance === undefined ? undefined : t.review.whitesChance(formatPercent(chance))}
          onInput={(event) => controller.showPlies(event.currentTarget.valueAsNumber)}
        />
      </div>
      {!game.is_final && <progress value={game.progress} aria-label={t.review.progress} />}
    </div>
  );
}
