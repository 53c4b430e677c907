// The options for a new game.

import type { Color, Seat } from '../../api/protocol';
import { count, sides } from './grammar';

export const setup = {
  title: 'Opciones de partida',
  clock: 'Reloj',
  noClock: 'Sin reloj',
  custom: 'A medida',
  overDays: 'Por días',
  timeForMove: 'Tiempo para cada jugada',
  daysPerMove: (days: number) => `${count(days, 'día')} por jugada`,
  withOdds: 'Con ventaja',
  rated: 'Puntuada',
  timeOdds: (mine: string, opponents: string) => `Tú tienes ${mine}, tu rival ${opponents}`,
  minutes: 'Minutos',
  seconds: 'Segundos',
  increment: 'Extra por jugada (s)',
  differentTimes: 'Dar un tiempo distinto a cada uno',
  timeOf: { host: 'Tu tiempo', guest: 'El tiempo de tu rival' } as Record<Seat, string>,
  whoIsWhite: 'Quién lleva las blancas',
  colorChoices: { hands: 'Peón escondido', white: 'Yo, blancas', black: 'Yo, negras' },
  start: 'Posición inicial',
  startChoices: { usual: 'Normal', chess960: 'Chess960', fen: 'Otra' },
  fen: 'Posición, en FEN',
  toMove: (color: Color) => `Juegan las ${sides[color]}.`,
  alreadyOver: 'En esta posición ya no queda nada por jugar.',
  startHere: 'Empezar aquí',
  startAndInvite: 'Empezar e invitar',
  names: 'Nombres, si quieres',
  myName: 'Tu nombre',
  otherName: 'Segundo jugador en este dispositivo',
  fenIs960: 'Es una posición de Chess960',
  readAs960: 'El enroque sigue las reglas de Chess960.',
};
