// A member's homework: its tasks one after another.

import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, Users } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { attemptTask, fetchHomework, type SetAddress } from '../../api/homework';
import type { Homework, PuzzleResult, PuzzleStart, SetTask } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { findExercise, type LessonId } from '../../features/lessons/course';
import { LessonExercise, lessonFrameClass } from '../../features/lessons/LessonExercise';
import { PuzzleExercise } from '../../features/puzzles/PuzzleExercise';
import { isTheme } from '../../features/puzzles/themes';
import { t } from '../../i18n';
import { ExerciseFooter } from '../../play/exercise/ExerciseFooter';
import { ExerciseFrame, ExercisePlaceholder } from '../../play/exercise/ExerciseFrame';
import { playerToken } from '../../player/current';
import { type RouteParams, routes } from '../../routing/routes';
import { IconButton } from '../../ui/IconButton';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { sendUnsentTries, triesReporter } from './lesson-tries';
import { findPlace, savePlace } from './place';

interface TaskProps {
  set: SetAddress;
  task: SetTask;
  index: number;
  nextLabel: string;
  onNext(): void;
  onSolved(): void;
  children: ComponentChildren;
}

/** The coach's key numbers the moves from 1. */
function renumbered(answer: Answer<PuzzleResult>, { turn }: PuzzleStart): Answer<PuzzleResult> {
  if (!answer.ok) return answer;
  const first = Number(turn.board.fen.split(' ')[5]);
  const plies = answer.value.plies.map((ply) => ({ ...ply, number: ply.number - first + 1 }));
  return { ok: true, value: { ...answer.value, plies } };
}

function Task({ set, task, index, onSolved, children, ...next }: TaskProps) {
  const report = useMemo(() => triesReporter(set, index), []);
  if (task.type === 'puzzle') {
    return (
      <PuzzleExercise
        {...next}
        start={task.start}
        words={{ intro: isTheme(task.theme) ? `${t.puzzleThemes[task.theme].title}.` : undefined }}
        play={async (attempt) =>
          renumbered(await attemptTask(set, { task: index, attempt }, playerToken.peek()), task.start)
        }
        onResult={({ status }) => status.type === 'solved' && onSolved()}
      >
        {children}
      </PuzzleExercise>
    );
  }
  return (
    <>
      {findExercise(task.lesson, task.index) ? (
        <LessonExercise
          {...next}
          id={task.lesson as LessonId}
          index={task.index}
          onTries={report}
          onSolved={onSolved}
        />
      ) : (
        <ExercisePlaceholder message={t.homework.missingLesson} />
      )}
      <ExerciseFooter>{children}</ExerciseFooter>
    </>
  );
}

function Tasks({ set, homework: { title, tasks, solved: solvedBefore } }: { set: SetAddress; homework: Homework }) {
  const solved = useSignal(solvedBefore);
  /** -1 once all are solved. */
  const current = useSignal(findPlace(set) ?? solvedBefore.indexOf(false));
  const index = current.value;
  useEffect(() => savePlace(set, index), [index]);
  const task = tasks[index];
  const back = { href: routes.club.link(set), label: t.homework.toClub, icon: <Users /> };
  if (!task) {
    return (
      <Notice title={t.homework.done} text={t.homework.allSolved(title)} link={back.href} label={back.label}>
        <button type="button" class="button" onClick={() => (current.value = 0)}>
          {t.homework.lookAgain}
        </button>
      </Notice>
    );
  }
  const unsolved = [...tasks.keys()].filter((other) => !solved.value[other] && other !== index);
  const following = unsolved.length ? (unsolved.find((other) => other > index) ?? unsolved[0] ?? -1) : undefined;
  // Somebody who is looking through a finished set goes on in order.
  const next = following ?? (solvedBefore.includes(false) || index + 1 === tasks.length ? -1 : index + 1);
  const turn = (by: number) => () => (current.value = (index + by + tasks.length) % tasks.length);
  const isLesson = task.type === 'lesson' && findExercise(task.lesson, task.index);
  return (
    <ExerciseFrame
      title={title}
      back={back}
      class={isLesson ? lessonFrameClass(task.lesson as LessonId, task.index) : undefined}
    >
      <Task
        key={index}
        set={set}
        task={task}
        index={index}
        nextLabel={next < 0 ? t.puzzles.finish : t.learn.next}
        onNext={() => (current.value = next)}
        onSolved={() => (solved.value = solved.value.map((was, other) => was || other === index))}
      >
        <IconButton icon={ChevronLeft} label={t.homework.previous} onClick={turn(-1)} />
        {t.homework.counter(index + 1, tasks.length, solved.value[index] === true)}
        <IconButton icon={ChevronRight} label={t.homework.following} onClick={turn(1)} />
      </Task>
    </ExerciseFrame>
  );
}

function LoadedSet({ set }: { set: SetAddress }) {
  const answer = useAnswer(async () => {
    await sendUnsentTries();
    return fetchHomework(set, playerToken.peek());
  }, playerToken.value ?? '');
  if (answer?.ok) return <Tasks set={set} homework={answer.value} />;
  if (answer?.why.code !== 'not_found') return <Loading title={t.homework.title} message={answer?.why.message} />;
  return (
    <Notice title={t.homework.title} text={answer.why.message} link={routes.club.link(set)} label={t.homework.toClub} />
  );
}

export default function HomeworkPage({ club, id }: RouteParams<'homework'>) {
  return <LoadedSet key={id} set={{ club, id }} />;
}
