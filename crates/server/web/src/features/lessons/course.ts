// The lessons, in the order of the path.

import type { Goal, Role, Square } from '../../api/protocol';
import type { t } from '../../i18n';
import type { AnimalId } from '../../pictures/ids';
import data from './lessons.json';

export type LessonId = keyof typeof t.lessons;
export type Group = keyof typeof t.learn.groups;

/** An exercise has one of: a `goal` for a move, `squares` of which to press one, or the index of the right `answer`. */
export interface Exercise {
  fen: string;
  goal?: Goal;
  squares?: Square[];
  answer?: number;
  /** A `Pictogram` for each answer. */
  pictures?: string[];
  /** The piece whose square is asked for. */
  piece?: Role;
  /** A move to draw as an arrow, in UCI. */
  arrow?: string;
  /** The move that led to the position, in UCI. */
  last?: string;
  /** Whether the hand shows it at once, because only the words say what to do. */
  demo?: boolean;
  /** The code of the refusal whose rule it is about, if its goal does not name that. */
  teaches?: string;
  /** Whether it stands for its group in the test for skipping ahead. */
  placement?: boolean;
}

export interface Lesson {
  group: Group;
  /** A `Pictogram`. */
  icon: string;
  exercises: Exercise[];
}

export const LESSONS = data as Record<LessonId, Lesson>;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

/** For an id and an index that were stored, and may be from another version. */
export const findExercise = (lesson: string, index: number): Exercise | undefined =>
  LESSON_IDS.some((id) => id === lesson) ? LESSONS[lesson as LessonId].exercises[index] : undefined;

/** The squares on which a goal shows stars. */
export const starsOf = (goal: Goal | undefined): Square[] =>
  goal?.type === 'visit' || (goal?.type === 'arrive' && goal.squares.length === 1) ? goal.squares : [];

/** Each group's guide, the colour of its land on the map, and how long a child may think before the hand helps. */
export const LANDS: Record<Group, { guide: AnimalId; hue: number; patienceMs: number }> = {
  pieces: { guide: 'chick', hue: 100, patienceMs: 7000 },
  first: { guide: 'mouse', hue: 42, patienceMs: 12_000 },
  check: { guide: 'frog', hue: 175, patienceMs: 20_000 },
  moves: { guide: 'rabbit', hue: 335, patienceMs: 20_000 },
  draws: { guide: 'goat', hue: 215, patienceMs: 30_000 },
  playing: { guide: 'otter', hue: 192, patienceMs: 30_000 },
  tactics: { guide: 'fox', hue: 22, patienceMs: 60_000 },
  mates: { guide: 'wolf', hue: 265, patienceMs: 60_000 },
  opening: { guide: 'owl', hue: 140, patienceMs: 60_000 },
};

export const GROUPS = [...new Set(LESSON_IDS.map((id) => LESSONS[id].group))];

export const lessonsIn = (group: Group): LessonId[] => LESSON_IDS.filter((id) => LESSONS[id].group === group);

/** The exercises of the test for skipping ahead, in the order of the path. */
export const PLACEMENT = LESSON_IDS.flatMap((id) =>
  LESSONS[id].exercises.flatMap((exercise, index) => (exercise.placement ? { id, index, exercise } : [])),
);
