// The controller for one puzzle. The server judges each move, and says why a wrong one fails.

import { batch, computed, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { Board, Move, Ply, PuzzleAttempt, PuzzleResult, PuzzleStart, PuzzleTurn } from '../../api/protocol';
import type { BoardState, Mark } from '../../board/chessground';
import { refusalMarks } from '../../board/refusals';
import { toBoardMoves } from '../../board/squares';
import { t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { joinSentences } from '../../i18n/sentences';
import { type ExerciseController, REPLY_DELAY_MS } from '../../play/exercise/controller';
import { FeedbackState } from '../../play/feedback';
import { MoveController } from '../../play/move-controller';
import { describePly } from '../../play/move-text';
import type { Output } from '../../play/output';

export interface PuzzlePorts {
  server: {
    play(attempt: PuzzleAttempt): Promise<Answer<PuzzleResult>>;
    isUp(): Promise<boolean>;
  };
  output: Output;
  /** Called with each of the server's answers, hints included. */
  onResult?(result: PuzzleResult): void;
}

export interface PuzzleWords {
  /** Said before the opponent's last move. */
  intro?: string;
  /** Said once it is solved. */
  afterwards?: string;
  /** What a wrong move has cost, said after its reason. */
  cost?(result: PuzzleResult): string | undefined;
}

/** The moves that the board is playing through, or has just played. */
interface ShownLine {
  before: Board;
  plies: Ply[];
}

/** A refutation is played more slowly than a reply, since it is there to be followed. */
export const REFUTATION_DELAY_MS = 900;

export class PuzzleController implements ExerciseController {
  readonly text: ExerciseText;
  readonly feedback: FeedbackState;
  /** How many plies of the line are on the board. */
  readonly shownPlies = signal(0);
  /** The position in which the user is to move, with the line that led to it and their moves so far. */
  private readonly step;
  /** The answer to a move that ended the attempt, well or badly. */
  private readonly ending = signal<PuzzleResult | undefined>(undefined);
  private readonly hint = signal<{ move: Move; isWhole: boolean } | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly moves = new MoveController<PuzzleResult>({
    canSend: () => this.isLive.value,
    send: (input) => this.ports.server.play({ moves: this.step.value.rightMoves, ...input }),
    onAccepted: (result) => this.onResult(result),
    onRefused: (why) => this.feedback.showRefusal(why),
  });

  constructor(
    private readonly start: PuzzleStart,
    private readonly ports: PuzzlePorts,
    private readonly words: PuzzleWords = {},
  ) {
    const { before, setup, turn } = start;
    this.step = signal<{ turn: PuzzleTurn; line: ShownLine; rightMoves: string[] }>({
      turn,
      line: { before, plies: setup ? [setup] : [] },
      rightMoves: [],
    });
    this.feedback = new FeedbackState(ports.output, ports.server.isUp);
    const lastMove = setup && t.puzzles.lastMove(t.move(setup), setup.after.check);
    this.text = { intro: joinSentences(words.intro, lastMove), prompt: t.puzzles.prompt(turn.board.turn) };
    this.playOn(REPLY_DELAY_MS);
  }

  readonly isSolved = computed(() => this.ending.value?.status.type === 'solved');
  readonly isFailed = computed(() => this.ending.value !== undefined && !this.isSolved.value);
  /** Right moves are never taken back, so only a wrong one counts. */
  readonly hasMoved = this.isFailed;
  readonly refutation = computed(() => (this.isFailed.value ? (this.ending.value?.plies ?? []) : []));

  private readonly line = computed<ShownLine>(() => {
    const { turn, line } = this.step.value;
    const ending = this.ending.value;
    return ending ? { before: turn.board, plies: ending.plies } : line;
  });

  private readonly isLive = computed(() => !this.ending.value && this.shownPlies.value >= this.line.value.plies.length);

  readonly boardState = computed<BoardState>(() => {
    const { before, plies } = this.line.value;
    const { turn } = this.step.value;
    const ply = plies[this.shownPlies.value - 1];
    const isLive = this.isLive.value;
    return {
      ...(ply?.after ?? before),
      facing: turn.board.turn,
      lastMove: ply && [ply.from, ply.to],
      movableColor: isLive ? turn.board.turn : undefined,
      ...toBoardMoves(isLive ? turn : undefined),
      chess960: this.start.chess960,
      isMovePending: this.moves.isSending.value,
    };
  });

  /** In a refutation, each of the opponent's moves has an arrow from just before it is played until the next. */
  readonly marks = computed<Mark[]>(() => {
    const refused = refusalMarks(this.feedback.refusal.value);
    const shown = this.shownPlies.value;
    const reply = this.refutation.value[shown % 2 ? shown : shown - 1];
    if (reply) return [{ from: reply.from, to: reply.to, tone: 'refused' }];
    const hint = this.hint.value;
    if (!hint || this.ending.value) return refused;
    return [{ from: hint.move.from, ...(hint.isWhole && { to: hint.move.to }), tone: 'move' }, ...refused];
  });

  /** Takes a wrong move back. */
  restart(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.ending.value = undefined;
      this.shownPlies.value = this.step.value.line.plies.length;
      this.feedback.clear();
    });
    this.ports.output.announce(t.puzzles.takenBack);
  }

  /** The first hint at a step marks the piece, and the second shows its move. */
  async giveHint(): Promise<void> {
    if (this.ending.value || this.moves.isSending.value) return;
    const [known, step] = [this.hint.value, this.step.value];
    if (known) return this.showHint(known.move, true);
    const answer = await this.ports.server.play({ moves: step.rightMoves });
    if (!answer.ok) return this.feedback.showRefusal(answer.why);
    this.ports.onResult?.(answer.value);
    const { status } = answer.value;
    if (status.type === 'hint' && step === this.step.value && !this.ending.value) this.showHint(status.right, false);
  }

  /** Shows the position after `count` plies of the refutation. */
  showPlies(count: number): void {
    const ply = this.refutation.value[count - 1];
    clearTimeout(this.timer);
    this.shownPlies.value = count;
    this.ports.output.playMove(ply);
    this.ports.output.announce(describePly(ply));
  }

  repeatLastMove(): void {
    this.ports.output.announce(describePly(this.line.value.plies[this.shownPlies.value - 1]));
  }

  /** Call it when the puzzle leaves the screen. */
  close(): void {
    clearTimeout(this.timer);
  }

  private showHint(move: Move, isWhole: boolean): void {
    this.hint.value = { move, isWhole };
    this.feedback.show({ tone: 'plain', text: isWhole ? t.puzzles.play(t.move(move)) : t.puzzles.moveFrom(move.from) });
  }

  /** Plays the rest of the line, a ply at a time. */
  private playOn(delayMs: number): void {
    clearTimeout(this.timer);
    const next = this.line.peek().plies[this.shownPlies.peek()];
    if (!next) return;
    this.timer = setTimeout(() => {
      this.shownPlies.value++;
      this.ports.output.playMove(next);
      this.playOn(delayMs);
    }, delayMs);
  }

  private onResult(result: PuzzleResult): void {
    const { status, plies } = result;
    const { turn, rightMoves } = this.step.value;
    const spokenPlies = joinSentences(...plies.map(describePly));
    this.shownPlies.value = 1;
    if (status.type === 'go_on') {
      const line = { before: turn.board, plies };
      this.step.value = { turn: status.turn, line, rightMoves: [...rightMoves, plies[0]?.san ?? ''] };
      this.hint.value = undefined;
      this.feedback.show({ tone: 'right', text: t.puzzles.goOn }, spokenPlies);
      this.ports.output.playMove(plies[0]);
    } else {
      this.ending.value = result;
      this.showEnding(result, spokenPlies);
    }
    this.playOn(status.type === 'go_on' ? REPLY_DELAY_MS : REFUTATION_DELAY_MS);
    this.ports.onResult?.(result);
  }

  private showEnding(result: PuzzleResult, spokenPlies: string): void {
    const { status } = result;
    const { feedback, ports, words } = this;
    if (status.type === 'solved') {
      const asGood = status.intended && t.puzzles.asGood(t.move(status.intended));
      feedback.show({ tone: 'right', text: joinSentences(t.learn.right, asGood, words.afterwards) }, spokenPlies);
      ports.output.playSound('start');
    } else if (status.type === 'wrong') {
      feedback.show(
        { tone: 'wrong', text: joinSentences(t.learn.notQuite, status.reason, words.cost?.(result)) },
        spokenPlies,
      );
      ports.output.playSound('refused');
    } else {
      feedback.show({ tone: 'plain', text: t.puzzles.slowerMate }, spokenPlies);
    }
  }
}
