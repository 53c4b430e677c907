// Sends a live game's moves over its socket. Each is stored until it is answered, so that it survives a reload.

import { effect, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import { boardAfter, type Game } from '../../api/game';
import type { Refused, Seat } from '../../api/protocol';
import { parsePieces } from '../../board/squares';
import { t } from '../../i18n';
import { MoveController, type MoveInput } from '../../play/move-controller';
import type { UnsentMove } from '../../storage/unsent-moves';
import type { HelpController } from './help';
import type { Notices } from './notices';
import type { GamePorts } from './ports';
import type { LiveGame } from './state';

const NOT_REFUSED: Answer<void> = { ok: true, value: undefined };

const toAnswer = (why: Refused | undefined): Answer<void> => (why ? { ok: false, why } : NOT_REFUSED);

export class MoveSender {
  /** The move in flight is in storage, so it will be sent even if this tab closes. */
  readonly isMoveStored = signal(false);
  /** A draw offer will go with the next move. */
  readonly isOfferingDraw = signal(false);

  /** An accepted move needs no handling here: it arrives as an update of the game. */
  readonly moves = new MoveController<void>({
    canSend: () => this.checkMaySend(),
    send: (input) => this.send(input),
    probe: (move) => this.probe(move),
    onRefused: (why) => {
      this.notices.showRefusal(why);
      this.countForPractice(why);
    },
  });

  constructor(
    private readonly state: LiveGame,
    private readonly notices: Notices,
    private readonly help: HelpController,
    private readonly ports: Pick<GamePorts, 'connection' | 'unsentMoves' | 'countRefusedMove'>,
  ) {}

  /** Sends the moves that an earlier visit left unanswered. */
  resendStored(): void {
    for (const seat of this.state.seats) {
      const unsent = this.ports.unsentMoves.find(this.state.game.value.details.id, seat);
      if (unsent) void this.moves.submit(() => this.deliver(unsent));
    }
  }

  private checkMaySend(): boolean {
    const { hold } = this.state.game.value.standing;
    const obstacle = this.state.seats.length === 0 ? t.game.onlyWatching : hold && t.paired.held[hold];
    if (obstacle) this.notices.notify(obstacle);
    return !obstacle;
  }

  private async send(input: MoveInput): Promise<Answer<void>> {
    const seat = this.state.actingSeat.value;
    if (!seat) return NOT_REFUSED;
    // Built before any wait, so that it names the position in which the move was made.
    const unsent = this.toUnsentMove(seat, input);
    this.notices.showsWaysOut.value = false;
    const isConfirmed = this.help.warning.value?.move.uci === input.move;
    this.help.dismissWarning();
    if (!isConfirmed && this.help.isAllowed.value && (await this.help.warnIfRisky(input))) return NOT_REFUSED;
    return this.deliver(unsent);
  }

  /** Only the refusal of an illegal move names squares. A wrong pattern is about the piece on the first of them. */
  private countForPractice({ code, squares: [from] }: Refused): void {
    if (!from) return;
    const game = this.state.game.value;
    const piece = parsePieces(boardAfter(game, game.plies.length).fen).get(from);
    this.ports.countRefusedMove(code === 'wrong_pattern' ? `${code}.${piece?.role}` : code);
  }

  private toUnsentMove(seat: Seat, { move, language }: MoveInput): UnsentMove {
    const { details, plies, standing } = this.state.game.value;
    const offer_draw = this.isOfferingDraw.value;
    const action = { type: 'move', move, language, ply: plies.length, seq: standing.seq, offer_draw } as const;
    return { id: details.id, seat, action };
  }

  private async deliver(unsent: UnsentMove): Promise<Answer<void>> {
    const { unsentMoves } = this.ports;
    unsentMoves.save(unsent);
    this.isMoveStored.value = true;
    const refusal = await this.sendThroughHolds(unsent);
    unsentMoves.forget(unsent);
    this.isMoveStored.value = false;
    if (!refusal && unsent.action.offer_draw) this.isOfferingDraw.value = false;
    return toAnswer(refusal);
  }

  /** A move that meets a coach's hold waits for its end. It is dropped if the coach takes back or ends the game. */
  private async sendThroughHolds({ seat, action }: UnsentMove): Promise<Refused | undefined> {
    const isCurrent = ({ plies, standing }: Game) => standing.status === 'ongoing' && plies.length === action.ply;
    for (;;) {
      const refusal = await this.ports.connection.act(seat, action);
      if (refusal?.code !== 'held') return refusal;
      const game = await this.waitUntil((game) => !game.standing.hold || !isCurrent(game));
      if (!isCurrent(game)) return undefined;
    }
  }

  private async waitUntil(isMet: (game: Game) => boolean): Promise<Game> {
    let stop = () => {};
    await new Promise<void>((resolve) => {
      stop = effect(() => void (isMet(this.state.game.value) && resolve()));
    });
    stop();
    return this.state.game.value;
  }

  /** An illegal move is not stored, and its reason is dropped if the game has moved on. */
  private async probe(move: string): Promise<Answer<void>> {
    const { connection } = this.ports;
    const seat = this.state.movingSeat.value;
    if (!seat || connection.isLost.value) return NOT_REFUSED;
    const refusal = await connection.act(seat, { type: 'move', move, ply: this.state.game.value.plies.length });
    return refusal?.code === 'stale_ply' ? NOT_REFUSED : toAnswer(refusal);
  }
}
