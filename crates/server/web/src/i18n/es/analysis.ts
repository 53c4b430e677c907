// The analysis board and its position editor.

import type { Color, Wing } from '../../api/protocol';
import { sides } from './grammar';

export const analysis = {
  empty: 'Mueve por cualquiera de los dos bandos. Retrocede y haz otra jugada para abrir una variante.',
  engine: 'Motor',
  lines: 'Las mejores líneas del motor',
  off: 'El motor está apagado.',
  thinking: 'Pensando…',
  line: (evaluation: string, moves: string[]) => `${evaluation}: ${moves.join('; ')}`,
  mates: (color: Color, moves: number) => `Las ${sides[color]} dan mate en ${moves}`,
  wins: (color: Color) => `Ganan ${sides[color]}`,
  ahead: (color: Color, pawns: string) => `Las ${sides[color]} tienen ${pawns} de ventaja`,
  equal: 'Igualdad',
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
  intro: 'Elige una pieza y toca sus casillas.',
  pieces: 'Pieza que vas a poner',
  eraser: 'Quitar piezas',
  put: (what: string, square: string) => `${what} en ${square}.`,
  emptied: (square: string) => `${square} queda vacía.`,
  turn: 'Quién juega',
  castling: 'Enroque',
  right: (color: Color, wing: Wing) =>
    `Las ${sides[color]} pueden hacer el enroque ${wing === 'kingside' ? 'corto' : 'largo'}`,
  clear: 'Vaciar',
  reset: 'Reiniciar',
  done: 'Analizar',
};
