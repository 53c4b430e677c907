import type { Color, Wing } from '../../api/protocol';
import { count, does, player, sides } from './grammar';

export const review = {
  button: 'Revisar',
  of: (game: string) => `Revisión de ${game}`,
  working: 'Mirando cada jugada…',
  progress: 'Progreso de la revisión',
  ready: 'La revisión está lista.',
  backToGame: 'Volver a la partida',
  summary: 'Resumen',
  accuracy: 'Precisión',
  percent: (number: number) => `${number}\u00a0%`,
  accuracyOf: (who: string, percent: string) => `${does(who, 'ha')} jugado con un ${percent} de precisión.`,
  verdicts: {
    inaccuracy: 'Imprecisión',
    mistake: 'Error',
    blunder: 'Error grave',
    missed: 'Ocasión perdida',
    star: 'Mejor momento',
    best: 'Mejor jugada',
    fine: 'Buena jugada',
  },
  tallies: { inaccuracy: 'Imprecisiones', mistake: 'Errores', blunder: 'Errores graves' },
  praise: 'Era la mejor jugada, por mucho.',
  chance: (color: Color, from: string, to: string) =>
    `La probabilidad de que ganen las ${sides[color]} baja del ${from} al ${to}.`,
  whitesChance: (percent: string) => `Probabilidad de que ganen las blancas: ${percent}.`,
  graph: 'Probabilidad de ganar durante la partida',
  turningPoints: 'Momentos clave',
  flawless: 'Ningún bando se equivocó.',
  proof: 'Ver por qué',
  better: 'Mejor',
  betterWas: (move: string) => `Era mejor ${move}.`,
  begin: 'Repasar los errores',
  nextFault: 'Otro error',
  noMoreFaults: 'No hay más errores después de este.',
  analyse: 'Analizar',
  withheld: 'La mejor jugada queda oculta mientras una partida de este servidor esté en esta posición.',
  retryOf: (who: string, mistakes: number) => `Corregir ${count(mistakes, 'error', 'errores')} de ${player(who)}`,
};

export const retry = {
  title: 'Corrige tus errores',
  waiting: (mistakes: number) => `${count(mistakes, 'problema')} de tus revisiones`,
  place: (mistake: number, mistakes: number) => `Problema ${mistake} de ${mistakes}`,
  say: (move: string) => `En la partida se jugó ${move}.`,
  ask: (color: Color) => `Busca una jugada mejor para las ${sides[color]}.`,
  holds: (move: string) => `Esa también vale. La revisión proponía ${move}.`,
  stronger: 'Hay una jugada más fuerte.',
  sameMove: 'Esa fue la jugada de la partida.',
  show: 'Solución',
  answer: (move: string) => `Juega ${move}. Este problema volverá más adelante.`,
  skip: 'Saltar',
  finish: 'Terminar',
  done: 'No hay problemas pendientes',
  later: (mistakes: number) =>
    mistakes === 1
      ? '1 problema volverá más adelante, hasta que lo resuelvas al primer intento.'
      : `${mistakes} problemas volverán más adelante, hasta que los resuelvas al primer intento.`,
  none: 'Revisa una partida, y cada error se convertirá en un problema.',
  now: 'Reintentar ahora',
};

export const analysis = {
  title: 'Tablero de análisis',
  hint: 'Pon una posición, prueba jugadas, mira las mejores líneas',
  empty: 'Mueve por cualquiera de los dos bandos. Retrocede y haz otra jugada para abrir una variante.',
  engine: 'Motor',
  lines: 'Las mejores líneas del motor',
  off: 'El motor está apagado.',
  thinking: 'Pensando…',
  line: (evaluation: string, moves: string[]) => `${evaluation}: ${moves.join('; ')}`,
  mates: (color: Color, moves: number) => `Las ${sides[color]} dan mate en ${moves}`,
  ahead: (color: Color, pawns: string) => `Las ${sides[color]} tienen ${pawns} de ventaja`,
  level: 'Igualdad',
  over: { checkmate: 'Jaque mate.', stalemate: 'Rey ahogado.', drawn: 'Aquí la partida es tablas.' },
  remove: 'Borrar',
  removeTitle: 'Borrar esta jugada y las siguientes',
  undo: 'Deshacer',
  undoTitle: 'Recuperar el tablero de antes de colocar, borrar o traer otra partida',
  nothingToUndo: 'No hay nada que deshacer.',
  setUp: 'Colocar',
};

export const editor = {
  title: 'Colocar las piezas',
  lead: 'Elige una pieza y toca sus casillas.',
  pieces: 'Pieza que vas a poner',
  eraser: 'Quitar piezas',
  put: (what: string, square: string) => `${what} en ${square}.`,
  emptied: (square: string) => `${square} queda vacía.`,
  turn: 'Quién juega',
  castling: 'Enroque',
  right: (color: Color, wing: Wing) =>
    `Las ${sides[color]} pueden hacer el enroque ${wing === 'kingside' ? 'corto' : 'largo'}`,
  clear: 'Vaciar',
  usual: 'Reiniciar',
  done: 'Analizar',
};
