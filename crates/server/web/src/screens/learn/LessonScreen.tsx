// One lesson: its current exercise, and buttons to reach the others.

import { useSignal } from '@preact/signals';
import { Lightbulb } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { Animal, type Mood } from '../../pictures/Animal';
import { ExerciseActions, ExerciseBoard, ExercisePrompt } from '../../play/exercise/Exercise';
import { ExerciseSteps } from '../../play/exercise/ExerciseFrame';
import frame from '../../play/frame.module.css';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { isPlayful } from '../../storage/settings';
import { classes } from '../../ui/classes';
import { BoardHand, BoardStars } from './BoardToys';
import { browserPorts, pacePorts } from './browser-ports';
import { LessonController } from './controller';
import { type Exercise, LANDS, LESSON_IDS, LESSONS, type LessonId } from './course';
import { Finish } from './Finish';
import { Hand } from './Hand';
import { LessonFrame } from './LessonFrame';
import styles from './LessonScreen.module.css';
import { Pictogram, taskPicture } from './Pictogram';
import { nextStep, schedule } from './pace-controller';
import { isFinished, isSolved, markSolved } from './progress';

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

export function LessonScreen({ id }: { id: LessonId }) {
  const { exercises, group } = LESSONS[id];
  const { title, exercises: texts } = t.lessons[id];
  const firstUnsolved = () =>
    Math.max(
      exercises.findIndex((_, index) => !isSolved(id, index)),
      0,
    );
  const current = useSignal(firstUnsolved());
  const showsFinish = useSignal(false);
  const index = current.value;
  const controller = useMemo(() => {
    const ports = browserPorts((slips) => markSolved(id, index, slips));
    return new LessonController(exercises[index] as Exercise, texts[index] as ExerciseText, ports);
  }, [id, index, exercises, texts]);
  const { goal, arrow, demo, answer } = controller.exercise;
  const playful = isPlayful.value;

  const isLast = index === exercises.length - 1;
  const following = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];
  const labelAfterLast = following ? t.learn.nextLesson : t.titles.computer;
  const leave = () => go(following ? routes.learn.link({ lesson: following }) : routes.computer.link());
  function show(index: number): void {
    showsFinish.value = false;
    current.value = index;
  }
  function onNext(): void {
    if (!isLast) show(index + 1);
    else if (!playful || showsFinish.value) leave();
    else if (isFinished(id)) showsFinish.value = true;
    else show(firstUnsolved());
  }
  useEffect(() => {
    if (!playful || showsFinish.value) return;
    const isDemo = Boolean(demo || arrow) || (index === 0 && answer === undefined);
    return schedule(() => nextStep(controller, { isDemo, patienceMs: LANDS[group].patienceMs, onNext }), pacePorts);
  }, [controller, playful, showsFinish.value]);

  const hint = controller.hint.value;
  const hasIdleKings = goal?.type === 'visit' && goal.role !== 'king';
  const isLeaving = isLast && (!playful || showsFinish.value);
  return (
    <LessonFrame title={title} class={hasIdleKings ? styles.idleKings : undefined}>
      <div class={frame.panel}>
        <ExercisePrompt key={index} controller={controller}>
          {playful && <Guide id={id} controller={controller} />}
        </ExercisePrompt>
      </div>
      <ExerciseBoard key={index} controller={controller}>
        <BoardStars controller={controller} isLively={playful} />
        {playful && hint && <BoardHand hint={hint} fen={controller.boardState.value.fen} facing={controller.side} />}
        {showsFinish.value && <Finish id={id} onDone={following && leave} />}
      </ExerciseBoard>
      <ExerciseActions
        controller={controller}
        nextLabel={isLeaving ? labelAfterLast : t.learn.next}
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
      <ExerciseSteps solved={exercises.map((_, step) => isSolved(id, step))} current={index} onChoose={show} />
    </LessonFrame>
  );
}
