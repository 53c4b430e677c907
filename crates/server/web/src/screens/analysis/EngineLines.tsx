// The engine's best lines, or the reason why there are none.

import type { Candidate } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { unaidedGame } from '../../live/fair-play';
import { LineOfPlay } from '../../play/LineOfPlay';
import { isEngineOn } from '../../storage/preferences';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import type { AnalysisController } from './controller';
import styles from './EngineLines.module.css';
import { describeEnding, describeEvaluation, evaluationLabel } from './text';

/** Screen readers get only the start of each line, since a listener could not keep more in mind. */
const MAX_SPOKEN_PLIES = 3;

const spoken = ({ evaluation, plies }: Candidate) =>
  t.analysis.line(describeEvaluation(evaluation), plies.slice(0, MAX_SPOKEN_PLIES).map(t.move));

/** The text to show in place of the lines, or undefined if there are lines to show. */
function statusText(controller: AnalysisController): string | undefined {
  if (unaidedGame.value) return t.unaided.text;
  const position = controller.position.value;
  const waiting = isEngineOn.value ? t.analysis.thinking : t.analysis.off;
  return (
    (position && describeEnding(position)) ??
    controller.error.value ??
    (controller.candidates.value ? undefined : waiting)
  );
}

export function announceLines(controller: AnalysisController): void {
  announce(statusText(controller) ?? joinSentences(...(controller.candidates.value ?? []).map(spoken)));
}

export function EngineLines({ controller }: { controller: AnalysisController }) {
  const refusal = controller.feedback.refusal.value;
  const text = statusText(controller);
  const opening = controller.position.value?.opening;
  const candidates = refusal || text ? [] : (controller.candidates.value ?? []);
  return (
    <section class={styles.engineLines} aria-label={t.analysis.lines}>
      <p class={classes('muted', styles.opening)} lang="en">
        {opening && `${opening.name} (${opening.code})`}
      </p>
      {refusal ? <p class="error">{refusal.message}</p> : text && <p class={classes('muted', styles.status)}>{text}</p>}
      {unaidedGame.value && (
        <a class={classes('button small', styles.clubGame)} href={unaidedGame.value}>
          {t.unaided.open}
        </a>
      )}
      {candidates.map((candidate, rank) => (
        <LineOfPlay
          key={rank}
          class={candidate.evaluation.chance < 50 ? styles.forBlack : styles.forWhite}
          label={evaluationLabel(candidate.evaluation)}
          spoken={spoken(candidate)}
          plies={candidate.plies}
          onChoose={(count) => controller.playLine(candidate.plies.slice(0, count))}
        />
      ))}
    </section>
  );
}
