// The options for a new game.

import type { Color, Seat } from '../../api/protocol';
import { colors, count } from './grammar';

export const setup = {
  title: 'Spieloptionen',
  clock: 'Uhr',
  noClock: 'Ohne Uhr',
  custom: 'Eigene',
  overDays: 'Über mehrere Tage',
  timeForMove: 'Zeit für jeden Zug',
  daysPerMove: (days: number) => `${count(days, 'Tag', 'Tage')} pro Zug`,
  withOdds: 'Mit Vorgabe',
  rated: 'Gewertet',
  timeOdds: (mine: string, opponents: string) => `Du hast ${mine}, dein Gegner ${opponents}`,
  minutes: 'Minuten',
  seconds: 'Sekunden',
  increment: 'Pro Zug dazu (s)',
  differentTimes: 'Unterschiedliche Bedenkzeiten',
  timeOf: { host: 'Deine Zeit', guest: 'Zeit deines Gegners' } as Record<Seat, string>,
  whoIsWhite: 'Wer hat Weiß?',
  colorChoices: { hands: 'Auslosen', white: 'Ich: Weiß', black: 'Ich: Schwarz' },
  start: 'Aufstellung',
  startChoices: { usual: 'Normal', chess960: 'Chess960', fen: 'Eigene' },
  fen: 'Stellung als FEN',
  toMove: (color: Color) => `${colors[color]} ist am Zug.`,
  alreadyOver: 'In dieser Stellung ist die Partie schon zu Ende.',
  startHere: 'Hier spielen',
  startAndInvite: 'Starten und einladen',
  names: 'Namen, wenn ihr mögt',
  myName: 'Dein Name',
  otherName: 'Zweite Person an diesem Gerät',
  fenIs960: 'Das ist eine Chess960-Stellung',
  readAs960: 'Rochiert wird nach den Regeln von Chess960.',
};
