// Sounds and screen-reader announcements. Controllers are given an `Output`, so that they run without a browser.

import type { Move } from '../api/protocol';
import type { Sound } from '../ui/sound';

export interface Output {
  /** Sends the text to screen readers. */
  announce(text: string): void;
  playSound(sound: Sound): void;
  /** Plays the sound of a move or of a capture. */
  playMove(move: Move | null | undefined): void;
}
