// The controller for one exercise of a lesson. The server checks moves, and the page checks answers to questions.

import { batch, computed, signal } from '@preact/signals';
import { type Answer, isTemporary } from '../../api/answer';
import type { Attempt, AttemptResult, Color, Miss, Ply, Refused, Square, Tries, WrongTry } from '../../api/protocol';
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
import { type Exercise, starsOf } from './course';

export interface LessonPorts {
  server: {
    checkAttempt(attempt: Attempt): Promise<Answer<AttemptResult>>;
    isUp(): Promise<boolean>;
  };
  output: Output;
  onSolved(slips: number): void;
  /** Called with all the tries so far, after each slip and the solution. */
  onTries?(tries: Tries): void;
}

/** What to do next: a move, a square to press (`to` alone), or the answer to choose. */
export interface Hint {
  from?: Square;
  to?: Square;
  answer?: number;
}

function moveHint(uci: string): Hint {
  const [from, to] = uciSquares(uci);
  return { from, to };
}

const describeMiss = (miss: Miss): string => (t.learn.misses[miss.type] as (miss: Miss) => string)(miss);

export class LessonController implements ExerciseController {
  readonly feedback: FeedbackState;
  readonly isSolved = signal(false);
  readonly hint = signal<Hint | undefined>(undefined);
  /** Wrong or illegal moves, wrong answers, and hints. */
  readonly slips = signal(0);
  /** The mistakes since the last right move. */
  readonly slipsInARow = signal(0);
  readonly wrongAnswers = signal<number[]>([]);
  /** Where the stars are at the start. */
  readonly starSquares: Square[];
  readonly side: Color;
  /** The server's latest answer: the position, its legal moves and what is left of the goal. */
  private readonly result = signal<AttemptResult | undefined>(undefined);
  /** The user's move, during the moment before its reply is shown. */
  private readonly plyBeforeReply = signal<Ply | undefined>(undefined);

  private tries: Tries = { wrong: [], hints: [], is_solved: false };
  /** The move that was last sent, in UCI. */
  private sentMove = '';

  readonly moves = new MoveController<AttemptResult>({
    canSend: () => this.result.value !== undefined,
    send: ({ move }) => {
      const { board, goal } = this.result.value as AttemptResult;
      this.sentMove = move;
      return this.ports.server.checkAttempt({ fen: board.fen, goal, move });
    },
    onAccepted: (result) => this.onResult(result),
    onRefused: (why) => this.onRefused(why),
  });

  constructor(
    readonly exercise: Exercise,
    readonly text: ExerciseText,
    private readonly ports: LessonPorts,
  ) {
    this.feedback = new FeedbackState(ports.output, ports.server.isUp);
    this.side = exercise.goal && exercise.fen.split(' ')[1] === 'b' ? 'black' : 'white';
    this.starSquares = starsOf(exercise.goal);
    void this.restart();
  }

  /** A wrong move stays on the board, with its refutation. A failure to load the position needs a restart too. */
  readonly isFailed = computed(() => {
    const result = this.result.value;
    return result ? result.verdict === 'wrong' : this.feedback.refusal.value !== undefined;
  });

  readonly hasMoved = computed(() => (this.result.value?.plies.length ?? 0) > 0);

