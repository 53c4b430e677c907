// Stickers and set phrases: what each seat has just said, and when that goes out of sight again.

import { computed, signal } from '@preact/signals';
import { type Game, neverBegan, SEATS } from '../../api/game';
import type { Phrase, Said, Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { isYou, seatLabel } from '../../play/status-text';
import type { GamePorts } from './ports';
import type { LiveGame } from './state';

export const PHRASE_DURATION_MS = 7000;

/** The words of a phrase or the name of a sticker, in the reader's language. */
export const phraseText = (phrase: Phrase): string => ({ ...t.stickers, ...t.phrases })[phrase];

export const newPhrases = (before: Game, after: Game): [Seat, Said][] =>
  SEATS.flatMap((seat) => {
    const said = after.standing.said[seat];
    return said && said.seq !== before.standing.said[seat]?.seq ? [[seat, said]] : [];
  });

export class Phrases {
  readonly isChoosing = signal(false);
  private readonly latest = signal<Partial<Record<Seat, Said>>>({});

  constructor(
    private readonly state: LiveGame,
    private readonly ports: Pick<GamePorts, 'output' | 'mutesPhrases'>,
  ) {}

  /** There is nobody to tell on one device, against the computer, or before the guest has come. */
  readonly maySay = computed(() => {
    const { details, standing } = this.state.game.value;
    const hasGuest = standing.status !== 'waiting' && !neverBegan(details, standing);
    return this.state.seats.length === 1 && !details.bot && hasGuest && !standing.next;
  });

  /** What to show beside a seat. */
  shown(seat: Seat): Phrase | undefined {
    const said = this.latest.value[seat];
    return said && !this.isMuted(seat) && !this.isAnswered(seat, said) ? said.phrase : undefined;
  }

  /** In a game over days, the player was probably elsewhere when it was said. */
  showWhatWasMissed(): void {
    for (const seat of SEATS) {
      const said = this.state.game.value.standing.said[seat];
      if (said && this.waitsForReader(seat) && !this.isAnswered(seat, said)) this.show(seat, said);
    }
  }

  showNewSince(before: Game): void {
    for (const [seat, said] of newPhrases(before, this.state.game.value)) this.show(seat, said);
  }

  private show(seat: Seat, said: Said): void {
    if (this.isMuted(seat)) return;
    const { seats, game } = this.state;
    this.latest.value = { ...this.latest.value, [seat]: said };
    const speaker = isYou(seats, seat) ? t.players.you : seatLabel(game.value.details, seats, seat);
    this.ports.output.announce(t.say.said(speaker, phraseText(said.phrase)));
    if (this.waitsForReader(seat)) return;
    setTimeout(() => {
      if (this.latest.value[seat] === said) this.latest.value = { ...this.latest.value, [seat]: undefined };
    }, PHRASE_DURATION_MS);
  }

  private isMuted(seat: Seat): boolean {
    return this.ports.mutesPhrases.value && !this.state.seats.includes(seat);
  }

  /** In a game over days, the opponent's phrase stays until the player has moved. */
  private waitsForReader(seat: Seat): boolean {
    const { seats, game } = this.state;
    return game.value.details.days !== null && seats.length === 1 && !seats.includes(seat);
  }

  private isAnswered(seat: Seat, said: Said): boolean {
    const laterPlies = this.state.game.value.plies.slice(said.ply);
    return this.waitsForReader(seat) && laterPlies.some(({ color }) => this.state.mySeat(color));
  }
}
