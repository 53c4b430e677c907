// Help against the computer, or against a person who has agreed: hints, warnings, and who controls each square.

import { computed, signal } from '@preact/signals';
import { isTemporary } from '../../api/answer';
import { fetchHelp, fetchPosition } from '../../api/http';
import type { Control, Help, Refused, Risk } from '../../api/protocol';
import type { Mark } from '../../board/chessground';
import { t } from '../../i18n';
import { findMyGame } from '../../storage/my-games';
import { helpOptions } from '../../storage/preferences';
import type { GameController } from './controller';

function explain(why: Refused | undefined): string | undefined {
  if (why?.code === 'in_play') return t.assistance.guarded;
  if (why?.code === 'unreachable') return why.message;
  return why && isTemporary(why) ? t.assistance.unavailable : undefined;
}

export class AssistanceController {
  /** A move that the player has been warned about, and has yet to confirm. */
  readonly warning = signal<Risk | undefined>(undefined);
  private readonly latest = signal<Help | undefined>(undefined);
  /** The position in which a hint was asked for, and whether its move is shown as well as its piece. */
  private readonly hinted = signal<{ fen: string; isWhole: boolean } | undefined>(undefined);
  /** Why the server last gave no help, and for which position. */
  private readonly refused = signal<{ fen: string; why: Refused } | undefined>(undefined);
  private asked: { fen: string; answer: Promise<Help | undefined> } | undefined;

  constructor(private readonly controller: GameController) {}

  readonly isAllowed = computed(
    () => this.controller.game.value.standing.help_allowed && this.controller.seats.length > 0,
  );

  private readonly current = computed(() => {
    const help = this.latest.value;
    const isLive =
      this.isAllowed.value && this.controller.movingSeat.value && this.controller.viewing.value === undefined;
    return isLive && help?.fen === this.controller.game.value.standing.fen ? help : undefined;
  });

  private readonly refusal = computed(() => {
    const refused = this.refused.value;
    const isLive = this.isAllowed.value && this.controller.movingSeat.value;
    return isLive && refused?.fen === this.controller.game.value.standing.fen ? refused.why : undefined;
  });

  /** Why the warnings or the control, though switched on, do not work in this position. */
  readonly unavailableText = computed(() =>
    helpOptions.warnings.value || helpOptions.control.value ? explain(this.refusal.value) : undefined,
  );

  readonly control = computed<Control[] | undefined>(() =>
    helpOptions.control.value ? this.current.value?.control : undefined,
  );

  readonly marks = computed<Mark[]>(() => {
    const [help, hinted, reply] = [this.current.value, this.hinted.value, this.warning.value?.reply];
    if (reply) return [{ from: reply.from, to: reply.to, tone: 'refused' }];
    if (!help?.hint || hinted?.fen !== help.fen) return [];
    return [{ from: help.hint.from, to: hinted.isWhole ? help.hint.to : undefined, tone: 'move' }];
  });

  /** Asks once for each position, if any help is wanted. */
  fetch(): Promise<Help | undefined> {
    const { details, standing } = this.controller.game.value;
    const isWanted = Object.values(helpOptions).some((help) => help.value);
    const movingSeat = this.controller.movingSeat.value;
    if (!isWanted || !this.isAllowed.value || !movingSeat) return Promise.resolve(undefined);
    if (this.asked?.fen === standing.fen) return this.asked.answer;
    const answer = fetchHelp(details.id, findMyGame(details.id)?.tokens[movingSeat]).then((found) => {
      this.refused.value = found.ok ? undefined : { fen: standing.fen, why: found.why };
      if (found.ok) this.latest.value = found.value;
      else this.asked = undefined;
      return found.ok ? found.value : undefined;
    });
    this.asked = { fen: standing.fen, answer };
    return answer;
  }

  /** First the piece, then the move. */
  async hint(): Promise<void> {
    this.controller.step(Number.POSITIVE_INFINITY);
    const help = helpOptions.hints.value ? await this.fetch() : undefined;
    if (!help?.hint) return this.controller.notify(this.whyNoHint());
    const isWhole = this.hinted.value?.fen === help.fen;
    this.hinted.value = { fen: help.fen, isWhole };
    this.controller.notify(
      isWhole ? t.assistance.hintMove(t.move(help.hint)) : t.assistance.hintPiece(help.hint.role, help.hint.from),
    );
  }

  /** Resolves to whether the player has been warned, in which case the move must wait. */
  async warns(move: string, language: string | undefined): Promise<boolean> {
    const help = helpOptions.warnings.value ? await this.fetch() : undefined;
    const uci = help?.risks.length && language ? await this.read(move, language) : move;
    const risk = help?.risks.find((one) => one.move.uci === uci);
    this.warning.value = risk;
    return risk !== undefined;
  }

  private whyNoHint(): string {
    return (helpOptions.hints.value && explain(this.refusal.value)) || t.assistance.noHint;
  }

  private async read(move: string, language: string): Promise<string | undefined> {
    const { details, standing } = this.controller.game.value;
    const answer = await fetchPosition({ fen: standing.fen, chess960: details.chess960, moves: [], move, language });
    return answer.ok ? answer.value.plies[0]?.uci : undefined;
  }
}
