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
};

export const reading = {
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
  lowTime: 'Queda poco tiempo.',
};

export const help = {
  title: 'Teclas y órdenes escritas',
  offer: 'Escribe «ayuda» para ver las órdenes.',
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
    ['tablero', 'Ir al tablero'],
  ] as [string, string][],
};

export const commands = {
  rank: 'fila',
  file: 'columna',
  position: 'posición',
  find: 'buscar',
  last: 'última',
  time: 'tiempo',
  ways: 'salidas',
  draw: 'tablas',
  claim: 'reclamar',
  takeback: 'deshacer',
  resign: 'rendirse',
  pause: 'pausa',
  resume: 'seguir',
  accept: 'aceptar',
  decline: 'rechazar',
  hint: 'pista',
  flip: 'girar',
  board: 'tablero',
  help: 'ayuda',
};

export const keys = {
  file: 'v',
  moves: 'm',
  last: 'u',
  time: 'h',
  ways: 's',
  hint: 'i',
  flip: 'g',
  aside: 'o',
  fault: 'e',
};

export const letters = { king: 'r', queen: 'd', rook: 't', bishop: 'a', knight: 'c', pawn: 'p' } as Record<
  Role,
  string
>;
