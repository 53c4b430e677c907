import { ArrowLeft, Target } from 'lucide-preact';
import type { Color } from '../../api/protocol';
import { startRound } from '../../features/mistakes/practice';
import { puzzlesOf } from '../../features/mistakes/saved-mistakes';
import { t } from '../../i18n';
import type { Tour } from './controller';
import { accuracyText, COLORS, effect, named, SIGNS, verdictOn } from './words';

const JUDGEMENTS = ['inaccuracy', 'mistake', 'blunder'] as const;

export function showSummary(): void {
  const heading = document.getElementById('summary');
  heading?.focus({ preventScroll: true });
  heading?.parentElement?.scrollIntoView({ block: 'nearest' });
}

function visit(tour: Tour, index: number): void {
  tour.view(index + 1);
  // On a phone the summary is below the fold.
  scrollTo({ top: 0 });
}

function Retry({ tour, color }: { tour: Tour; color: Color }) {
  const puzzles = tour.game.value.is_final ? puzzlesOf(tour.game.value, color) : [];
  if (!puzzles.length) return null;
  const begin = () => startRound(puzzles);
  return (
    <button type="button" class={tour.subject.mine.includes(color) ? 'button primary' : 'button'} onClick={begin}>
      <Target />
      {t.review.retryOf(tour.subject.names[color], puzzles.length)}
    </button>
  );
}

function Tallies({ tour }: { tour: Tour }) {
  const game = tour.game.value;
  const { review, plies } = game;
  function bestMoment(side: number) {
    const index = review?.best_moments[side] ?? -1;
    const ply = plies[index];
    if (!ply) return '–';
    return (
      <button type="button" class="star" aria-label={t.move(ply)} onClick={() => visit(tour, index)}>
        {named(ply)}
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
              <bdi>{tour.subject.names[color]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t.review.accuracy}</th>
          {COLORS.map((color, side) => (
            <td key={color}>{accuracyText(game, side)}</td>
          ))}
        </tr>
        {JUDGEMENTS.map((judgement) => (
          <tr key={judgement}>
            <th scope="row">
              <span class={`sign ${judgement}`} aria-hidden="true">
                {SIGNS[judgement]}
              </span>
              {t.review.tallies[judgement]}
            </th>
            {COLORS.map((color) => (
              <td key={color}>
                {plies.filter((ply, index) => ply.color === color && verdictOn(game, index) === judgement).length}
              </td>
            ))}
          </tr>
        ))}
        <tr>
          <th scope="row">
            <span class="sign star" aria-hidden="true">
              {SIGNS.star}
            </span>
            {t.review.verdicts.star}
          </th>
          {COLORS.map((color, side) => (
            <td key={color}>{bestMoment(side)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function Summary({ tour }: { tour: Tour }) {
  const game = tour.game.value;
  const { opening, turning_points = [] } = game.review ?? {};
  return (
    <section class="summary" aria-labelledby="summary">
      <h2 id="summary" tabIndex={-1}>
        {t.review.summary}
      </h2>
      {opening && (
        <p class="soft" lang="en">
          {opening.name} ({opening.code})
        </p>
      )}
      <Tallies tour={tour} />
      {turning_points.length > 0 && <h3>{t.review.turningPoints}</h3>}
      {turning_points.map((index) => {
        const [ply, verdict] = [game.plies[index], verdictOn(game, index)];
        return (
          <button key={index} type="button" class={`turning-point ${verdict}`} onClick={() => visit(tour, index)}>
            <strong>{ply && named(ply, verdict)}</strong>{' '}
            {game.review?.moves[index]?.reason?.message ?? effect(game, index)}
          </button>
        );
      })}
      {COLORS.map((color) => (
        <Retry key={color} tour={tour} color={color} />
      ))}
      <a class="back" href={tour.subject.link}>
        <ArrowLeft />
        {t.review.backToGame}
      </a>
    </section>
  );
}
