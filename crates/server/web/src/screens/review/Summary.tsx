// A review's summary: accuracy, counts of errors, turning points, and buttons to retry the mistakes.

import { ArrowLeft, Target } from 'lucide-preact';
import { COLORS } from '../../api/game';
import type { Color } from '../../api/protocol';
import { mistakesInReview } from '../../features/mistakes/changes';
import { startPractice } from '../../features/mistakes/practice';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import type { ReviewController } from './controller';
import { RatingChoice } from './RatingChoice';
import styles from './Summary.module.css';
import signsStyles from './signs.module.css';
import { accuracyText, annotatedMove, describeChanceChange, SIGNS, verdictAt } from './text';

const JUDGEMENTS = ['inaccuracy', 'mistake', 'blunder'] as const;

export function showSummary(): void {
  const heading = document.getElementById('summary');
  heading?.focus({ preventScroll: true });
  heading?.parentElement?.scrollIntoView({ block: 'nearest' });
}

function showMove(controller: ReviewController, index: number): void {
  controller.showPlies(index + 1);
  // On a phone the summary is below the fold.
  scrollTo({ top: 0 });
}

function RetryButton({ controller, color }: { controller: ReviewController; color: Color }) {
  const mistakes = controller.game.value.is_final ? mistakesInReview(controller.game.value, color) : [];
  if (!mistakes.length) return null;
  const begin = () => startPractice(mistakes);
  return (
    <button
      type="button"
      class={controller.subject.myColors.includes(color) ? 'button primary' : 'button'}
      onClick={begin}
    >
      <Target />
      {t.review.retryOf(controller.subject.names[color], mistakes.length)}
    </button>
  );
}

function StatsTable({ controller }: { controller: ReviewController }) {
  const game = controller.game.value;
  const { review, plies } = game;
  function bestMoment(color: Color) {
    const index = review?.best_moments[COLORS.indexOf(color)] ?? -1;
    const ply = plies[index];
    if (!ply) return '–';
    return (
      <button
        type="button"
        data-verdict="bestMoment"
        aria-label={t.move(ply)}
        onClick={() => showMove(controller, index)}
      >
        {annotatedMove(ply)}
      </button>
    );
  }
  return (
    <table>
      <thead>
        <tr>
          <td />
          {COLORS.map((color) => (
            <th key={color} scope="col">
              <bdi>{controller.subject.names[color]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t.review.accuracy}</th>
          {COLORS.map((color) => (
            <td key={color}>{accuracyText(game, color)}</td>
          ))}
        </tr>
        {JUDGEMENTS.map((judgement) => (
          <tr key={judgement}>
            <th scope="row">
              <span class={classes(signsStyles.sign, styles.sign)} data-verdict={judgement} aria-hidden="true">
                {SIGNS[judgement]}
              </span>
              {t.review.counts[judgement]}
            </th>
            {COLORS.map((color) => (
              <td key={color}>
                {plies.filter((ply, index) => ply.color === color && verdictAt(game, index) === judgement).length}
              </td>
            ))}
          </tr>
        ))}
        <tr>
          <th scope="row">
            <span class={classes(signsStyles.sign, styles.sign)} data-verdict="bestMoment" aria-hidden="true">
              {SIGNS.bestMoment}
            </span>
            {t.review.verdicts.bestMoment}
          </th>
          {COLORS.map((color) => (
            <td key={color}>{bestMoment(color)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function Summary({ controller }: { controller: ReviewController }) {
  const game = controller.game.value;
  const { opening, turning_points = [] } = game.review ?? {};
  return (
    <section class={styles.summary} aria-labelledby="summary">
      <h2 id="summary" tabIndex={-1}>
        {t.review.summary}
      </h2>
      {opening && (
        <p class="muted" lang="en">
          {opening.name} ({opening.code})
        </p>
      )}
      <StatsTable controller={controller} />
      {turning_points.length > 0 && <h3>{t.review.turningPoints}</h3>}
      {turning_points.map((index) => {
        const ply = game.plies[index];
        const verdict = verdictAt(game, index);
        return (
          <button
            key={index}
            type="button"
            class={styles.turningPoint}
            data-verdict={verdict}
            onClick={() => showMove(controller, index)}
          >
            <strong>{ply && annotatedMove(ply, verdict)}</strong>{' '}
            {game.review?.moves[index]?.reason?.message ?? describeChanceChange(game, index)}
          </button>
        );
      })}
      {COLORS.map((color) => (
        <RetryButton key={color} controller={controller} color={color} />
      ))}
      <RatingChoice controller={controller} />
      <a class={styles.back} href={controller.subject.link}>
        <ArrowLeft />
        {t.review.backToGame}
      </a>
    </section>
  );
}
