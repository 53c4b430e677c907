// Which position of the game the board shows, and from which side.

import { computed, signal } from '@preact/signals';
import { otherColor } from '../../api/game';
import type { Color } from '../../api/protocol';
import type { Setting } from './ports';
import type { LiveGame } from './state';

export class BoardView {
  /** The number of plies to show while the user looks back. Undefined while the board follows the game. */
  private readonly pinnedPlies = signal<number | undefined>(undefined);
  private readonly isFlipped = signal(false);

  constructor(
    private readonly state: LiveGame,
    private readonly autoFlipBoard: Setting,
  ) {}

  readonly isLookingBack = computed(() => this.pinnedPlies.value !== undefined);

  readonly shownPlies = computed(() => this.pinnedPlies.value ?? this.state.game.value.plies.length);

  /** The colour at the bottom of the board. */
  readonly facing = computed<Color>(() => {
    const { game, seats, actingSeat } = this.state;
    const followsSeat = seats.length === 1 || (seats.length === 2 && this.autoFlipBoard.value);
    const seat = followsSeat ? actingSeat.value : undefined;
    const color = (seat && game.value.details.players[seat].color) ?? 'white';
    return this.isFlipped.value ? otherColor(color) : color;
  });

  /** Shows the position after `count` plies, or the nearest that exists. Returns whether the board changed. */
  show(count: number): boolean {
    const total = this.state.game.value.plies.length;
    const shown = Math.min(Math.max(count, 0), total);
    if (shown === this.shownPlies.value) return false;
    this.pinnedPlies.value = shown < total ? shown : undefined;
    return true;
  }

  /** Returns a player to the current position. A spectator keeps looking back, unless that ply was taken back. */
  onPositionChanged(): void {
    const { game, seats } = this.state;
    if (seats.length > 0 || this.shownPlies.value >= game.value.plies.length) this.pinnedPlies.value = undefined;
  }

  flip(): void {
    this.isFlipped.value = !this.isFlipped.value;
  }
}
