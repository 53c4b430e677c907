// The review's verdict on the move on the board or, before the first move, an overview.

import { ArrowDown } from 'lucide-preact';
import { COLORS } from '../../api/game';
import type { Ply } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { t } from '../../i18n';
import { LineOfPlay } from '../../play/LineOfPlay';
import { evaluationText } from '../../play/move-text';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import type { ReviewController, Variation } from './controller';
import styles from './MoveCard.module.css';
import { showSummary } from './Summary';
import { accuracyText, annotatedMove, describeChanceChange, verdictAt } from './text';

function Overview({ controller }: { controller: ReviewController }) {
  const game = controller.game.value;
  return (
    <>
      <div class={styles.accuracies}>
        {COLORS.map((color) => (
          <p key={color}>
            <PieceIcon class={styles.piece} color={color} role="king" />
            <bdi>{controller.subject.names[color]}</bdi>
            <span>
              <strong>{accuracyText(game, color)}</strong> <span class="muted">{t.review.accuracy}</span>
            </span>
          </p>
        ))}
      </div>
      {controller.nextError.value ? (
        <div class="button-row">
          <button type="button" class="button primary" onClick={() => controller.showNextError()}>
            {t.review.begin}
          </button>
          <IconButton icon={ArrowDown} class={styles.toSummary} label={t.review.summary} onClick={showSummary} />
        </div>
      ) : (
        <p class="muted">{game.is_final ? t.review.noErrors : t.review.working}</p>
      )}
    </>
  );
}

function Line({
  controller,
  kind,
  plies,
}: {
  controller: ReviewController;
  kind: Variation['kind'];
  plies: readonly Ply[];
}) {
  const variation = controller.variation.value;
  return (
    <LineOfPlay
      class={classes(styles.line, styles[kind])}
      label={t.review[kind]}
      plies={plies}
      current={variation?.kind === kind ? variation.count : undefined}
      onChoose={(count) => controller.showVariation({ kind, plies, count })}
    />
  );
}

function Verdict({ controller, index, ply }: { controller: ReviewController; index: number; ply: Ply }) {
  const game = controller.game.value;
  const verdict = verdictAt(game, index);
  const move = game.review?.moves[index];
  const { reason, slip, easier = [] } = move ?? {};
  const winner = move?.evaluation.winner;
  const better = reason?.missed ? reason.line : (move?.better ?? []);
  return (
    <>
      <div class={styles.cardHead}>
        <h2>{annotatedMove(ply, verdict)}</h2>
        {verdict && (
          <span class={styles.chip} data-verdict={verdict}>
            {t.review.verdicts[verdict]}
          </span>
        )}
        {move && move.evaluation.mate !== 0 && (
          <span class={styles.evaluation}>{winner ? t.review.wins(winner) : evaluationText(move.evaluation)}</span>
        )}
      </div>
      {reason && <p class={styles.reason}>{reason.message}</p>}
      {verdict === 'bestMoment' && <p class={styles.reason}>{t.review.bestMomentText}</p>}
      <p class={classes('muted', (reason || slip) && styles.optional, reason && slip && styles.spare)}>
        {move ? describeChanceChange(game, index) : t.review.working}
      </p>
      {slip && <p>{t.review.slips[slip]}</p>}
      {move?.is_withheld && <p class="muted">{t.review.withheld}</p>}
      {reason && !reason.missed && <Line controller={controller} kind="refutation" plies={reason.line} />}
      {better.length > 0 && (
        <div class={styles.advice}>
          <Line controller={controller} kind="better" plies={better} />
          {easier.length > 0 && <Line controller={controller} kind="easier" plies={easier} />}
        </div>
      )}
    </>
  );
}

export function MoveCard({ controller, error }: { controller: ReviewController; error: string | undefined }) {
  const index = controller.shownPlies.value - 1;
  const ply = controller.game.value.plies[index];
  return (
    <section class={styles.moveCard} aria-label={t.titles.review}>
      {error && <p class="error">{error}</p>}
      {ply ? <Verdict controller={controller} index={index} ply={ply} /> : <Overview controller={controller} />}
    </section>
  );
}
