// The review of a game.

import type { Color } from '../../api/protocol';
import { count, does, inSentence, sides } from './grammar';

export const review = {
  working: 'Mirando cada jugada…',
  progress: 'Progreso de la revisión',
  ready: 'La revisión está lista.',
  backToGame: 'Volver a la partida',
  summary: 'Resumen',
  wins: (color: Color) => `Ganan ${sides[color]}`,
  accuracy: 'Precisión',
  percent: (number: number) => `${number}\u00a0%`,
  accuracyOf: (who: string, percent: string) => `${does(who, 'ha')} jugado con un ${percent} de precisión.`,
  verdicts: {
    inaccuracy: 'Imprecisión',
    mistake: 'Error',
    blunder: 'Error grave',
    missed: 'Ocasión perdida',
    bestMoment: 'Mejor momento',
    best: 'Mejor jugada',
    fine: 'Buena jugada',
  },
  counts: { inaccuracy: 'Imprecisiones', mistake: 'Errores', blunder: 'Errores graves' },
  bestMomentText: 'Era la mejor jugada, por mucho.',
  chance: (color: Color, from: string, to: string) =>
    `La probabilidad de que ganen las ${sides[color]} baja del ${from} al ${to}.`,
  whitesChance: (percent: string) => `Probabilidad de que ganen las blancas: ${percent}.`,
  graph: 'Probabilidad de ganar durante la partida',
  turningPoints: 'Momentos clave',
  noErrors: 'Ningún bando se equivocó.',
  refutation: 'Ver por qué',
  better: 'Mejor',
  betterWas: (move: string) => `Era mejor ${move}.`,
  easier: 'Más fácil',
  easierWas: (move: string) => `También valía, y era más fácil de ver, ${move}.`,
  slips: {
    common: 'Un momento difícil: a este nivel, es probable que muchos también fallen aquí.',
    avoidable: 'Para practicar: a este nivel, es probable que la mayoría lo evite.',
  },
  compareWith: 'Comparar los errores con',
  automatic: 'El nivel de esta partida',
  ratedAbout: (rating: number) => `Jugadores de unos ${rating} puntos`,
  begin: 'Repasar los errores',
  nextError: 'Otro error',
  noMoreErrors: 'No hay más errores después de este.',
  analyse: 'Analizar',
  withheld: 'La mejor jugada queda oculta mientras una partida de este servidor esté en esta posición.',
  retryOf: (who: string, mistakes: number) => `Corregir ${count(mistakes, 'error', 'errores')} de ${inSentence(who)}`,
};
