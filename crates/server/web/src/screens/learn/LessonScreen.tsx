// One lesson: its current exercise, and buttons to reach the others.

import { useSignal } from '@preact/signals';
import { Check, List } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../i18n';
import { ExerciseActions, ExerciseBoard, ExercisePrompt } from '../../play/exercise/Exercise';
import exerciseStyles from '../../play/exercise/Exercise.module.css';
import frame from '../../play/frame.module.css';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { useTitle } from '../../ui/page';
import { browserPorts } from './browser-ports';
import { LessonController } from './controller';
import { isSolved, LESSON_IDS, LESSONS, type LessonId } from './course';

export function LessonScreen({ id }: { id: LessonId }) {
  const { exercises } = LESSONS[id];
  const { title, exercises: texts } = t.lessons[id];
  const firstUnsolved = exercises.findIndex((_, index) => !isSolved(id, index));
  const current = useSignal(Math.max(firstUnsolved, 0));
  const index = current.value;
  const controller = useMemo(() => {
    const exercise = exercises[index];
    const text = texts[index];
    const ports = browserPorts(id, index);
    return exercise && text && new LessonController(exercise, text, ports);
  }, [id, index, exercises, texts]);
  useTitle(t.pageTitle(title));

  const isLast = index === exercises.length - 1;
  const nextLesson = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];
  const labelAfterLast = nextLesson ? t.learn.nextLesson : t.titles.computer;
  const nextLabel = isLast ? labelAfterLast : t.learn.next;
  function onNext(): void {
    if (isLast) go(nextLesson ? routes.learn.link({ lesson: nextLesson }) : routes.computer.link());
    else current.value++;
  }
  if (!controller) return null;
  return (
    <div class={classes(frame.page, exerciseStyles.exercise)}>
      <Header />
      <main class={frame.main}>
        <div class={classes(frame.heading, exerciseStyles.heading)}>
          <h1>{title}</h1>
          <a class="icon-button" href={routes.learn.link()} aria-label={t.learn.all} title={t.learn.all}>
            <List />
          </a>
        </div>
        <div class={frame.panel}>
          <ExercisePrompt key={index} controller={controller} />
        </div>
        <ExerciseBoard key={index} controller={controller} />
        <ExerciseActions controller={controller} nextLabel={nextLabel} onNext={onNext} />
        <nav class={exerciseStyles.steps} aria-label={t.learn.exercises}>
          {texts.map(({ intro }, step) => (
            <button
              key={intro}
              type="button"
              class={isSolved(id, step) ? exerciseStyles.solved : undefined}
              aria-current={step === index && 'step'}
              aria-label={t.learn.exercise(step + 1, isSolved(id, step))}
              onClick={() => {
                current.value = step;
              }}
            >
              <span>{isSolved(id, step) ? <Check /> : step + 1}</span>
            </button>
          ))}
        </nav>
      </main>
    </div>
  );
}
