// Which position of the game the board shows, and from which side.

import { computed, signal } from '@preact/signals';
import { otherColor, otherSeat, seatForColor } from '../../api/game';
import type { Color, Seat } from '../../api/protocol';
import type { GamePorts } from './ports';
import type { LiveGame } from './state';

/** How long the position before the last move is shown, when that move is replayed. */
export const REPLAY_DELAY_MS = 700;

export class BoardView {
  /** The number of plies to show while the user looks back. Undefined while the board follows the game. */
  private readonly pinnedPlies = signal<number | undefined>(undefined);
  private readonly isFlipped = signal(false);
  private readonly isReplaying = signal(false);

  constructor(
    private readonly state: LiveGame,
    private readonly settings: Pick<GamePorts, 'autoFlipBoard' | 'faceToFace'>,
  ) {}

  readonly isLookingBack = computed(() => this.pinnedPlies.value !== undefined);

  readonly shownPlies = computed(
    () => this.pinnedPlies.value ?? this.state.game.value.plies.length - Number(this.isReplaying.value),
  );

  readonly showsLatest = computed(() => this.shownPlies.value === this.state.game.value.plies.length);

  private readonly isFaceToFace = computed(() => this.state.seats.length === 2 && this.settings.faceToFace.value);

  /** The colour at the bottom of the board. Two who sit face to face keep their places when the colours change. */
  readonly facing = computed<Color>(() => {
    const { game, seats, actingSeat } = this.state;
    const followsSeat = seats.length === 1 || (seats.length === 2 && this.settings.autoFlipBoard.value);
    const seat = this.isFaceToFace.value ? 'host' : followsSeat && actingSeat.value;
    const color = (seat && game.value.details.players[seat].color) || 'white';
    return this.isFlipped.value ? otherColor(color) : color;
  });

  /** The seat at the bottom of the board. */
  readonly nearSeat = computed<Seat>(
    () => seatForColor(this.state.game.value.details, this.facing.value) ?? this.state.seats[0] ?? 'host',
  );

  /** The seat of a player who sits across the device, and so sees the screen upside down. */
  readonly turnedSeat = computed(() => (this.isFaceToFace.value ? otherSeat(this.nearSeat.value) : undefined));

  /** Takes the last move back on the board for a moment, so that it is seen being played. */
  replayLastMove(onPlayed: () => void): void {
    this.isReplaying.value = true;
    setTimeout(() => {
      if (!this.isReplaying.value) return;
      this.isReplaying.value = false;
      onPlayed();
    }, REPLAY_DELAY_MS);
  }

  /** Shows the position after `count` plies, or the nearest that exists. Returns whether the board changed. */
  show(count: number): boolean {
    const total = this.state.game.value.plies.length;
    const shown = Math.min(Math.max(count, 0), total);
    if (shown === this.shownPlies.value) return false;
    this.isReplaying.value = false;
    this.pinnedPlies.value = shown < total ? shown : undefined;
    return true;
  }

  /** Returns a player to the current position. A spectator keeps looking back, unless that ply was taken back. */
  onPositionChanged(): void {
    const { game, seats } = this.state;
    this.isReplaying.value = false;
    if (seats.length > 0 || this.shownPlies.value >= game.value.plies.length) this.pinnedPlies.value = undefined;
  }

  flip(): void {
    this.isFlipped.value = !this.isFlipped.value;
  }
}
