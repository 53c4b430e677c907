// A task's position and words, whether it is a puzzle or an exercise of a lesson.

import type { Color, Ply, PreparedTask, Square, WrongTry } from '../../api/protocol';
import { findExercise, type LessonId, starsOf } from '../../features/lessons/course';
import { isTheme } from '../../features/puzzles/themes';
import { t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { localSan, notation } from '../../i18n/notation';
import { moveNumberText } from '../../play/move-text';

export interface TaskView {
  fen: string;
  facing: Color;
  /** The lesson or the theme. */
  title: string;
  /** What to do, as it is printed. */
  prompt: string;
  answers: readonly string[];
  stars: Square[];
  /** The move that led to the position, in UCI. */
  last?: string;
}

export function lessonText({ task }: PreparedTask): ExerciseText | undefined {
  const exists = task.type === 'lesson' && findExercise(task.lesson, task.index);
  return exists ? t.lessons[task.lesson as LessonId].exercises[task.index] : undefined;
}

export function viewOf(prepared: PreparedTask): TaskView {
  const { task, start, solution } = prepared;
  if (task.type === 'puzzle' && start) {
    const { fen, turn } = start.turn.board;
    const mateIn = !task.is_doubted && solution.at(-1)?.after.mate && Math.ceil(solution.length / 2);
    const prompt = mateIn ? t.sets.sheet.mate(turn, mateIn) : t.puzzles.prompt(turn);
    const title = isTheme(task.theme) ? t.puzzleThemes[task.theme].title : '';
    return { fen, facing: turn, title, prompt, answers: [], stars: [], last: start.setup?.uci };
  }
  const exercise = task.type === 'lesson' ? findExercise(task.lesson, task.index) : undefined;
  const text = lessonText(prepared);
  if (task.type !== 'lesson' || !exercise || !text) {
    return {
      fen: '8/8/8/8/8/8/8/8',
      facing: 'white',
      title: '',
      prompt: t.homework.missingLesson,
      answers: [],
      stars: [],
    };
  }
  const { fen, goal, last } = exercise;
  const facing = goal && fen.split(' ')[1] === 'b' ? 'black' : 'white';
  const { title } = t.lessons[task.lesson as LessonId];
  return {
    fen,
    facing,
    title,
    prompt: `${text.intro} ${text.prompt}`,
    answers: text.answers ?? [],
    stars: starsOf(goal),
    last,
  };
}

/** Numbered as in a book of puzzles, where the move with the number `first` is 1. */
export function lineText(plies: readonly Ply[], first = plies[0]?.number ?? 1): string {
  const write = ({ number, color }: Ply, index: number) =>
    color === 'white' || index === 0 ? `${moveNumberText({ number: number - first + 1, color })}\u00a0` : '';
  return plies.map((ply, index) => write(ply, index) + notation(ply)).join(' ');
}

export const answerLetter = (index: number): string => String.fromCharCode(65 + index);

/** Short enough for a cell of the grid. */
export function wrongTryText(wrong: WrongTry): string {
  if (wrong.type === 'move') return (wrong.step ? `${wrong.step + 1}.` : '') + localSan(wrong.san);
  if (wrong.type === 'illegal') return `${wrong.from}–${wrong.to}`;
  return wrong.type === 'square' ? wrong.square : answerLetter(wrong.index);
}
