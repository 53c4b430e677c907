// One lesson: its current exercise, and buttons to reach the others.

import { useSignal } from '@preact/signals';
import { LESSON_IDS, LESSONS, type LessonId } from '../../features/lessons/course';
import { LessonExercise, lessonFrameClass } from '../../features/lessons/LessonExercise';
import { isFinished, isSolved } from '../../features/lessons/progress';
import { t } from '../../i18n';
import { ExerciseSteps } from '../../play/exercise/ExerciseFrame';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { isPlayful } from '../../storage/settings';
import { Finish } from './Finish';
import { LessonFrame } from './LessonFrame';

export function LessonScreen({ id }: { id: LessonId }) {
  const { exercises } = LESSONS[id];
  const firstUnsolved = () =>
    Math.max(
      exercises.findIndex((_, index) => !isSolved(id, index)),
      0,
    );
  const current = useSignal(firstUnsolved());
  const showsFinish = useSignal(false);
  const index = current.value;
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

  const isLeaving = isLast && (!playful || showsFinish.value);
  return (
    <LessonFrame title={t.lessons[id].title} class={lessonFrameClass(id, index)}>
      <LessonExercise
        id={id}
        index={index}
        nextLabel={isLeaving ? labelAfterLast : t.learn.next}
        onNext={onNext}
        cover={showsFinish.value && <Finish id={id} onDone={following && leave} />}
      />
      <ExerciseSteps solved={exercises.map((_, step) => isSolved(id, step))} current={index} onChoose={show} />
    </LessonFrame>
  );
}
