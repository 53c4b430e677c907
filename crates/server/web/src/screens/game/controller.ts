// The state of the game screen, and all that a player can do on it.

import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Connection } from '../../api/connection';
import { boardAfter, type Game, isEnding, otherColor, otherSeat, pickingSeat, seatOf } from '../../api/game';
import type { Action, Color, Hand, Refused, Seat, Square } from '../../api/protocol';
import type { BoardState, Mark } from '../../board/chessground';
import { hidesRealReason, refusalMarks } from '../../board/refusals';
import { toBoardMoves } from '../../board/squares';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { describePly } from '../../play/words';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { carrySeatsOver, findMyGame, saveMyGame } from '../../storage/my-games';
import { autoFlipBoard } from '../../storage/preferences';
import { findUnsentMove, forgetUnsentMove, saveUnsentMove, type UnsentMove } from '../../storage/unsent-moves';
import { announce } from '../../ui/announce';
import { playSound } from '../../ui/sound';
import { AssistanceController } from './assistance';
import { describeUpdate } from './commentary';
import { type Fairness, verifyReveal } from './fairness';

export type DialogName =
  'menu' | 'resign' | 'claim' | 'help' | 'watch' | 'proof' | 'seat' | 'abandoned' | 'accept' | 'mate';

export interface Notice {
  text: string;
  refusal?: Refused;
}

const NOTICE_DURATION_MS = 5000;

export const WAYS_OUT = ['move', 'block', 'capture'] as const;

export class GameController {
  readonly game: Signal<Game>;
  /** How many plies of the game the board shows; undefined to follow the game. */
  readonly viewing = signal<number | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  readonly dialog = signal<DialogName | undefined>(undefined);
  readonly isSendingMove = signal(false);
  /** The move that is being sent is stored, so it will be sent whatever happens to this page. */
  readonly isMoveStored = signal(false);
  /** A draw offer waits to go with this player's next move. */
  readonly isOfferingDraw = signal(false);
  readonly showsWaysOut = signal(false);
  /** The hands have just opened, or the players are shaking hands. */
  readonly animation = signal<'reveal' | 'handshake' | undefined>(undefined);
  readonly takebackCount = signal(0);
  readonly assistance: AssistanceController = new AssistanceController(this);
  private readonly flipped = signal(false);
  private seenCommitment: string | undefined;
  private myPick: Hand | undefined;

  constructor(
    game: Game,
    /** One seat, both on one device, or none for a watcher. */
    readonly seats: readonly Seat[],
    readonly connection: Connection,
  ) {
    this.game = signal(game);
    this.seenCommitment = findMyGame(game.details.id)?.commitment;
    this.remember(game);
    for (const seat of seats) {
      const unsent = findUnsentMove(game.details.id, seat);
      if (unsent) void this.sendMove(unsent);
    }
  }

  readonly shownPlies = computed(() => this.viewing.value ?? this.game.value.plies.length);

  /** The seat that may move now, if it is one of this viewer's. */
  readonly movingSeat = computed(() => {
    const game = this.game.value;
    return game.standing.status === 'ongoing' && !game.standing.paused ? this.mySeat(game.standing.turn) : undefined;
  });

  /** The seat for which the buttons act: on one device, the side to move. */
  readonly actingSeat = computed(() => this.movingSeat.value ?? this.seats[0]);

  readonly facing = computed<Color>(() => {
    const game = this.game.value;
    const follows = this.seats.length === 1 || (autoFlipBoard.value && this.seats.length === 2);
    const seat = follows ? this.actingSeat.value : undefined;
    const color = (seat && game.details.players[seat].color) ?? 'white';
    return this.flipped.value ? otherColor(color) : color;
  });

  readonly boardState = computed<BoardState>(() => {
    const game = this.game.value;
    const { standing, details } = game;
    const { fen, turn, check } = boardAfter(game, this.shownPlies.value);
    const last = game.plies[this.shownPlies.value - 1];
    const isLive = standing.status === 'ongoing' && !standing.paused && this.viewing.value === undefined;
    const actingSeat = this.actingSeat.value;
    return {
      fen,
      turn,
      check,
      facing: this.facing.value,
      lastMove: last && [last.from, last.to],
      movableColor: (isLive && actingSeat && details.players[actingSeat].color) || undefined,
      ...toBoardMoves(isLive && this.movingSeat.value ? standing : undefined),
      chess960: details.chess960,
      isMovePending: this.isSendingMove.value || this.assistance.warning.value !== undefined,
      control: this.assistance.control.value,
    };
  });