  readonly targetSquares = computed(() =>
    this.isSolved.value ? [] : starsOf(this.result.value?.goal ?? this.exercise.goal),
  );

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
    const { from, to } = this.hint.value ?? (arrow && !this.hasMoved.value && !refused.length ? moveHint(arrow) : {});
    if (to) marks.push(from ? { from, to, tone: 'move' } : { from: to, tone: 'move' });
    if (this.isSolved.value) marks.push(...answerSquares.map((from): Mark => ({ from, tone: 'move' })));
    return [...marks, ...refused];
  });

  async restart(): Promise<void> {
    this.feedback.clear();
    await this.retry();
  }

  /** Puts the pieces back, and leaves the reason for the miss to be read. */
  async retry(): Promise<void> {
    const { fen, goal } = this.exercise;
    if (!goal) return;
    const answer = await this.ports.server.checkAttempt({ fen, goal });
    batch(() => {
      this.hint.value = undefined;
      this.result.value = answer.ok ? answer.value : undefined;
      if (!answer.ok) this.feedback.show({ tone: 'wrong', text: answer.why.message, refusal: answer.why });
      else if (this.feedback.refusal.value) this.feedback.clear();
    });
  }

  /** Shows what to do next, on the board or among the answers. Unless it is free, it counts as a slip. */
  async showHint(isFree = false): Promise<void> {
    const asked = this.result.value;
    const hint = await this.findHint();
    if (!hint || this.hint.value || this.isSolved.value || this.result.value !== asked) return;
    this.hint.value = hint;
    if (isFree) return;
    this.slips.value++;
    this.note({ hints: [...this.tries.hints, this.tries.hints.length] });
  }

  /** Shows the hint, and also puts it into words. */
  async tellHint(): Promise<void> {
    await this.showHint();
    const { from, to } = this.hint.value ?? {};
    const text = from && to ? t.learn.tryArrow(from, to) : this.text.help;
    if (text) this.feedback.show({ tone: 'plain', text });
  }

  private async findHint(): Promise<Hint | undefined> {
    const { goal, arrow, squares, answer } = this.exercise;
    const result = this.result.value;
    if (!goal) return { to: squares?.[0], answer };
    if (!result) return undefined;
    if (arrow && !this.hasMoved.value) return moveHint(arrow);
    const found = await this.ports.server.checkAttempt({ fen: result.board.fen, goal: result.goal, wants_hint: true });
    if (!found.ok) this.feedback.showRefusal(found.why);
    return found.ok && found.value.hint ? moveHint(found.value.hint.uci) : undefined;
  }

  pressSquare(square: Square): void {
    const { squares } = this.exercise;
    if (!squares || this.isSolved.value) return;
    if (squares.includes(square)) this.succeed({ text: t.learn.right });
    else this.fail({ type: 'square', square }, joinSentences(t.learn.pressedSquare(square), this.text.help));
  }

  chooseAnswer(index: number): void {
    if (this.isSolved.value) return;
    if (index === this.exercise.answer) this.succeed({ text: t.learn.right });
    else {
      this.wrongAnswers.value = [...this.wrongAnswers.value, index];
      this.fail({ type: 'answer', index }, joinSentences(t.learn.notQuite, this.text.help));
    }
  }

  private onResult(result: AttemptResult): void {
    const { verdict, miss, plies } = result;
    const spokenPlies = joinSentences(...plies.map(describePly));
    const starsBefore = this.targetSquares.value.length;
    this.result.value = result;
    this.hint.value = undefined;
    if (plies.length > 1) this.delayReply(plies[0]);
    if (verdict === 'solved') {
      this.succeed({ text: t.learn.right }, spokenPlies);
    } else if (miss) {
      // The arrow is hidden once a move has been made, so the text names its squares.
      const { arrow } = this.exercise;
      const tip = miss.type === 'allowed' && arrow && t.learn.tryArrow(...uciSquares(arrow));
      this.fail(
        { type: 'move', step: 0, san: plies[0]?.san ?? '' },
        joinSentences(describeMiss(miss), tip),
        spokenPlies,
      );
    } else {
      const targets = this.targetSquares.value;
      this.slipsInARow.value = 0;
      this.feedback.clear();
      this.ports.output.announce(joinSentences(spokenPlies, targets.length > 0 && t.learn.starsOn(targets)));
      this.ports.output.playSound(targets.length < starsBefore ? 'offer' : 'move');
    }
  }

  /** Some exercises teach a rule by asking the user to break it. */
  private onRefused(refusal: Refused): void {
    const { goal } = this.exercise;
    if (goal?.type === 'refusal' && goal.code === refusal.code) {
      this.succeed({ text: refusal.message, refusal });
      return;
    }
    this.feedback.showRefusal(refusal);
    const [from, to] = uciSquares(this.sentMove);
    if (!isTemporary(refusal)) this.slip({ type: 'illegal', from, to });
  }

  private note(change: Partial<Tries>): void {
    this.tries = { ...this.tries, ...change };
    this.ports.onTries?.(this.tries);
  }

  private slip(wrong: WrongTry): void {
    this.note({ wrong: [...this.tries.wrong, wrong] });
    this.slips.value++;
    this.slipsInARow.value++;
  }

  private delayReply(ownPly: Ply | undefined): void {
    this.plyBeforeReply.value = ownPly;
    setTimeout(() => {
      this.plyBeforeReply.value = undefined;
    }, REPLY_DELAY_MS);
  }

  private succeed(feedback: Omit<Feedback, 'tone'>, spokenFirst?: string): void {
    this.isSolved.value = true;
    this.hint.value = undefined;
    this.feedback.show({ tone: 'right', ...feedback }, spokenFirst);
    this.ports.output.playSound('start');
    this.note({ is_solved: true });
    this.ports.onSolved(this.slips.value);
  }

  private fail(wrong: WrongTry, text: string, spokenFirst?: string): void {
    this.slip(wrong);
    this.feedback.show({ tone: 'wrong', text }, spokenFirst);
    this.ports.output.playSound('refused');
  }
}
