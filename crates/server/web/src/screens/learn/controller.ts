// One exercise as it is being tried.

import { computed, signal } from '@preact/signals';
import { isServerUp, markAttempt } from '../../api/http';
import type { Color, Marked, Miss, Ply, Refused, Square } from '../../api/protocol';
import { clearWhenServerIsUp } from '../../api/retry';
import type { BoardState, Mark } from '../../board/chessground';
import { hidesRealReason, refusalMarks } from '../../board/refusals';
import { toBoardMoves, uciSquares } from '../../board/squares';
import { t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { joinSentences } from '../../i18n/sentences';
import type { Feedback } from '../../play/exercise/controller';
import { describePly } from '../../play/words';
import { announce } from '../../ui/announce';
import { playSound } from '../../ui/sound';
import type { Exercise } from './course';

/** So that the learner sees their own move before its answer. */
const REPLY_MS = 550;

const missText = (miss: Miss): string => (t.learn.misses[miss.type] as (miss: Miss) => string)(miss);

export class LessonController {
  readonly feedback = signal<Feedback | undefined>(undefined);
  readonly isSolved = signal(false);
  private readonly marked = signal<Marked | undefined>(undefined);
  /** The learner's move, while its reply is held back. */
  private readonly ownMove = signal<Ply | undefined>(undefined);
  private readonly isSending = signal(false);
  private readonly side: Color;

  constructor(
    readonly exercise: Exercise,
    readonly text: ExerciseText,
    private readonly onSolved: () => void,
  ) {
    this.side = exercise.goal && exercise.fen.split(' ')[1] === 'b' ? 'black' : 'white';
    void this.restart();
  }

  /** A wrong move stays on the board, with what it allows, until the learner starts again. */
  readonly isFailed = computed(() => {
    const verdict = this.marked.value?.verdict;
    return verdict ? verdict === 'wrong' : this.feedback.value?.refusal !== undefined;
  });

  readonly hasMoved = computed(() => (this.marked.value?.plies.length ?? 0) > 0);

  /** The squares that are still to be visited. */
  readonly targetSquares = computed(() => {
    const goal = this.marked.value?.goal ?? this.exercise.goal;
    return goal?.type === 'visit' || (goal?.type === 'arrive' && goal.squares.length === 1) ? goal.squares : [];
  });

  readonly boardState = computed<BoardState>(() => {
    const marked = this.marked.value;
    const { fen, last } = this.exercise;
    const own = this.ownMove.value;
    const lastPly = own ?? marked?.plies.at(-1);
    const isLive = !own && marked?.verdict === 'go_on' && !this.isSolved.value;
    return {
      ...(own?.after ?? marked?.board ?? { fen, turn: this.side, check: false }),
      facing: this.side,
      lastMove: lastPly ? [lastPly.from, lastPly.to] : last ? uciSquares(last) : undefined,
      movableColor: isLive ? this.side : undefined,
      ...toBoardMoves(isLive ? marked : undefined),
      chess960: false,
      isMovePending: this.isSending.value,
    };
  });

  readonly marks = computed<Mark[]>(() => {
    const refused = refusalMarks(this.feedback.value?.refusal);
    const { arrow, squares: wanted = [] } = this.exercise;
    const [from, to] = arrow && !this.hasMoved.value && !refused.length ? uciSquares(arrow) : [];
    const targetSquares = this.isSolved.value ? wanted : this.targetSquares.value;
    return [
      ...(from ? [{ from, to, tone: 'move' } as const] : []),
      ...targetSquares.map((from): Mark => ({ from, tone: 'move' })),
      ...refused,
    ];
  });

  async restart(): Promise<void> {
    const { fen, goal } = this.exercise;
    this.feedback.value = undefined;
    this.isSolved.value = false;
    if (!goal) return;
    const answer = await markAttempt({ fen, goal });
    this.marked.value = answer.ok ? answer.value : undefined;
    if (!answer.ok) this.tell({ tone: 'wrong', text: answer.why.message, refusal: answer.why });
  }

  pressSquare(square: Square): void {
    const { squares } = this.exercise;
    if (squares) this.settle(squares.includes(square), t.learn.thatIs(square));
  }

  answer(index: number): void {
    this.settle(index === this.exercise.answer, t.learn.notQuite);
  }

  tell(feedback: Feedback, before?: string): void {
    this.feedback.value = feedback;
    announce(joinSentences(before, feedback.text));
  }

  /** A move that was made on the board, or that the board would not make. */
  async play(move: string): Promise<void> {
    const marked = this.marked.value;
    if (!marked || this.isSending.value) return;
    this.isSending.value = true;
    const ask = (move: string) => markAttempt({ fen: marked.board.fen, goal: marked.goal, move });
    let answer = await ask(move);
    if (!answer.ok && hidesRealReason(answer.why)) answer = await ask(`${move}q`);
    if (answer.ok) this.receive(answer.value);
    else this.refuse(answer.why);
    this.isSending.value = false;
  }

  private receive(marked: Marked): void {
    const { verdict, miss, plies } = marked;
    const played = joinSentences(...plies.map(describePly));
    this.marked.value = marked;
    if (plies.length > 1) {
      this.ownMove.value = plies[0];
      setTimeout(() => {
        this.ownMove.value = undefined;
      }, REPLY_MS);
    }
    if (verdict === 'solved') {
      this.succeed({ tone: 'right', text: t.learn.right }, played);
    } else if (miss) {
      // The arrow is hidden once a move has been made.
      const { arrow } = this.exercise;
      const text = joinSentences(
        missText(miss),
        miss.type === 'allowed' && arrow && t.learn.tryArrow(...uciSquares(arrow)),
      );
      this.tell({ tone: 'wrong', text }, played);
      playSound('refused');
    } else {
      this.feedback.value = undefined;
      announce(joinSentences(played, this.targetSquares.value.length > 0 && t.learn.rings(this.targetSquares.value)));
      playSound('move');
    }
  }

  private refuse(refusal: Refused): void {
    const { goal } = this.exercise;
    if (goal?.type === 'refusal' && goal.code === refusal.code) {
      this.succeed({ tone: 'right', text: refusal.message, refusal });
    } else {
      this.tell({ tone: 'wrong', text: refusal.message, refusal });
      clearWhenServerIsUp(refusal, this.feedback, isServerUp);
      playSound('refused');
    }
  }

  private settle(isRight: boolean, otherwise: string): void {
    if (this.isSolved.value) return;
    if (isRight) {
      this.succeed({ tone: 'right', text: t.learn.right });
    } else {
      this.tell({ tone: 'wrong', text: joinSentences(otherwise, this.text.help) });
      playSound('refused');
    }
  }

  private succeed(feedback: Feedback, before?: string): void {
    this.isSolved.value = true;
    this.tell(feedback, before);
    playSound('start');
    this.onSolved();
  }
}
