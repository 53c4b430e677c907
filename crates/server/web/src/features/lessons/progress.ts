// The player's progress in the lessons. Each fact has a key of its own and is never taken back, so devices cannot disagree.

import { lessonKey, progress } from '../../storage/progress';
import { type Group, LESSON_IDS, LESSONS, type LessonId } from './course';

export const MAX_STARS = 3;

/** The first star is for solving the exercise, and needs no key. */
const starKey = (id: LessonId, index: number, star: number) => `earned.star.${id}.${index}.${star}`;
const passKey = (group: Group) => `earned.pass.${group}`;

export const isSolved = (id: LessonId, index: number): boolean => progress.read(lessonKey(id, index)) === true;

export const countSolved = (id: LessonId): number =>
  LESSONS[id].exercises.filter((_, index) => isSolved(id, index)).length;

export const isFinished = (id: LessonId): boolean => countSolved(id) === LESSONS[id].exercises.length;

/** A slip is a wrong or illegal move, a wrong answer, or a hint. */
export function markSolved(id: LessonId, index: number, slips: number): void {
  progress.add(lessonKey(id, index), true);
  if (slips <= 2) progress.add(starKey(id, index, slips ? 2 : 3), true);
}

/** The mean of the best tries at its exercises, or none until all are solved. */
export function starsOf(id: LessonId): number {
  const best = LESSONS[id].exercises.map(
    (_, index) => [3, 2].find((star) => progress.read(starKey(id, index, star))) ?? 1,
  );
  return isFinished(id) ? Math.round(best.reduce((sum, stars) => sum + stars) / best.length) : 0;
}

export const isPassed = (group: Group): boolean => progress.read(passKey(group)) === true;

export function markPassed(group: Group): void {
  progress.add(passKey(group), true);
}

/** The first lesson that is neither finished nor in a group that the test has skipped. */
export const nextLesson = (): LessonId | undefined =>
  LESSON_IDS.find((id) => !isFinished(id) && !isPassed(LESSONS[id].group));
