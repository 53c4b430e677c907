// The game screen's controller. It applies updates from the server, sends actions, and coordinates its parts,
// each of which owns some of the state.

import { batch, computed, signal } from '@preact/signals';
import { boardAfter, type Game, isEnding, isStopped, otherColor } from '../../api/game';
import type { Action, Phrase, Seat } from '../../api/protocol';
import type { BoardState, Mark } from '../../board/chessground';
import { refusalMarks } from '../../board/refusals';
import { toBoardMoves } from '../../board/squares';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import type { MoveController } from '../../play/move-controller';
import { describePly } from '../../play/move-text';
import { describeUpdate, moveSound } from './announcements';
import { HelpController } from './help';
import { MoveSender } from './move-sender';
import { Notices } from './notices';
import { PawnPick } from './pawn-pick';
import { newPhrases, Phrases } from './phrases';
import type { GameConnection, GamePorts } from './ports';
import { LiveGame } from './state';
import { BoardView } from './view';

export type DialogName =
  | 'menu'
  | 'resign'
  | 'claimDraw'
  | 'keyHelp'
  | 'look'
  | 'watchLink'
  | 'fairness'
  | 'otherDevice'
  | 'terms'
  | 'mySeat'
  | 'partner'
  | 'claimAbandoned'
  | 'acceptDraw'
  | 'possibleMate';

/** The actions that take effect once both players have sent them. */
type JointAction = 'rematch' | 'pause' | 'resume' | 'allow_help' | 'refuse_help';

/** The kinds of answer to a check. Each is also the tone of its arrows. */
export const WAYS_OUT = ['move', 'block', 'capture'] as const;

export class GameController {
  readonly state: LiveGame;
  readonly view: BoardView;
  readonly notices: Notices;
  readonly help: HelpController;
  readonly sender: MoveSender;
  readonly moves: MoveController<void>;
  readonly pawnPick: PawnPick;
  readonly phrases: Phrases;
  readonly connection: GameConnection;

  readonly dialog = signal<DialogName | undefined>(undefined);
  /** For two who sit face to face: whose own button opened the dialog. */
  readonly dialogSide = signal<Seat | undefined>(undefined);
  /** The animation that covers the board: the hands opening after the pick, or the handshake after an agreed draw. */
  readonly animation = signal<'reveal' | 'handshake' | undefined>(undefined);
  /** Counts takebacks, so that the board can drop its premove at each. */
  readonly takebackCount = signal(0);

  constructor(
    game: Game,
    seats: readonly Seat[],
    private readonly ports: GamePorts,
  ) {
    this.connection = ports.connection;
    this.state = new LiveGame(game, seats);
    this.view = new BoardView(this.state, ports);
    this.notices = new Notices(this.state, ports.output);
    this.help = new HelpController(this.state, this.view, this.notices, ports);
    this.sender = new MoveSender(this.state, this.notices, this.help, ports);
    this.moves = this.sender.moves;
    this.pawnPick = new PawnPick(this.state, ports.commitments, (seat, action) => this.act(seat, action));
    this.phrases = new Phrases(this.state, ports);
    this.updateStorage();
    this.sender.resendStored();
    if (game.details.days) this.catchUp();
  }

  /** The user's move is on the board but not in the game: it awaits the server, or the answer to a warning. */
  private readonly isMovePending = computed(() => this.moves.isSending.value || this.help.warning.value !== undefined);

  readonly boardState = computed<BoardState>(() => {
    const game = this.state.game.value;
    const { standing, details } = game;
    const shownPlies = this.view.shownPlies.value;
    const { fen, turn, check, mate } = boardAfter(game, shownPlies);
    const lastPly = game.plies[shownPlies - 1];
    const isLive = standing.status === 'ongoing' && !isStopped(standing) && this.view.showsLatest.value;
    const seat = this.state.actingSeat.value;
    return {
      fen,
      turn,
      check,
      mate,
      loser: standing.winner && this.view.showsLatest.value ? otherColor(standing.winner) : undefined,
      facing: this.view.facing.value,
      lastMove: lastPly && [lastPly.from, lastPly.to],
      movableColor: (isLive && seat && details.players[seat].color) || undefined,
      ...toBoardMoves(isLive && this.state.movingSeat.value ? standing : undefined),
      chess960: details.chess960,
      isMovePending: this.isMovePending.value,
      control: this.help.control.value,
    };
  });

  readonly marks = computed<Mark[]>(() => {
    const ways = this.notices.showsWaysOut.value && this.state.game.value.standing.ways_out;
    if (ways) return WAYS_OUT.flatMap((tone) => ways[tone].map(({ from, to }) => ({ from, to, tone })));
    return [...this.help.marks.value, ...refusalMarks(this.notices.current.value?.refusal)];
  });

  /** Applies a new state of the game from the server. */
  update(game: Game): void {
    const before = this.state.game.value;
    const { standing } = game;
    const { spoken, notice, sound, wasTakenBack } = describeUpdate(before, game, this.state.seats);
    batch(() => {
      this.state.game.value = game;
      this.updateStorage();
      // A sticker must not wipe out a hint, or the reason for a refusal.
      const steps = standing.seq - before.standing.seq - newPhrases(before, game).length;
      if (notice) this.notices.show({ text: notice });
      else if (steps !== 0) this.notices.clear();
      if (standing.fen !== before.standing.fen || standing.status !== before.standing.status) this.onPositionChanged();
      if (wasTakenBack) this.takebackCount.value++;
      if (standing.hold && !before.standing.hold) this.onHeld();
      if (before.standing.status === 'picking' && game.details.hands?.picked) this.animation.value = 'reveal';
    });
    this.ports.output.announce(joinSentences(...spoken));
    if (sound) this.ports.output.playSound(sound);
    this.phrases.showNewSince(before);
    const isSpectatorLookingBack = this.state.seats.length === 0 && this.view.isLookingBack.value;
    if (standing.next && !before.standing.next && !isSpectatorLookingBack) this.ports.openGame(standing.next);
  }

