// Hints, blunder warnings and square control. A seat has them against the computer, if both players agree,
// or because they were given to it to make the game fair.

import { computed, effect, signal, untracked } from '@preact/signals';
import { isTemporary } from '../../api/answer';
import type { Hints, Refused, RiskyMove, Seat, SquareControl } from '../../api/protocol';
import { type Cancel, poll, RETRY_DELAY_MS } from '../../api/retry';
import type { Mark } from '../../board/chessground';
import { t } from '../../i18n';
import type { MoveInput } from '../../play/move-controller';
import type { Notices } from './notices';
import type { GamePorts, HelpKind } from './ports';
import type { LiveGame } from './state';
import type { BoardView } from './view';

/** The message to show when the server refuses help, or undefined if none is needed. */
function describeRefusal(why: Refused | undefined): string | undefined {
  if (why?.code === 'in_play') return t.help.withheld;
  if (why?.code === 'unreachable') return why.message;
  return why && isTemporary(why) ? t.help.unavailable : undefined;
}

const HELP_KINDS: readonly HelpKind[] = ['hints', 'warnings', 'control'];

export class HelpController {
  /** A risky move that the user has been warned about. Playing it again confirms it. */
  readonly warning = signal<RiskyMove | undefined>(undefined);
  private readonly lastHelp = signal<Hints | undefined>(undefined);
  private readonly lastRefusal = signal<{ fen: string; why: Refused } | undefined>(undefined);
  /** The first hint in a position shows only the piece, and the second shows the move. */
  private readonly lastHint = signal<{ fen: string; showsMove: boolean } | undefined>(undefined);
  private lastRequest: { key: string; withHint: boolean; help: Promise<Hints | undefined> } | undefined;

  constructor(
    private readonly state: LiveGame,
    private readonly view: BoardView,
    private readonly notices: Notices,
    private readonly ports: Pick<GamePorts, 'connection' | 'helpServer' | 'helpOptions' | 'isEngineWithheld'>,
  ) {}

  /** Whether the seat to move, or else this tab's, has any help. */
  readonly isAllowed = computed(() => this.allows('control'));

  /** Whether help that would be on is kept back, because a club game waits. */
  readonly isWithheld = computed(
    () => this.mustWait() && HELP_KINDS.some((kind) => this.isChosen(kind, this.state.actingSeat.value)),
  );

  allows(kind: HelpKind, seat = this.state.actingSeat.value): boolean {
    return this.isInTerms(kind, seat) && !this.mustWait();
  }

  /** A club game has the help that its coach chose. */
  private mustWait(): boolean {
    return this.ports.isEngineWithheld.value && !this.state.game.value.details.paired;
  }

  /** Square control comes with either of the others. */
  private isInTerms(kind: HelpKind, seat: Seat | undefined): boolean {
    const may = seat && this.state.game.value.standing.may[seat];
    return may !== undefined && (kind === 'control' ? may.hints || may.warnings : may[kind]);
  }

  /** Help that a seat was given is among the game's terms, so nobody has to find a switch for it. */
  isGiven(kind: HelpKind, seat = this.state.actingSeat.value): boolean {
    return kind !== 'control' && seat !== undefined && this.state.game.value.details.assists[seat][kind];
  }

  isOn(kind: HelpKind, seat = this.state.actingSeat.value): boolean {
    return this.isChosen(kind, seat) && !this.mustWait();
  }

  private isChosen(kind: HelpKind, seat: Seat | undefined): boolean {
    return this.isGiven(kind, seat) || (this.isInTerms(kind, seat) && this.ports.helpOptions[kind].value);
  }

  /** The position that the user may have help with. Undefined unless help is allowed and it is their turn. */
  private readonly helpableFen = computed(() =>
    this.isAllowed.value && this.state.movingSeat.value ? this.state.game.value.standing.fen : undefined,
  );

  /** The help for the position on the board. */
  private readonly current = computed(() => {
    const help = this.lastHelp.value;
    return help?.fen === this.helpableFen.value && this.view.showsLatest.value ? help : undefined;
  });

  /** Why the server gives no help in the current position. */
  private readonly refusalText = computed(() => {
    const refusal = this.lastRefusal.value;
    return refusal?.fen === this.helpableFen.value ? describeRefusal(refusal?.why) : undefined;
  });

  /** Why warnings or square control are switched on, but do not work in this position. */
  readonly unavailableText = computed(() =>
    this.isOn('warnings') || this.isOn('control') ? this.refusalText.value : undefined,
  );

