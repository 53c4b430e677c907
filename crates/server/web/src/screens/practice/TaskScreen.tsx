// One task of today's practice.

import { SkipForward } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { findExercise } from '../../features/lessons/course';
import { LessonExercise, lessonFrameClass } from '../../features/lessons/LessonExercise';
import { MistakeExercise } from '../../features/mistakes/MistakeExercise';
import { listMistakes } from '../../features/mistakes/saved-mistakes';
import { ChosenPuzzle } from '../../features/puzzles/ChosenPuzzle';
import { isTheme } from '../../features/puzzles/themes';
import { t } from '../../i18n';
import { ExerciseFooter } from '../../play/exercise/ExerciseFooter';
import { ExerciseFrame } from '../../play/exercise/ExerciseFrame';
import { clearRefusedMoves } from '../../storage/refused-moves';
import { IconButton } from '../../ui/IconButton';
import type { Task } from './plan';

interface Props {
  task: Task;
  /** From 1. */
  number: number;
  total: number;
  /** The puzzles that have been shown so far. This adds to it. */
  shownIds: string[];
  onNext(): void;
}

function introOf(task: Task): string | undefined {
  if (task.type === 'due') return t.practice.because.due;
  if (task.type !== 'puzzle' || !task.because || !isTheme(task.theme)) return undefined;
  return t.practice.because[task.because](t.puzzleThemes[task.theme].title);
}

function TaskExercise({ task, number, total, shownIds, onNext }: Props) {
  const mistake = useMemo(() => task.type === 'mistake' && listMistakes().find(({ fen }) => fen === task.fen), []);
  // It was learnt on another device, or the lesson has changed.
  const isGone = task.type === 'rule' ? !findExercise(task.lesson, task.index) : mistake === undefined;
  useEffect(() => void (isGone && onNext()), []);
  const next = { nextLabel: number < total ? t.learn.next : t.puzzles.finish, onNext };
  const counter = t.practice.counter(number, total);
  if (isGone) return null;
  if (mistake) {
    return (
      <MistakeExercise mistake={mistake} {...next}>
        {counter}
      </MistakeExercise>
    );
  }
  if (task.type === 'rule') {
    return (
      <>
        <LessonExercise id={task.lesson} index={task.index} onSolved={() => clearRefusedMoves(task.code)} {...next} />
        <ExerciseFooter>{`${counter} · ${t.lessons[task.lesson].title}`}</ExerciseFooter>
      </>
    );
  }
  return (
    <ChosenPuzzle
      choice={{ is_due: task.type === 'due', theme: task.type === 'puzzle' ? task.theme : undefined, skip: shownIds }}
      isRated
      intro={introOf(task)}
      onChosen={(puzzle) => (puzzle ? shownIds.push(puzzle.id) : onNext())}
      {...next}
    >
      {counter}
    </ChosenPuzzle>
  );
}

export function TaskScreen(props: Props) {
  const { task, number, onNext } = props;
  const isLesson = task.type === 'rule' && findExercise(task.lesson, task.index);
  return (
    <ExerciseFrame
      title={t.learn.today.title}
      class={isLesson ? lessonFrameClass(task.lesson, task.index) : undefined}
      action={<IconButton icon={SkipForward} label={t.puzzles.skip} onClick={onNext} />}
    >
      <TaskExercise key={number} {...props} />
    </ExerciseFrame>
  );
}
