// The board and the move list, with their keys and what screen readers say of them.

import type { Color, Role } from '../../api/protocol';
import { colors, count, gendered, list, sides, the } from './grammar';

export const board = {
  label: 'Tablero de ajedrez',
  hint: 'Muévete con las flechas. Enter levanta y suelta una pieza. El signo de interrogación muestra las teclas.',
  square: (square: string, occupant: string | undefined) => (occupant ? `${square}, ${occupant}` : square),
  selected: (label: string) => `${label}, pieza seleccionada`,
  target: (label: string) => `${label}, jugada posible`,
  pickedUp: (what: string, targets: string[]) =>
    targets.length ? `Levantas ${the(what)}. Puede ir a ${list(targets)}.` : `Levantas ${the(what)}.`,
  putBack: 'La pieza vuelve a su casilla.',
  premove: (from: string, to: string) => `Jugada anticipada de ${from} a ${to}. Escape la cancela.`,
  premoveDropped: 'Tu jugada anticipada no era legal y se ha cancelado.',
  promotion: 'Convierte tu peón en',
  controlled: (label: string, white: number, black: number) =>
    `${label}, al alcance de ${count(white, 'blanca')} y ${count(black, 'negra')}`,
  guarded: (label: string, guard: string) => `${label}, casilla vigilada: ${guard}`,
  flip: 'Girar',
  flipTitle: 'Girar el tablero',
  actions: 'Acciones de la partida',
};

export const look = {
  title: 'Tablero y piezas',
  pieces: 'Piezas',
  sets: { classic: 'Clásicas', friends: 'Amigos', bold: 'Nítidas', counters: 'Fichas' },
  board: 'Tablero',
  boards: { wood: 'Madera', meadow: 'Prado', sky: 'Cielo', slate: 'Pizarra', contrast: 'Contraste' },
  playful: 'Animales guía, estrellas y confeti',
};

export const describe = {
  placed: (what: string, square: string) => `${what} en ${square}`,
  rank: (rank: string, pieces: string[]) => `Fila ${rank}: ${list(pieces) || 'vacía'}.`,
  file: (file: string, pieces: string[]) => `Columna ${file}: ${list(pieces) || 'vacía'}.`,
  found: (pieces: string[]) => `Hay: ${list(pieces)}.`,
  notFound: (what: string) => `No hay ${gendered(what, 'ningún', 'ninguna')} ${what} en el tablero.`,
  targets: (square: string, targets: string[]) =>
    targets.length ? `Desde ${square} puedes ir a ${list(targets)}.` : `Ahora no tienes jugadas desde ${square}.`,
  start: 'Esta es la posición inicial.',
  played: (color: Color, what: string) => `${colors[color]}: ${what}.`,
  check: '¡Jaque!',
  checkmate: '¡Jaque mate!',
  noClock: 'Esta partida no tiene reloj.',
  time: (color: Color, minutes: number, seconds: number) =>
    `Las ${sides[color]} tienen ${minutes ? `${count(minutes, 'minuto')} y ` : ''}${count(seconds, 'segundo')}.`,
  longTime: (color: Color, time: string) => `Las ${sides[color]} tienen ${time}.`,
  lowTime: 'Queda poco tiempo.',
};

