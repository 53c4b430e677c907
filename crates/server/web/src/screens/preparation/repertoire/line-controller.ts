// The controller for one line of a repertoire. It plays the other side, and the server judges the player's moves.

import { batch, computed, signal } from '@preact/signals';
import type { Answer } from '../../../api/answer';
import type { Ply, RepertoireAttempt, RepertoireLine, RepertoireStep, RepertoireVerdict } from '../../../api/protocol';
import type { BoardState, Mark } from '../../../board/chessground';
import { refusalMarks } from '../../../board/refusals';
import { toBoardMoves } from '../../../board/squares';
import { t } from '../../../i18n';
import type { ExerciseText } from '../../../i18n/lesson-text';
import { notation } from '../../../i18n/notation';
import { joinSentences } from '../../../i18n/sentences';
import { type ExerciseController, REPLY_DELAY_MS } from '../../../play/exercise/controller';
import { FeedbackState } from '../../../play/feedback';
import { MoveController, type MoveInput } from '../../../play/move-controller';
import { describePly } from '../../../play/move-text';
import type { Output } from '../../../play/output';

export interface LinePorts {
  tryMove(attempt: RepertoireAttempt): Promise<Answer<RepertoireVerdict>>;
  isServerUp(): Promise<boolean>;
  output: Output;
}

/** How long another right move stays on the board, before the line's own takes its place. */
const OTHER_MOVE_MS = 1500;

export class LineController implements ExerciseController {
  readonly feedback: FeedbackState;
  readonly step;
  /** The moves on the board. */
  readonly plies;
  readonly isSolved = signal(false);
  /** A wrong move goes back by itself, and no line is started again. */
  readonly isFailed = signal(false);
  readonly hasMoved = this.isFailed;
  /** Whether the player is to move. */
  private readonly isLive = signal(false);
  private readonly isMoveShown = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly moves = new MoveController<RepertoireVerdict>({
    canSend: () => this.isLive.value,
    send: (input) => this.send(input),
    onAccepted: (verdict) => this.onVerdict(verdict),
    onRefused: (why) => this.feedback.showRefusal(why),
  });

  /** The line has at least one step. */
  constructor(
    private readonly line: RepertoireLine,
    private readonly ports: LinePorts,
  ) {
    this.feedback = new FeedbackState(ports.output, ports.isServerUp);
    this.step = signal(line.steps[0] as RepertoireStep);
    this.plies = signal(line.skipped);
    this.begin(this.step.value);
  }

  get text(): ExerciseText {
    const text = t.repertoire.drill;
    const { is_new, right } = this.step.value;
    if (this.isSolved.value) return { intro: '', prompt: text.lineDone };
    const shown = this.isMoveShown.value && right[0];
    return { intro: '', prompt: shown ? text[is_new ? 'newMove' : 'play'](notation(shown.ply)) : text.prompt };
  }

  readonly canReveal = computed(() => !this.isMoveShown.value && !this.step.value.is_new);

  readonly boardState = computed<BoardState>(() => {
    const { turn } = this.step.value;
    const last = this.plies.value[this.plies.value.length - 1];
    const isLive = this.isLive.value;
    return {
      ...(last?.after ?? this.line.start),
      facing: turn.board.turn,
      lastMove: last && [last.from, last.to],
      movableColor: isLive ? turn.board.turn : undefined,
      ...toBoardMoves(isLive ? turn : undefined),
      chess960: false,
      isMovePending: this.moves.isSending.value,
    };
  });

  readonly marks = computed<Mark[]>(() => {
    const shown = this.isLive.value && this.isMoveShown.value ? this.step.value.right.slice(0, 1) : [];
    const arrows = shown.map(({ ply: { from, to } }): Mark => ({ from, to, tone: 'move' }));
    return [...arrows, ...refusalMarks(this.feedback.refusal.value)];
  });

  restart(): void {}

  /** Gives up, which counts as a miss. */
  async reveal(): Promise<void> {
    if (this.isLive.value && !this.moves.isSending.value) await this.moves.submit(() => this.send());
  }

  repeatLastMove(): void {
    this.ports.output.announce(describePly(this.plies.value[this.plies.value.length - 1]));
  }

  /** Call it when the line leaves the screen. */
  close(): void {
    clearTimeout(this.timer);
    this.moves.discardAnswer();
  }

  private send(input?: MoveInput): Promise<Answer<RepertoireVerdict>> {
    const { turn, right } = this.step.value;
    const step = { fen: turn.board.fen, right: right.map(({ ply }) => ply.uci) };
    return this.ports.tryMove({ ...step, ...input, was_shown: this.isMoveShown.value });
  }

  private put(ply: Ply, before = this.plies.value): void {
    this.plies.value = [...before, ply];
    this.ports.output.playMove(ply);
  }

  private begin(step: RepertoireStep): void {
    const { reply, is_new, right } = step;
    const ask = () =>
      batch(() => {
        if (reply) this.put(reply.ply);
        this.step.value = step;
        this.isLive.value = true;
        this.isMoveShown.value = is_new;
        // The reply's comment often names the answer, so it is kept for when that is shown anyway.
        const comments = is_new && joinSentences(reply?.comment, right[0]?.comment);
        const spoken = joinSentences(reply && describePly(reply.ply), is_new && this.spokenMove());
        if (comments) return this.feedback.show({ tone: 'plain', text: comments }, spoken);
        if (is_new) this.feedback.clear();
        this.ports.output.announce(spoken);
      });
    if (reply) this.timer = setTimeout(ask, REPLY_DELAY_MS);
    else ask();
  }

  private spokenMove(): string | undefined {
    const first = this.step.value.right[0];
    return first && t.repertoire.drill.play(t.move(first.ply));
  }

  private onVerdict({ played, is_right }: RepertoireVerdict): void {
    if (played && is_right) this.onRight(played);
    else this.showAnswer(played);
  }

  private showAnswer(played: Ply | null): void {
    const { reply, right, mistakes } = this.step.value;
    const text = t.repertoire.drill;
    const mistake = mistakes.find(({ ply }) => ply.uci === played?.uci);
    const verdict = played && text[mistake ? 'markedMistake' : 'notInRepertoire'](notation(played));
    const has = text.has(right.map(({ ply }) => notation(ply)));
    const comment = right[0]?.comment ?? reply?.comment;
    this.isMoveShown.value = true;
    const feedback = joinSentences(verdict, mistake?.comment, has, comment);
    this.feedback.show({ tone: played ? 'wrong' : 'plain', text: feedback }, this.spokenMove());
    if (played) this.ports.output.playSound('refused');
  }

  private onRight(played: Ply): void {
    const [step, before, text] = [this.step.value, this.plies.value, t.repertoire.drill];
    const next = this.line.steps[this.line.steps.indexOf(step) + 1];
    const own = step.right[0]?.ply ?? played;
    const isOther = next !== undefined && played.uci !== own.uci;
    const comment = step.right.find(({ ply }) => ply.uci === played.uci)?.comment;
    const verdict = isOther ? text.alsoRight(notation(played), notation(own)) : text.right(notation(played));
    const isCommentRead = this.isMoveShown.value && played.uci === own.uci;
    this.feedback.show({ tone: 'right', text: joinSentences(verdict, !isCommentRead && !isOther && comment) });
    this.isLive.value = false;
    this.put(played);
    if (!next) {
      this.isSolved.value = true;
      this.ports.output.playSound('start');
    } else if (isOther) {
      this.timer = setTimeout(() => {
        this.put(own, before);
        this.begin(next);
      }, OTHER_MOVE_MS);
    } else {
      this.begin(next);
    }
  }
}
