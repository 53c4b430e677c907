// Who plays a game, and how it stands.

import type { Color, Seat } from '../../api/protocol';
import { colors, list } from './grammar';

export const players = {
  you: 'You',
  opponent: 'Opponent',
  doubleOf: (name: string) => `Double of ${name}`,
  numbered: { host: 'Player 1', guest: 'Player 2' } as Record<Seat, string>,
  plays: (color: Color) => `playing ${colors[color]}`,
  score: (score: string) => `Score in the series: ${score}`,
  captured: (pieces: string[]) => `Captured: ${list(pieces)}`,
  clock: (who: string) => `Clock: ${who}`,
  /** Each level's name and description. The English ones come from the server. */
  levels: [] as [string, string][],
};

export const status = {
  waiting: 'Waiting for a second player…',
  picking: 'Who is White?',
  yourMove: 'Your move',
  toMove: (who: string) => `${who} to move`,
  thinking: (who: string) => `${who} is thinking…`,
  botFailed: 'The engine gave no move',
  paused: 'Paused',
  adjourned: 'Adjourned',
  youWin: 'You win!',
  wins: (who: string) => `${who} wins`,
  draw: 'Draw',
  aborted: 'Game aborted',
};