export const moves = {
  title: 'Jugadas',
  none: 'Aún no hay jugadas',
  label: (number: number, color: Color, what: string) => `${number}, ${sides[color]}: ${what}`,
  check: 'jaque',
  checkmate: 'jaque mate',
  first: 'Posición inicial',
  previous: 'Jugada anterior',
  next: 'Jugada siguiente',
  last: 'Última jugada',
  type: 'Escribir una jugada',
  example: 'Tu jugada, como Cf3',
  send: 'Hacer la jugada escrita',
  drawOffered: 'Tablas ofrecidas',
  passes: 'pasan el turno',
  variation: 'Variante',
  others: (moves: string[]) => `Otras jugadas aquí: ${moves.join('; ')}.`,
  endOfLine: 'La línea termina aquí.',
  glyphs: {
    1: ['!', 'buena jugada'],
    2: ['?', 'error'],
    3: ['!!', 'jugada brillante'],
    4: ['??', 'error grave'],
    5: ['!?', 'jugada interesante'],
    6: ['?!', 'jugada dudosa'],
    7: ['□', 'jugada forzada'],
    8: ['□', 'jugada única'],
    10: ['=', 'igualdad'],
    11: ['=', 'igualdad'],
    12: ['=', 'igualdad'],
    13: ['∞', 'posición poco clara'],
    14: ['+=', 'ligera ventaja blanca'],
    15: ['=+', 'ligera ventaja negra'],
    16: ['±', 'clara ventaja blanca'],
    17: ['∓', 'clara ventaja negra'],
    18: ['+−', 'ventaja decisiva blanca'],
    19: ['−+', 'ventaja decisiva negra'],
    20: ['+−', 'ventaja aplastante blanca'],
    21: ['−+', 'ventaja aplastante negra'],
    22: ['⊙', 'zugzwang'],
    23: ['⊙', 'zugzwang'],
    26: ['○', 'más espacio'],
    27: ['○', 'más espacio'],
    32: ['⟳', 'mejor desarrollo'],
    33: ['⟳', 'mejor desarrollo'],
    36: ['↑', 'iniciativa'],
    37: ['↑', 'iniciativa'],
    40: ['→', 'ataque'],
    41: ['→', 'ataque'],
    44: ['=∞', 'compensación'],
    45: ['=∞', 'compensación'],
    132: ['⇆', 'contrajuego'],
    133: ['⇆', 'contrajuego'],
    138: ['⊕', 'apuros de tiempo'],
    139: ['⊕', 'apuros de tiempo'],
    140: ['∆', 'con una idea'],
    142: ['⌓', 'es mejor'],
    146: ['N', 'novedad'],
  } as Record<number, [string, string]>,
};

export const keyHelp = {
  title: 'Teclas y órdenes escritas',
  tip: 'Escribe «ayuda» para ver las órdenes.',
  onBoard: 'En el tablero',
  boardKeys: [
    ['Flechas', 'Ir de casilla en casilla'],
    ['Enter', 'Levantar una pieza o soltarla'],
    ['Esc', 'Devolver la pieza o cancelar una jugada anticipada'],
    ['R D T A C P', 'Ir a tu siguiente rey, dama, torre, alfil, caballo o peón; con Mayús, a los de tu rival'],
    ['1 – 8', 'Leer esa fila; con Mayús, las columnas de la a a la h'],
    ['0', 'Leer toda la posición'],
    ['V', 'Leer la columna (vertical) en la que estás'],
    ['M', 'Decir adónde puede mover esta pieza'],
  ] as [string, string][],
  gameKeys: [
    ['U', 'Repetir la última jugada'],
    ['H', 'Leer los relojes (la hora)'],
    ['S', 'Decir las salidas del jaque'],
    [', .', 'Retroceder y avanzar por las jugadas'],
    ['I', 'Pedir una pista (idea), si se permite la ayuda'],
    ['G', 'Girar el tablero'],
    ['/', 'Ir al cuadro para escribir jugadas'],
  ] as [string, string][],
  inBox: 'En el cuadro para escribir jugadas',
  typed: [
    ['e4, Cf3, caballo a f3, O-O', 'Hacer una jugada'],
    ['fila 4, columna e', 'Leer una fila o una columna'],
    ['buscar caballo', 'Decir dónde están los caballos'],
    ['posición', 'Leer toda la posición'],
    ['última, tiempo, salidas', 'Repetir la última jugada, leer los relojes, decir las salidas del jaque'],
    ['tablas, reclamar, deshacer, rendirse, pausa, seguir', 'Lo mismo que los botones'],
    ['aceptar, rechazar', 'Responder a una oferta; si hay varias, añade tablas, deshacer, pausa o pista'],
    ['decir, condiciones', 'Enviar una pegatina o una frase; leer las condiciones de la partida'],
    ['tablero', 'Ir al tablero'],
  ] as [string, string][],
  keysTitle: 'Teclas',
  stepKeys: [
    ['← → o , .', 'Retroceder y avanzar'],
    ['↑ ↓ o tecla O', 'Ir a otra jugada en la misma posición'],
    ['Inicio, Fin', 'Ir al principio, o al final de la línea'],
    ['U', 'Repetir la jugada y su comentario'],
    ['G', 'Girar el tablero'],
  ] as [string, string][],
};

export const keys = {
  file: 'v',
  moves: 'm',
  last: 'u',
  time: 'h',
  ways: 's',
  hint: 'i',
  flip: 'g',
  variation: 'o',
  nextError: 'e',
};

export const letters = { king: 'r', queen: 'd', rook: 't', bishop: 'a', knight: 'c', pawn: 'p' } as Record<
  Role,
  string
>;

export const unaided = {
  text: 'El ordenador no ayuda mientras dura tu partida del club.',
  open: 'Ir a mi partida del club',
};
