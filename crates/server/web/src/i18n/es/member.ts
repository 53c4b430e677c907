// A member's club screen, and what the coach puts on it.

import type { BoardMode, Brush, Color } from '../../api/protocol';
import { count, sides } from './grammar';

const arrows: Record<Brush, string> = { green: 'verde', red: 'roja', blue: 'azul', yellow: 'amarilla' };
const circles: Record<Brush, string> = { green: 'verde', red: 'rojo', blue: 'azul', yellow: 'amarillo' };

export const member = {
  hello: (name: string) => `¡Hola, ${name}!`,
  waiting: 'Esperando al entrenador',
  opensItself: 'Tu partida se abrirá sola.',
  bye: 'Te toca descansar',
  byeHint: 'En esta ronda no tienes rival.',
  pairing: (board: number, color: Color, opponent: string) =>
    `Tablero ${board}, llevas ${sides[color]} contra ${opponent}`,
  somebody: 'un antiguo miembro',
  modes: {
    two_devices: 'Cada uno juega en su pantalla.',
    one_device: 'Compartes una tableta con tu rival.',
    wood: 'Juegas en un tablero de verdad. Dile el resultado al entrenador.',
  } as Record<BoardMode, string>,
  practice: 'Partida de práctica',
  awaitsResult: 'La partida ha terminado. El entrenador anotará el resultado.',
  adjournedOnWood: 'La partida en el tablero real está aplazada. Anotad la posición. El entrenador dirá cuándo sigue.',
  adjourned: 'La partida está aplazada. El entrenador dirá cuándo sigue.',
  outcomes: {
    won: '¡Has ganado!',
    drawn: 'Han sido tablas.',
    lost: 'Esta vez has perdido.',
    wonByForfeit: 'Has ganado por incomparecencia.',
    lostByForfeit: 'Esta partida cuenta como perdida por incomparecencia.',
  },
  openGame: 'Abrir mi partida',
  seeGame: 'Ver la partida',
  clock: 'Usar como reloj',
  raiseHand: 'Levantar la mano',
  handIsUp: 'Has levantado la mano. El entrenador lo ve.',
  standings: 'Clasificaciones',
  homework: 'Deberes',
  solvedOf: (solved: number, tasks: number) => `${solved} de ${tasks}`,
  meanwhile: 'Mientras esperas',
  stranger: {
    title: 'Esta pantalla es para los miembros del club',
    text: 'No has entrado como uno de ellos, o el club ya no existe.',
    link: 'Mis clubes',
  },
};

export const cover = {
  eyesOnMe: '¡Miradme!',
  board: 'El tablero del entrenador',
  putAway: 'Ocultar',
  over: 'Ya tienes tu pantalla otra vez.',
  notice: 'Del club',
  calls: {
    game: 'Te espera tu partida del club',
    coach: 'El entrenador pide atención',
    board: 'El entrenador muestra un tablero',
    lesson: 'El entrenador ha enviado una lección',
  },
  open: 'Abrir',
  look: 'Ver',
  calledOff: 'El entrenador ha anulado tu partida',
  practiceOver: 'La práctica ha terminado',
  ok: 'Vale',
  newPosition: 'El entrenador muestra una posición.',
  toMove: (color: Color) => `Juegan las ${sides[color]}.`,
  lastMove: (move: string) => `Última jugada: ${move}.`,
  takenBack: (move: string) => `Jugada deshecha: ${move}.`,
  arrow: (brush: Brush, from: string, to: string) => `Flecha ${arrows[brush]} de ${from} a ${to}.`,
  circle: (brush: Brush, square: string) => `Círculo ${circles[brush]} en ${square}.`,
  repeat: 'Leer la posición, las flechas y la pregunta',
};

export const ask = {
  question: (color: Color) => `¿Qué deben jugar las ${sides[color]}?`,
  how: 'Haz una jugada en el tablero, o escríbela.',
  yourAnswer: (move: string) => `Tu respuesta: ${move}.`,
  mayChange: 'Para cambiarla, haz otra jugada.',
  yours: 'tu jugada',
  answers: 'Lo que ha jugado la clase',
  noAnswers: 'Nadie ha respondido.',
  count: (move: string, answers: number) => `${move}: ${count(answers, 'respuesta')}`,
};
