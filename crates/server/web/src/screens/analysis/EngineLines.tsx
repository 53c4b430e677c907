import type { Candidate } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { LineOfPlay } from '../../play/LineOfPlay';
import { evaluationText } from '../../play/words';
import { announce } from '../../ui/announce';
import { type AnalysisController, engineOn } from './controller';
import { ending, spokenEvaluation } from './words';

/** Any more would be forgotten by the time they had been said. */
const SPOKEN_PLIES = 3;

const spoken = ({ evaluation, plies }: Candidate) =>
  t.analysis.line(spokenEvaluation(evaluation), plies.slice(0, SPOKEN_PLIES).map(t.move));

/** What stands in the place of the lines, if anything does. */
function remark(controller: AnalysisController): string | undefined {
  const spot = controller.spot.value;
  const waiting = engineOn.value ? t.analysis.thinking : t.analysis.off;
  return (
    (spot && ending(spot)) ?? controller.engineProblem.value ?? (controller.candidates.value ? undefined : waiting)
  );
}

export function readLines(controller: AnalysisController): void {
  announce(remark(controller) ?? joinSentences(...(controller.candidates.value ?? []).map(spoken)));
}

export function EngineLines({ controller }: { controller: AnalysisController }) {
  const [refusal, text, opening] = [controller.refusal.value, remark(controller), controller.spot.value?.opening];
  const candidates = refusal || text ? [] : (controller.candidates.value ?? []);
  return (
    <section class="engine-lines" aria-label={t.analysis.lines}>
      <p class="opening soft" lang="en">
        {opening && `${opening.name} (${opening.code})`}
      </p>
      {refusal ? <p class="error">{refusal.message}</p> : text && <p class="remark soft">{text}</p>}
      {candidates.map((candidate, rank) => (
        <LineOfPlay
          key={rank}
          class={candidate.evaluation.chance < 50 ? 'for-black' : 'for-white'}
          label={evaluationText(candidate.evaluation) ?? ''}
          spoken={spoken(candidate)}
          plies={candidate.plies}
          onChoose={(count) => controller.playLine(candidate.plies.slice(0, count))}
        />
      ))}
    </section>
  );
}
