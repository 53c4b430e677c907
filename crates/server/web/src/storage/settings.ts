// The settings that follow a player to every device. They travel with the player's progress.

import { computed, type ReadonlySignal } from '@preact/signals';
import { progress } from './progress';

export class Setting<T> {
  private readonly key: string;
  private readonly current: ReadonlySignal<T>;

  /** The first choice is the default. It also stands in for a stored value that this version does not know. */
  constructor(
    name: string,
    readonly choices: readonly [T, ...T[]],
  ) {
    this.key = `setting.${name}`;
    this.current = computed(() => choices.find((choice) => choice === progress.read(this.key)) ?? choices[0]);
  }

  get value(): T {
    return this.current.value;
  }

  set value(value: T) {
    progress.update(this.key, () => value);
  }
}

export type BoardColors = 'wood' | 'meadow' | 'sky' | 'slate' | 'contrast';
export type PieceSet = 'classic' | 'friends' | 'bold' | 'counters';

export const boardColors = new Setting<BoardColors>('board', ['wood', 'meadow', 'sky', 'slate', 'contrast']);
export const pieceSet = new Setting<PieceSet>('pieces', ['classic', 'friends', 'bold', 'counters']);
/** Whether there are guides, stars and confetti. It is the default because a child who cannot read could not choose it. */
export const isPlayful = new Setting('playful', [true, false]);
export const isSpeechOn = new Setting('speech', [false, true]);
