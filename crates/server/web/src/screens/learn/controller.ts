// The controller for one exercise of a lesson. The server checks moves, and the page checks answers to questions.

import { computed, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { Attempt, AttemptResult, Color, Miss, Ply, Refused, Square } from '../../api/protocol';
import type { BoardState, Mark } from '../../board/chessground';
import { refusalMarks } from '../../board/refusals';
import { toBoardMoves, uciSquares } from '../../board/squares';
import { t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { joinSentences } from '../../i18n/sentences';
import { type ExerciseController, REPLY_DELAY_MS } from '../../play/exercise/controller';
import { type Feedback, FeedbackState } from '../../play/feedback';
import { MoveController } from '../../play/move-controller';
import { describePly } from '../../play/move-text';
import type { Output } from '../../play/output';
import type { Exercise } from './course';

export interface LessonPorts {
  server: {
    checkAttempt(attempt: Attempt): Promise<Answer<AttemptResult>>;
    isUp(): Promise<boolean>;
  };
  output: Output;
  onSolved(): void;
}

const describeMiss = (miss: Miss): string => (t.learn.misses[miss.type] as (miss: Miss) => string)(miss);

export class LessonController implements ExerciseController {
  readonly feedback: FeedbackState;
  readonly isSolved = signal(false);
  /** The server's latest answer: the position, its legal moves and what is left of the goal. */
  private readonly result = signal<AttemptResult | undefined>(undefined);
  /** The user's move, during the moment before its reply is shown. */
  private readonly plyBeforeReply = signal<Ply | undefined>(undefined);
  private readonly side: Color;

  readonly moves = new MoveController<AttemptResult>({
    canSend: () => this.result.value !== undefined,
    send: ({ move }) => {
      const { board, goal } = this.result.value as AttemptResult;
      return this.ports.server.checkAttempt({ fen: board.fen, goal, move });
    },
    onAccepted: (result) => this.onResult(result),
    onRefused: (why) => this.onRefused(why),
  });

  constructor(
    private readonly exercise: Exercise,
    readonly text: ExerciseText,
    private readonly ports: LessonPorts,
  ) {
    this.feedback = new FeedbackState(ports.output, ports.server.isUp);
    this.side = exercise.goal && exercise.fen.split(' ')[1] === 'b' ? 'black' : 'white';
    void this.restart();
  }

  /** A wrong move stays on the board, with its refutation. A failure to load the position needs a restart too. */
  readonly isFailed = computed(() => {
    const result = this.result.value;
    return result ? result.verdict === 'wrong' : this.feedback.refusal.value !== undefined;
  });

  readonly hasMoved = computed(() => (this.result.value?.plies.length ?? 0) > 0);

  readonly targetSquares = computed(() => {
    const goal = this.result.value?.goal ?? this.exercise.goal;
    return goal?.type === 'visit' || (goal?.type === 'arrive' && goal.squares.length === 1) ? goal.squares : [];
  });

  readonly boardState = computed<BoardState>(() => {
    const { fen, last } = this.exercise;
    const result = this.result.value;
    const ownPly = this.plyBeforeReply.value;
    const lastPly = ownPly ?? result?.plies.at(-1);
    const initialLastMove = last ? uciSquares(last) : undefined;
    const isLive = !ownPly && result?.verdict === 'go_on' && !this.isSolved.value;
    return {
      ...(ownPly?.after ?? result?.board ?? { fen, turn: this.side, check: false }),
      facing: this.side,
      lastMove: lastPly ? [lastPly.from, lastPly.to] : initialLastMove,
      movableColor: isLive ? this.side : undefined,
      ...toBoardMoves(isLive ? result : undefined),
      chess960: false,
      isMovePending: this.moves.isSending.value,
    };
  });

  readonly marks = computed<Mark[]>(() => {
    const { arrow, squares: answerSquares = [] } = this.exercise;
    const refused = refusalMarks(this.feedback.refusal.value);
    const marks: Mark[] = [];
    if (arrow && !this.hasMoved.value && !refused.length) {
      const [from, to] = uciSquares(arrow);
      marks.push({ from, to, tone: 'move' });
    }
    for (const from of this.isSolved.value ? answerSquares : this.targetSquares.value) {
      marks.push({ from, tone: 'move' });
    }
    return [...marks, ...refused];
  });

  async restart(): Promise<void> {
    const { fen, goal } = this.exercise;
    this.feedback.clear();
    this.isSolved.value = false;
    if (!goal) return;
    const answer = await this.ports.server.checkAttempt({ fen, goal });
    this.result.value = answer.ok ? answer.value : undefined;
    if (!answer.ok) this.feedback.show({ tone: 'wrong', text: answer.why.message, refusal: answer.why });
  }

  pressSquare(square: Square): void {
    const { squares } = this.exercise;
    if (!squares || this.isSolved.value) return;
    if (squares.includes(square)) this.succeed({ text: t.learn.right });
    else this.fail(joinSentences(t.learn.pressedSquare(square), this.text.help));
  }

  chooseAnswer(index: number): void {
    if (this.isSolved.value) return;
    if (index === this.exercise.answer) this.succeed({ text: t.learn.right });
    else this.fail(joinSentences(t.learn.notQuite, this.text.help));
  }

  private onResult(result: AttemptResult): void {
    const { verdict, miss, plies } = result;
    const spokenPlies = joinSentences(...plies.map(describePly));
    this.result.value = result;
    if (plies.length > 1) this.delayReply(plies[0]);
    if (verdict === 'solved') {
      this.succeed({ text: t.learn.right }, spokenPlies);
    } else if (miss) {
      // The arrow is hidden once a move has been made, so the text names its squares.
      const { arrow } = this.exercise;
      const tip = miss.type === 'allowed' && arrow && t.learn.tryArrow(...uciSquares(arrow));
      this.fail(joinSentences(describeMiss(miss), tip), spokenPlies);
    } else {
      const targets = this.targetSquares.value;
      this.feedback.clear();
      this.ports.output.announce(joinSentences(spokenPlies, targets.length > 0 && t.learn.rings(targets)));
      this.ports.output.playSound('move');
    }
  }

  /** Some exercises teach a rule by asking the user to break it. */
  private onRefused(refusal: Refused): void {
    const { goal } = this.exercise;
    if (goal?.type === 'refusal' && goal.code === refusal.code) this.succeed({ text: refusal.message, refusal });
    else this.feedback.showRefusal(refusal);
  }

  private delayReply(ownPly: Ply | undefined): void {
    this.plyBeforeReply.value = ownPly;
    setTimeout(() => {
      this.plyBeforeReply.value = undefined;
    }, REPLY_DELAY_MS);
  }

  private succeed(feedback: Omit<Feedback, 'tone'>, spokenFirst?: string): void {
    this.isSolved.value = true;
    this.feedback.show({ tone: 'right', ...feedback }, spokenFirst);
    this.ports.output.playSound('start');
    this.ports.onSolved();
  }

  private fail(text: string, spokenFirst?: string): void {
    this.feedback.show({ tone: 'wrong', text }, spokenFirst);
    this.ports.output.playSound('refused');
  }
}
