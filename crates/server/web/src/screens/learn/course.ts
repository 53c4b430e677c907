// The lessons, and the player's progress in them.

import type { Goal, Role, Square } from '../../api/protocol';
import type { t } from '../../i18n';
import { lessonKey, progress } from '../../storage/progress';
import data from './lessons.json';

export type LessonId = keyof typeof t.lessons;
export type Group = keyof typeof t.learn.groups;

/** An exercise has one of: a `goal` for a move, `squares` of which to press one, or the index of the right `answer`. */
export interface Exercise {
  fen: string;
  goal?: Goal;
  squares?: Square[];
  answer?: number;
  /** A move to draw as an arrow, in UCI. */
  arrow?: string;
  /** The move that led to the position, in UCI. */
  last?: string;
}

export interface Lesson {
  group: Group;
  icon: Role;
  exercises: Exercise[];
}

export const LESSONS = data as Record<LessonId, Lesson>;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

export const isSolved = (id: LessonId, index: number): boolean => progress.read(lessonKey(id, index)) === true;

export const countSolved = (id: LessonId): number =>
  LESSONS[id].exercises.filter((_, index) => isSolved(id, index)).length;

export const isFinished = (id: LessonId): boolean => countSolved(id) === LESSONS[id].exercises.length;

export function markSolved(id: LessonId, index: number): void {
  progress.add(lessonKey(id, index), true);
}
