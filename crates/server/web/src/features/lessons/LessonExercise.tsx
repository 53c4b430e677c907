// One exercise of a lesson: its text, board and buttons, and for children the guide and the hand. It goes in an `ExerciseFrame`.

import { Lightbulb } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Tries } from '../../api/protocol';
import { t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { Animal, type Mood } from '../../pictures/Animal';
import { ExerciseActions, ExerciseBoard, ExercisePrompt } from '../../play/exercise/Exercise';
import frame from '../../play/frame.module.css';
import { isPlayful } from '../../storage/settings';
import { classes } from '../../ui/classes';
import { BoardHand, BoardStars } from './BoardToys';
import { browserPorts, pacePorts } from './browser-ports';
import { LessonController } from './controller';
import { type Exercise, LANDS, LESSONS, type LessonId } from './course';
import { Hand } from './Hand';
import styles from './LessonExercise.module.css';
import { Pictogram, taskPicture } from './Pictogram';
import { nextStep, schedule } from './pace-controller';
import { markSolved } from './progress';

function moodOf(controller: LessonController): Mood {
  if (controller.isSolved.value) return 'happy';
  return controller.feedback.current.value?.tone === 'wrong' ? 'thinking' : 'calm';
}

function Guide({ id, controller }: { id: LessonId; controller: LessonController }) {
  const mood = moodOf(controller);
  return (
    <span class={classes(styles.guide, mood === 'happy' && styles.cheers)}>
      <Animal id={LANDS[LESSONS[id].group].guide} mood={mood} size={56} />
      <Pictogram class={styles.task} symbols={mood === 'happy' ? 'star' : taskPicture(controller.exercise)} />
    </span>
  );
}

function AnswerPicture({ controller, index }: { controller: LessonController; index: number }) {
  return (
    <span class={classes(styles.picture, controller.wrongAnswers.value.includes(index) && styles.tried)}>
      <Pictogram symbols={controller.exercise.pictures?.[index] ?? ''} />
      {controller.hint.value?.answer === index && <Hand />}
    </span>
  );
}

/** The class for the frame around this exercise. */
export function lessonFrameClass(id: LessonId, index: number): string | undefined {
  const goal = LESSONS[id].exercises[index]?.goal;
  return goal?.type === 'visit' && goal.role !== 'king' ? styles.idleKings : undefined;
}

interface Props {
  id: LessonId;
  index: number;
  nextLabel: string;
  onNext(): void;
  /** The lesson's own progress is stored either way. */
  onSolved?(): void;
  onTries?(tries: Tries): void;
  /** Lies over the board. Nothing happens by itself meanwhile. */
  cover?: ComponentChildren;
}

export function LessonExercise(props: Props) {
  const { id, index, nextLabel, onNext, cover } = props;
  const latest = useRef(props);
  latest.current = props;
  const controller = useMemo(() => {
    const ports = browserPorts((slips) => {
      markSolved(id, index, slips);
      latest.current.onSolved?.();
    });
    const onTries = (tries: Tries) => latest.current.onTries?.(tries);
    const text = t.lessons[id].exercises[index] as ExerciseText;
    return new LessonController(LESSONS[id].exercises[index] as Exercise, text, { ...ports, onTries });
  }, [id, index]);
  const { arrow, demo, answer } = controller.exercise;
  const playful = isPlayful.value;

  useEffect(() => {
    if (!playful || cover) return;
    const isDemo = Boolean(demo || arrow) || (index === 0 && answer === undefined);
    const pace = { isDemo, patienceMs: LANDS[LESSONS[id].group].patienceMs, onNext: () => latest.current.onNext() };
    return schedule(() => nextStep(controller, pace), pacePorts);
  }, [controller, playful, Boolean(cover)]);

  const hint = controller.hint.value;
  return (
    <>
      <div class={frame.panel}>
        <ExercisePrompt key={index} controller={controller}>
          {playful && <Guide id={id} controller={controller} />}
        </ExercisePrompt>
      </div>
      <ExerciseBoard key={index} controller={controller}>
        <BoardStars controller={controller} isLively={playful} />
        {playful && hint && <BoardHand hint={hint} fen={controller.boardState.value.fen} facing={controller.side} />}
        {cover}
      </ExerciseBoard>
      <ExerciseActions
        controller={controller}
        nextLabel={nextLabel}
        onNext={onNext}
        answerPicture={playful ? (index) => <AnswerPicture controller={controller} index={index} /> : undefined}
      >
        {answer === undefined && !controller.isFailed.value && (
          <button type="button" class="button" onClick={() => controller.tellHint()}>
            <Lightbulb />
            {t.learn.hint}
          </button>
        )}
      </ExerciseActions>
    </>
  );
}
