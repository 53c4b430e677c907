// What the parts of an exercise's screen need from a lesson's exercise, or from a mistake that is being retried.

import type { ReadonlySignal } from '@preact/signals';
import type { Refused, Square } from '../../api/protocol';
import type { BoardState, Mark } from '../../board/chessground';
import type { ExerciseText } from '../../i18n/lesson-text';

export interface Feedback {
  tone: 'right' | 'wrong' | 'plain';
  text: string;
  refusal?: Refused;
}

export interface ExerciseController {
  readonly text: ExerciseText;
  readonly boardState: ReadonlySignal<BoardState>;
  readonly marks: ReadonlySignal<Mark[]>;
  readonly feedback: ReadonlySignal<Feedback | undefined>;
  readonly isSolved: ReadonlySignal<boolean>;
  readonly isFailed: ReadonlySignal<boolean>;
  readonly hasMoved: ReadonlySignal<boolean>;
  play(move: string): Promise<void>;
  restart(): Promise<void>;
  tell(feedback: Feedback): void;
  /** Only lessons have this and the following members. */
  readonly targetSquares?: ReadonlySignal<Square[]>;
  pressSquare?(square: Square): void;
  answer?(index: number): void;
}
