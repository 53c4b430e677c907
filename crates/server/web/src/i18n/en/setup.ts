// The options for a new game.

import type { Color, Seat } from '../../api/protocol';
import { colors, count } from './grammar';

export const setup = {
  title: 'Game options',
  clock: 'Clock',
  noClock: 'No clock',
  custom: 'Custom',
  overDays: 'Over days',
  timeForMove: 'Time for each move',
  daysPerMove: (days: number) => `${count(days, 'day')} a move`,
  withOdds: 'With odds',
  rated: 'Rated',
  timeOdds: (mine: string, opponents: string) => `You have ${mine}, your opponent ${opponents}`,
  minutes: 'Minutes',
  seconds: 'Seconds',
  increment: 'Added each move (s)',
  differentTimes: 'Give each player a different time',
  timeOf: { host: 'Your time', guest: 'Your opponent’s time' } as Record<Seat, string>,
  whoIsWhite: 'Who is White',
  colorChoices: { hands: 'Hidden pawns', white: 'I am White', black: 'I am Black' },
  start: 'Start from',
  startChoices: { usual: 'Standard', chess960: 'Chess960', fen: 'A position' },
  fen: 'Position, as a FEN',
  toMove: (color: Color) => `${colors[color]} to move.`,
  alreadyOver: 'There is nothing left to play in this position.',
  startHere: 'Start here',
  startAndInvite: 'Start and invite',
  names: 'Names, if you like',
  myName: 'Your name',
  otherName: 'Second player on this device',
  fenIs960: 'This is a Chess960 position',
  readAs960: 'Castling follows the rules of Chess960.',
};
