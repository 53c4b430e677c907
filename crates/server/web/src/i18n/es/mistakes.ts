// Retrying the mistakes that a review found.

import type { Color } from '../../api/protocol';
import { sides } from './grammar';

export const mistakes = {
  counter: (mistake: number, mistakes: number) => `Problema ${mistake} de ${mistakes}`,
  intro: (move: string) => `En la partida se jugó ${move}.`,
  prompt: (color: Color) => `Busca una jugada mejor para las ${sides[color]}.`,
  alsoGood: (move: string) => `Esa también vale. La revisión proponía ${move}.`,
  stronger: 'Hay una jugada más fuerte.',
  sameMove: 'Esa fue la jugada de la partida.',
  show: 'Solución',
  answer: (move: string) => `Juega ${move}. Este problema volverá más adelante.`,
  skip: 'Saltar',
  finish: 'Terminar',
  done: 'No hay problemas pendientes',
  later: (mistakes: number) =>
    mistakes === 1
      ? '1 problema volverá más adelante, a intervalos cada vez más largos.'
      : `${mistakes} problemas volverán más adelante, a intervalos cada vez más largos.`,
  none: 'Revisa una partida, y cada error se convertirá en un problema.',
  now: 'Reintentar ahora',
};