  readonly marks = computed<Mark[]>(() => {
    const ways = this.showsWaysOut.value && this.game.value.standing.ways_out;
    if (ways) return WAYS_OUT.flatMap((tone) => ways[tone].map(({ from, to }) => ({ from, to, tone })));
    return [...this.assistance.marks.value, ...refusalMarks(this.notice.value?.refusal)];
  });

  mySeat(color: Color): Seat | undefined {
    const seat = seatOf(this.game.value.details, color);
    return this.seats.find((mine) => mine === seat);
  }

  update(game: Game): void {
    const before = this.game.value;
    const { standing } = game;
    const { spoken, shown, sound, wasTakenBack } = describeUpdate(before, game, this.seats);
    const hasChanged = standing.fen !== before.standing.fen || standing.status !== before.standing.status;
    this.remember(game);
    batch(() => {
      this.game.value = game;
      if (standing.seq !== before.standing.seq) {
        this.show(shown ? { text: shown } : undefined);
        this.showsWaysOut.value = false;
      }
      if (hasChanged) this.dropWhatIsStale(game);
      if (wasTakenBack) this.takebackCount.value++;
      if (before.standing.status === 'picking' && game.details.hands?.picked) this.animation.value = 'reveal';
      if (hasChanged && standing.status === 'agreement') this.animation.value = 'handshake';
    });
    announce(joinSentences(...spoken));
    if (sound) playSound(sound);
    const isBusyWatching = this.seats.length === 0 && this.viewing.value !== undefined;
    if (standing.next && !before.standing.next && !isBusyWatching) go(routes.game.link({ id: standing.next }));
  }

  /** Shows a sentence, and has it read out. */
  notify(text: string, refusal?: Refused): void {
    this.show({ text, refusal });
    this.showsWaysOut.value = false;
    announce(text);
  }

  /** Resolves to whether the action was taken. If not, the player has been told why. */
  async act(seat: Seat | undefined, action: Action): Promise<boolean> {
    if (!seat) {
      this.notify(t.game.onlyWatching);
      return false;
    }
    const refusal = await this.connection.act(seat, action);
    if (refusal) this.refuse(refusal);
    return !refusal;
  }

  /** Plays a move in UCI, or as typed in a `language`. Unless the player `insists`, a warning may hold it back. */
  async play(
    move: string,
    { insists = false, language }: { insists?: boolean; language?: string } = {},
  ): Promise<boolean> {
    const seat = this.actingSeat.value;
    if (!seat) this.notify(t.game.onlyWatching);
    if (!seat || this.isSendingMove.value) return false;
    const offersDraw = this.isOfferingDraw.value;
    batch(() => {
      this.isSendingMove.value = true;
      this.showsWaysOut.value = false;
      this.assistance.warning.value = undefined;
    });
    const { details, plies, standing } = this.game.value;
    if (!insists && this.assistance.isAllowed.value && (await this.assistance.warns(move, language))) {
      this.isSendingMove.value = false;
      return true;
    }
    return this.sendMove({
      id: details.id,
      seat,
      action: { type: 'move', move, language, ply: plies.length, seq: standing.seq, offer_draw: offersDraw },
    });
  }

  /** Asks the arbiter why a move that the board would not make is illegal. */
  async explain(from: Square, to: Square): Promise<void> {
    const seat = this.movingSeat.value;
    if (!seat || this.connection.isLost.value) return;
    const ply = this.game.value.plies.length;
    const ask = (move: string) => this.connection.act(seat, { type: 'move', move, ply });
    let refusal = await ask(from + to);
    if (hidesRealReason(refusal)) refusal = await ask(`${from}${to}q`);
    if (refusal && refusal.code !== 'stale_ply') this.refuse(refusal);
  }

  toggleDrawOffer(): void {
    const seat = this.actingSeat.value;
    const { standing } = this.game.value;
    const may = seat && standing.may[seat];
    if (!may) {
      this.notify(t.game.onlyWatching);
    } else if (standing.draw_offer && this.mySeat(otherColor(standing.draw_offer))) {
      this.open('accept');
    } else if (may.abort || may.offer_draw_in > 0) {
      this.notify(may.abort ? t.draw.tooEarly : t.draw.tooSoon(may.offer_draw_in));
    } else {
      this.isOfferingDraw.value = !this.isOfferingDraw.value;
      this.notify(this.isOfferingDraw.value ? t.draw.armed : t.draw.disarmed);
    }
  }

