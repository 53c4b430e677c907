// One line of a repertoire after another: those that are due, and then a few new ones.

import { useSignal } from '@preact/signals';
import { Lightbulb, List } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isTemporary } from '../../../api/answer';
import { isServerUp } from '../../../api/http';
import { fetchLine, tryMove } from '../../../api/preparation';
import type { RepertoireLine } from '../../../api/protocol';
import { t } from '../../../i18n';
import { joinSentences } from '../../../i18n/sentences';
import { browserOutput } from '../../../play/browser-output';
import { ExerciseActions, ExercisePrompt } from '../../../play/exercise/Exercise';
import { ExerciseFooter } from '../../../play/exercise/ExerciseFooter';
import { ExerciseFrame, ExercisePlaceholder } from '../../../play/exercise/ExerciseFrame';
import { ExerciseMoveBox, TypableBoard } from '../../../play/exercise/Typing';
import frame from '../../../play/frame.module.css';
import { asPlayer } from '../../../player/as-player';
import { routes } from '../../../routing/routes';
import { Notice } from '../../../ui/Notice';
import { useLoaded } from '../hooks';
import { Moves } from '../LineRow';
import styles from '../preparation.module.css';
import { LineController, type LinePorts } from './line-controller';
import { describeNextDue } from './RepertoireScreen';

/** How many new lines come before the player is asked whether to learn more. */
const NEW_LINES = 3;

interface LineProps {
  id: string;
  line: RepertoireLine;
  note: string;
  nextLabel: string;
  onNext(): void;
}

function LineExercise({ id, line, note, nextLabel, onNext }: LineProps) {
  const controller = useMemo(() => {
    const send: LinePorts['tryMove'] = (attempt) => asPlayer((token) => tryMove(id, attempt, token));
    return new LineController(line, { tryMove: send, isServerUp, output: browserOutput });
  }, []);
  useEffect(() => () => controller.close(), []);
  const { opening } = controller.step.value;
  return (
    <>
      <div class={frame.panel}>
        <div class={styles.comments}>
          <ExercisePrompt controller={controller} />
        </div>
        <p class={styles.place}>
          <Moves plies={controller.plies.value} />{' '}
          {opening && (
            <span class="muted" lang="en">
              {opening.name}
            </span>
          )}
        </p>
        <ExerciseMoveBox controller={controller} />
      </div>
      <TypableBoard controller={controller} />
      <ExerciseActions controller={controller} nextLabel={nextLabel} onNext={onNext}>
        <button
          type="button"
          class="button"
          aria-disabled={!controller.canReveal.value}
          onClick={() => controller.canReveal.value && controller.reveal()}
        >
          <Lightbulb />
          {t.repertoire.drill.reveal}
        </button>
      </ExerciseActions>
      <ExerciseFooter>{note}</ExerciseFooter>
    </>
  );
}

interface Props {
  id: string;
  isLearning: boolean;
  /** The one position to drill. */
  fen: string | undefined;
}

export function DrillScreen({ id, isLearning, fen }: Props) {
  const turn = useSignal({ number: 0, newLines: isLearning ? NEW_LINES : 0 });
  const { number, newLines } = turn.value;
  const load = (token: string) => fetchLine(id, { may_learn: newLines > 0, fen }, token);
  const { value, why, isStale } = useLoaded(load, `${number}`);
  const text = t.repertoire.drill;
  const back = { href: routes.repertoire.link({ id }), label: text.back };
  const title = value?.repertoire.name ?? t.repertoire.title;
  const [line, progress] = isStale ? [] : [value?.line, value?.repertoire.progress];

  if (why && !isTemporary(why)) return <Notice title={title} text={why.message} link={back.href} label={back.label} />;
  if (progress && !line) {
    const learned = t.repertoire.learned(progress.learned, progress.positions);
    const summary = fen ? text.positionGone : joinSentences(learned, describeNextDue(progress));
    return (
      <Notice title={fen ? title : text.done} text={summary} link={back.href} label={back.label}>
        {!fen && progress.learned < progress.positions && (
          <button
            type="button"
            class="button"
            onClick={() => (turn.value = { number: number + 1, newLines: NEW_LINES })}
          >
            {t.repertoire.learn}
          </button>
        )}
      </Notice>
    );
  }
  const isNew = !progress?.due && line?.steps.some((step) => step.is_new);
  return (
    <ExerciseFrame title={title} back={{ ...back, icon: <List /> }}>
      {line && progress ? (
        <LineExercise
          key={number}
          id={id}
          line={line}
          note={fen ? '' : progress.due ? t.repertoire.due(progress.due) : text.newLine}
          nextLabel={fen ? text.again : text.next}
          onNext={() => (turn.value = { number: number + 1, newLines: newLines - Number(isNew) })}
        />
      ) : (
        <ExercisePlaceholder message={why?.message} />
      )}
    </ExerciseFrame>
  );
}