  readonly control = computed<SquareControl[] | undefined>(() =>
    this.isOn('control') ? this.current.value?.control : undefined,
  );

  /** The reply that a warning is about, or else the hint. */
  readonly marks = computed<Mark[]>(() => {
    const reply = this.warning.value?.reply;
    if (reply) return [{ from: reply.from, to: reply.to, tone: 'refused' }];
    const help = this.current.value;
    const lastHint = this.lastHint.value;
    if (!help?.hint || lastHint?.fen !== help.fen) return [];
    return [{ from: help.hint.from, to: lastHint.showsMove ? help.hint.to : undefined, tone: 'move' }];
  });

  /** Fetches help for each new position, until cancelled. If help fails, says so and retries: the user relies on it. */
  start(): Cancel {
    const stopFetching = effect(() => void this.fetch());
    const stopRetrying = effect(() => {
      const text = this.unavailableText.value;
      return text ? untracked(() => this.reportAndRetry(text)) : undefined;
    });
    return () => {
      stopFetching();
      stopRetrying();
    };
  }

  async showHint(): Promise<void> {
    if (this.state.game.value.details.small_game) return this.notices.notify(t.smallGames.noHints);
    const isWanted = this.isOn('hints');
    const help = isWanted ? await this.fetch({ needsHint: true }) : undefined;
    if (!help?.hint) return this.notices.notify((isWanted && this.refusalText.value) || t.help.noHint);
    const { fen, hint } = help;
    const showsMove = this.lastHint.value?.fen === fen;
    this.lastHint.value = { fen, showsMove };
    this.notices.notify(showsMove ? t.help.hintMove(t.move(hint)) : t.help.hintPiece(hint.role, hint.from));
  }

  /** Resolves to whether a warning is now shown, in which case the move must not be sent. */
  async warnIfRisky(input: MoveInput): Promise<boolean> {
    const help = this.isOn('warnings') ? await this.fetch() : undefined;
    if (!help?.risks.length) return false;
    const uci = await this.toUci(input);
    this.warning.value = help.risks.find((risk) => risk.move.uci === uci);
    return this.warning.value !== undefined;
  }

  dismissWarning(): void {
    this.warning.value = undefined;
  }

  /** Requests help once for each position, if any kind is switched on. A failed request can be repeated. */
  private async fetch({ needsHint = false } = {}): Promise<Hints | undefined> {
    const fen = this.helpableFen.value;
    const seat = this.state.movingSeat.value;
    const isWanted = HELP_KINDS.some((kind) => this.isOn(kind));
    if (!isWanted || !fen || !seat) return undefined;
    // The answer has only the kinds that the seat had when it asked.
    const key = [fen, ...HELP_KINDS.filter((kind) => this.allows(kind))].join();
    if (this.lastRequest?.key === key && (this.lastRequest.withHint || !needsHint)) return this.lastRequest.help;
    // A win with a hint does not move the following level, so that hint is not fetched ahead of its use.
    const { id, bot } = this.state.game.value.details;
    const withHint = needsHint || !bot?.following;
    const help: Promise<Hints | undefined> = this.ports.helpServer.fetchHelp(id, seat, withHint).then((answer) => {
      this.lastRefusal.value = answer.ok ? undefined : { fen, why: answer.why };
      if (!answer.ok) this.lastRequest = undefined;
      // A late answer without the hint must not replace one with it.
      else if (withHint || this.lastRequest?.help === help) this.lastHelp.value = answer.value;
      return answer.ok ? answer.value : undefined;
    });
    this.lastRequest = { key, withHint, help };
    return help;
  }

  private reportAndRetry(text: string): Cancel {
    // A lost connection has its own message.
    if (!this.ports.connection.isLost.value) this.notices.notify(text);
    const cancel = poll({
      firstDelayMs: RETRY_DELAY_MS,
      request: () => this.fetch(),
      nextDelayMs: () => RETRY_DELAY_MS,
    });
    return () => {
      cancel();
      this.notices.withdraw(text);
    };
  }

  /** Only the server can parse a typed move. */
  private async toUci({ move, language }: MoveInput): Promise<string | undefined> {
    if (!language) return move;
    const { details, standing } = this.state.game.value;
    const request = { fen: standing.fen, chess960: details.chess960, moves: [], move, language };
    const answer = await this.ports.helpServer.fetchPosition(request);
    return answer.ok ? answer.value.plies[0]?.uci : undefined;
  }
}
