// What the exercise components need from a controller. Lessons and retried mistakes each implement it.

import type { ReadonlySignal } from '@preact/signals';
import type { Square } from '../../api/protocol';
import type { BoardState, Mark } from '../../board/chessground';
import type { ExerciseText } from '../../i18n/lesson-text';
import type { FeedbackState } from '../feedback';
import type { MoveController } from '../move-controller';

/** The pause between showing the user's move and showing the reply to it. */
export const REPLY_DELAY_MS = 550;

export interface ExerciseController {
  readonly text: ExerciseText;
  readonly moves: MoveController;
  readonly feedback: FeedbackState;
  readonly boardState: ReadonlySignal<BoardState>;
  readonly marks: ReadonlySignal<Mark[]>;
  readonly isSolved: ReadonlySignal<boolean>;
  /** The user cannot go on without restarting, as when a wrong move is on the board. */
  readonly isFailed: ReadonlySignal<boolean>;
  readonly hasMoved: ReadonlySignal<boolean>;
  restart(): void;

  /** The squares that are still to be visited, if that is the task. */
  readonly targetSquares?: ReadonlySignal<Square[]>;
  /** The user pressed a square, which answers a "find the square" question. */
  pressSquare?(square: Square): void;
  /** The user chose one of `text.answers`. */
  chooseAnswer?(index: number): void;
}
