// The engine's best lines, or the reason why there are none.

import type { Candidate } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { unaidedGame } from '../../live/fair-play';
import { LineOfPlay } from '../../play/LineOfPlay';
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
function statusText({ engine }: AnalysisController, isOn: boolean): string | undefined {
  if (unaidedGame.value) return t.unaided.text;
  const position = engine.position.value;
  const waiting = isOn ? t.analysis.thinking : t.analysis.off;
  return (
    (position && describeEnding(position)) ?? engine.error.value ?? (engine.candidates.value ? undefined : waiting)
  );
}

export function announceLines(controller: AnalysisController, isOn: boolean): void {
  announce(statusText(controller, isOn) ?? joinSentences(...(controller.engine.candidates.value ?? []).map(spoken)));
}

interface Props {
  controller: AnalysisController;
  isOn: boolean;
  /** Whether a phone has room only for the best line. */
  isBrief: boolean;
}

/** A refused move's reason takes the place of the lines. */
export function EngineLines({ controller, isOn, isBrief }: Props) {
  const refusal = controller.feedback.refusal.value;
  if (!isOn) return refusal ? <p class={classes('error', styles.refusal)}>{refusal.message}</p> : null;
  const text = statusText(controller, isOn);
  const opening = controller.engine.position.value?.opening;
  const candidates = refusal || text ? [] : (controller.engine.candidates.value ?? []);
  return (
    <section class={classes(styles.engineLines, isBrief && styles.brief)} aria-label={t.analysis.lines}>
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