  /** On one device it is the player who has just moved who wants the move back. */
  takebackSeat(): Seat | undefined {
    const actingSeat = this.actingSeat.value;
    return actingSeat && this.seats.length === 2 ? otherSeat(actingSeat) : actingSeat;
  }

  requestTakeback(): void {
    void this.act(this.takebackSeat(), { type: 'request_takeback' });
  }

  /** Asks for something that needs both players. On one device, that settles it. */
  async actForAllSeats(type: 'rematch' | 'pause' | 'resume' | 'allow_help' | 'refuse_help'): Promise<void> {
    if (await this.act(this.seats[0], { type })) {
      if (this.seats[1]) await this.act(this.seats[1], { type });
    }
  }

  pick(hand: Hand): void {
    if (this.myPick) return;
    this.myPick = hand;
    void this.act(pickingSeat(this.game.value.details), { type: 'pick_hand', hand }).then((picked) => {
      if (!picked) this.myPick = undefined;
    });
  }

  verdict(): Fairness | undefined {
    const { details } = this.game.value;
    const { hands, players } = details;
    if (!hands?.picked) return undefined;
    return verifyReveal(
      { ...hands, picked: this.myPick ?? hands.picked },
      players[pickingSeat(details)].color,
      this.seenCommitment,
    );
  }

  showPlies(plies: number): void {
    const game = this.game.value;
    const shown = Math.min(Math.max(plies, 0), game.plies.length);
    if (shown === this.shownPlies.value || this.boardState.value.isMovePending) return;
    batch(() => {
      this.viewing.value = shown < game.plies.length ? shown : undefined;
      this.notice.value = undefined;
      this.showsWaysOut.value = false;
    });
    announce(describePly(game.plies[shown - 1]));
  }

  step(by: number): void {
    this.showPlies(this.shownPlies.value + by);
  }

  flip(): void {
    this.flipped.value = !this.flipped.value;
  }

  open(dialog: DialogName | undefined): void {
    this.dialog.value = dialog;
  }

  private async sendMove(move: UnsentMove): Promise<boolean> {
    saveUnsentMove(move);
    this.isSendingMove.value = this.isMoveStored.value = true;
    const played = await this.act(move.seat, move.action);
    forgetUnsentMove(move);
    batch(() => {
      this.isSendingMove.value = this.isMoveStored.value = false;
      if (played && move.action.offer_draw) this.isOfferingDraw.value = false;
    });
    return played;
  }

  /** The reason for a refused move stays while it can still be acted on. Any other notice passes. */
  private show(notice: Notice | undefined): void {
    this.notice.value = notice;
    if (!notice || (notice.refusal && this.movingSeat.value)) return;
    setTimeout(() => {
      if (this.notice.value === notice) this.notice.value = undefined;
    }, NOTICE_DURATION_MS);
  }

  private refuse(refusal: Refused): void {
    this.notify(
      refusal.code === 'unreadable' ? joinSentences(refusal.message, t.keyHelp.offer) : refusal.message,
      refusal,
    );
    playSound('refused');
  }

  private remember({ details: { id, hands }, standing: { next } }: Game): void {
    if (next) carrySeatsOver(id, next);
    if (!hands || hands.picked || this.seenCommitment) return;
    this.seenCommitment = hands.commitment;
    if (this.seats.length) saveMyGame(id, { commitment: hands.commitment });
  }

  /** The position or the status has changed. A watcher who is looking back is left to it. */
  private dropWhatIsStale({ standing, plies }: Game): void {
    if (this.seats.length || (this.viewing.value ?? 0) >= plies.length) this.viewing.value = undefined;
    this.assistance.warning.value = undefined;
    const isOver = isEnding(standing.status);
    if (isOver || this.seats.length === 2) this.isOfferingDraw.value = false;
    const dialog = this.dialog.value;
    // Aborting turns into resigning with a move, and nobody should confirm the one meaning the other.
    const isAboutPosition = dialog === 'claim' || dialog === 'abandoned' || dialog === 'accept';
    if (isAboutPosition || (dialog === 'resign' && (isOver || plies.length <= 2))) this.open(undefined);
  }
}
