// The options for a new game, and the request that they make.

import type { ColorChoice, NewGame, TimeControl } from '../../api/protocol';

export interface Setup {
  clock: TimeControl | null;
  isCustomClock: boolean;
  guestClock: TimeControl | null;
  /** The days for each move. `clock` is then null. */
  days?: number;
  color: ColorChoice;
  start: 'usual' | 'chess960' | 'fen';
  fen: string;
  /** Whether the user marked the FEN as Chess960. The server also detects some unmarked ones. */
  isFen960: boolean;
  guestName: string;
}

export function toNewGame({ clock, guestClock, days, color, start, fen, isFen960 }: Setup): NewGame {
  return {
    color,
    clock: days ? { days } : (clock ?? undefined),
    guest_clock: (clock && guestClock) ?? undefined,
    chess960: start === 'chess960' || (start === 'fen' && isFen960),
    fen: start === 'fen' ? fen : undefined,
  };
}