  /** Sends an action, and resolves to whether it was accepted. If it was not, the reason is shown. */
  async act(seat: Seat | undefined, action: Action): Promise<boolean> {
    if (!seat) {
      this.notices.notify(t.game.onlyWatching);
      return false;
    }
    const refusal = await this.connection.act(seat, action);
    if (refusal) this.notices.showRefusal(refusal, seat);
    return !refusal;
  }

  /** Sends an action from each of this tab's seats, so that on one device it takes effect at once. */
  async actForAllSeats(type: JointAction): Promise<void> {
    const [first, second] = this.state.seats;
    if ((await this.act(first, { type })) && second) await this.act(second, { type });
  }

  choosePhrase(): void {
    if (this.phrases.maySay.value) this.phrases.isChoosing.value = true;
    else this.notices.notify(t.say.nobody);
  }

  say(phrase: Phrase): void {
    this.phrases.isChoosing.value = false;
    void this.act(this.state.seats[0], { type: 'say', phrase });
  }

  /** Here and below, `side` is the seat whose own button was pressed, for two who sit face to face. */
  requestTakeback(side?: Seat): void {
    void this.act(side ?? this.state.takebackSeat.value, { type: 'request_takeback' });
  }

  /** Switches the draw offer for the next move on or off. If the opponent has offered one, asks whether to accept. */
  toggleDrawOffer(side?: Seat): void {
    const { state, notices, sender } = this;
    const seat = side ?? state.actingSeat.value;
    const { standing } = state.game.value;
    const may = seat && standing.may[seat];
    if (!may) {
      notices.notify(t.game.onlyWatching);
    } else if (standing.hold) {
      notices.notify(t.paired.held[standing.hold], side);
    } else if (standing.draw_offer && state.mySeat(otherColor(standing.draw_offer), side)) {
      this.openDialog('acceptDraw', side);
    } else if (seat !== state.actingSeat.value) {
      notices.notify(t.draw.onYourTurn, seat);
    } else if (state.isTooEarlyForDraw(seat)) {
      notices.notify(t.draw.tooEarly);
    } else if (may.offer_draw_in > 0) {
      notices.notify(t.draw.tooSoon(may.offer_draw_in));
    } else {
      sender.isOfferingDraw.value = !sender.isOfferingDraw.value;
      notices.notify(sender.isOfferingDraw.value ? t.draw.willOffer : t.draw.willNotOffer);
    }
  }

  showHint(): Promise<void> {
    this.showLatest();
    return this.help.showHint();
  }

  showWaysOut(): void {
    const ways = this.state.game.value.standing.ways_out;
    if (!ways) {
      this.notices.notify(t.waysOut.notInCheck);
      return;
    }
    this.showLatest();
    this.notices.showsWaysOut.value = true;
    const lists = WAYS_OUT.map((kind) => t.waysOut.summary(t.waysOut.kinds[kind], ways[kind].map(t.move)));
    this.ports.output.announce(lists.join(' '));
  }

  /** Shows the position after `count` plies, unless a move is pending. */
  showPlies(count: number): void {
    if (this.isMovePending.value || !this.view.show(count)) return;
    this.notices.clear();
    this.ports.output.announce(describePly(this.state.game.value.plies[this.view.shownPlies.value - 1]));
  }

  step(by: number): void {
    this.showPlies(this.view.shownPlies.value + by);
  }

  showLatest(): void {
    this.showPlies(Infinity);
  }

  openDialog(name: DialogName, side?: Seat): void {
    this.dialogSide.value = side;
    this.dialog.value = name;
  }

  closeDialog(): void {
    this.dialog.value = undefined;
  }

  endAnimation(): void {
    this.animation.value = undefined;
  }

  /** Reminds the user of a game over days: replays its last move, and shows what was said meanwhile. */
  private catchUp(): void {
    const { output } = this.ports;
    const ply = this.state.game.value.plies.at(-1);
    if (ply) {
      output.announce(t.game.lastMove(describePly(ply)));
      this.view.replayLastMove(() => output.playSound(moveSound(ply)));
    }
    this.phrases.showWhatWasMissed();
  }

  private updateStorage(): void {
    const { details, standing } = this.state.game.value;
    if (standing.next) this.ports.carrySeatsOver(details.id, standing.next);
    this.pawnPick.recordCommitment();
  }

  /** Whatever was open would hide what the coach shows. */
  private onHeld(): void {
    this.closeDialog();
    this.moves.cancelPromotion();
    this.help.dismissWarning();
    this.notices.showsWaysOut.value = false;
    this.phrases.isChoosing.value = false;
  }

  /** Resets whatever belonged to the old position or status. */
  private onPositionChanged(): void {
    const { standing, plies } = this.state.game.value;
    const isOver = isEnding(standing.status);
    this.view.onPositionChanged();
    this.help.dismissWarning();
    // On one device, the next move is the other player's.
    if (isOver || this.state.seats.length === 2) this.sender.isOfferingDraw.value = false;
    if (standing.status === 'agreement') this.animation.value = 'handshake';

    const dialog = this.dialog.value;
    const isAboutPosition = dialog === 'claimDraw' || dialog === 'claimAbandoned' || dialog === 'acceptDraw';
    // In the first moves, the Abort dialog turns into the Resign dialog. Nobody should confirm the wrong one.
    const mayChangeMeaning = dialog === 'resign' && (isOver || plies.length <= 2);
    if (isAboutPosition || mayChangeMeaning) this.closeDialog();
  }
}
