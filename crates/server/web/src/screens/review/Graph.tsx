import { t } from '../../i18n';
import type { ReviewController } from './controller';
import styles from './Graph.module.css';
import { chances, percent, verdictOn } from './words';

const DOTTED = ['mistake', 'blunder', 'star'];

/** White's share of the chances, move by move. The slider over it serves fingers, keys and screen readers alike. */
export function Graph({ controller }: { controller: ReviewController }) {
  const [game, shown] = [controller.game.value, controller.shown.value];
  const [values, plies] = [chances(game), game.plies.length];
  const across = (count: number) => (100 * count) / Math.max(plies, 1);
  const edge = values.map((chance, count) => `${across(count)},${100 - chance}`).join(' ');
  const dots = values.flatMap((chance, count) => {
    const verdict = verdictOn(game, count - 1) ?? '';
    const style = { left: `${across(count)}%`, bottom: `${chance}%` };
    return DOTTED.includes(verdict) ? <span key={count} class={styles.dot} data-verdict={verdict} style={style} /> : [];
  });
  const chance = values[shown];
  return (
    <div class={styles.graph}>
      <div class={styles.plot}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${edge || '0,50 100,50'} 100,100`} />
          <line x1={0} x2={100} y1={50} y2={50} />
        </svg>
        <span class={styles.cursor} style={{ left: `${across(shown)}%` }} />
        {dots}
        <input
          type="range"
          max={plies}
          value={shown}
          aria-label={t.review.graph}
          aria-valuetext={chance === undefined ? undefined : t.review.whitesChance(percent(chance))}
          onInput={(event) => controller.view(event.currentTarget.valueAsNumber)}
        />
      </div>
      {!game.is_final && <progress value={game.progress} aria-label={t.review.progress} />}
    </div>
  );
}
