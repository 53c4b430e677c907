// Turns what the user does (a drop, a promotion choice, typed text) into one request to the server at a time.
// Every screen with a playable board has one, and supplies a `MoveHandler` for what differs.

import { batch, signal } from '@preact/signals';
import type { Answer } from '../api/answer';
import type { Refused, Square } from '../api/protocol';

export interface MoveInput {
  /** In UCI or, with `language`, as the user typed it. */
  move: string;
  language?: string;
}

/** A legal move made on the board. */
export interface Drop {
  from: Square;
  to: Square;
  isPromotion: boolean;
  isPremove: boolean;
}

export interface MoveHandler<Result> {
  send(input: MoveInput): Promise<Answer<Result>>;
  onAccepted?(result: Result): void;
  onRefused(why: Refused): void;
  /** Moves are ignored while this returns false. */
  canSend?(): boolean;
  /** Used instead of `send` for an illegal move. The board is not locked meanwhile, so a timed game loses no time. */
  probe?(move: string): Promise<Answer<unknown>>;
  /** Whether to give no reason when the user picks up a piece of the side that is not to move. */
  ignoresWrongSide?: boolean;
}

export class MoveController<Result = unknown> {
  /** A move awaits the server's answer. The board shows it meanwhile, and takes it back if it is refused. */
  readonly isSending = signal(false);
  /** The pawn move that awaits the user's choice of piece. */
  readonly promotion = signal<{ from: Square; to: Square } | undefined>(undefined);
  private isAnswerWanted = true;

  constructor(private readonly handler: MoveHandler<Result>) {}

  /** Plays a move in UCI, or as typed in `language`. Resolves to whether it was accepted. */
  async play(move: string, language?: string): Promise<boolean> {
    return this.isReady() && this.submit(() => this.handler.send({ move, language }));
  }

  /** A promotion waits for `promote`, except that a premove takes a queen without asking. */
  drop({ from, to, isPromotion, isPremove }: Drop): void {
    if (!isPromotion) void this.play(from + to);
    else if (isPremove) void this.play(`${from}${to}q`);
    else this.promotion.value = { from, to };
  }

  /** Completes the waiting promotion with a piece's UCI letter. */
  promote(letter: string): void {
    const pending = this.promotion.value;
    if (pending) void this.play(pending.from + pending.to + letter);
    this.cancelPromotion();
  }

  cancelPromotion(): void {
    this.promotion.value = undefined;
  }

  /**
   * Sends a move that the board does not allow, since only the server can say why it is illegal.
   * If `from` and `to` are the same, the user picked up a piece of the side that is not to move.
   */
  async explain(from: Square, to: Square): Promise<void> {
    const { handler } = this;
    if (from === to && handler.ignoresWrongSide) return;
    if (handler.probe) {
      const answer = await handler.probe(from + to);
      if (!answer.ok) handler.onRefused(answer.why);
    } else {
      await this.play(from + to);
    }
  }

  /** Locks the board until `request` is answered, and passes the answer on. Resolves to whether it was accepted. */
  async submit(request: () => Promise<Answer<Result>>): Promise<boolean> {
    this.isSending.value = true;
    this.isAnswerWanted = true;
    const answer = await request();
    batch(() => {
      this.isSending.value = false;
      if (!this.isAnswerWanted) return;
      if (answer.ok) this.handler.onAccepted?.(answer.value);
      else this.handler.onRefused(answer.why);
    });
    return answer.ok;
  }

  /** Drops the answer to the move in flight, if there is one. Call it when the board is replaced. */
  discardAnswer(): void {
    this.isAnswerWanted = false;
  }

  private isReady(): boolean {
    return !this.isSending.value && (this.handler.canSend?.() ?? true);
  }
}
