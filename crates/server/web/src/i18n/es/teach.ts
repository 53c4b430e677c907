// The coach's teaching board.

import type { BoardMode, Color } from '../../api/protocol';
import { count, sides } from './grammar';

export const teach = {
  tools: 'Herramientas del tablero',
  line: 'Las jugadas de este tablero',
  empty: 'Mueve por cualquiera de los dos bandos. Arrastra con el botón derecho para dibujar.',
  resetTitle: 'Volver a empezar desde la posición inicial',
  usePosition: 'Usar',
  class: 'La clase',
  states: {
    private: 'Solo tú ves este tablero',
    live: 'Las tabletas te siguen',
    detached: 'Las tabletas muestran otro tablero',
  },
  here: (members: number) => count(members, 'presente'),
  show: 'Mostrar en las tabletas',
  stop: 'Terminar',
  prepare: 'Preparar otra posición en privado',
  rejoin: 'Ir al tablero de las tabletas',
  ask: 'Pedir una jugada',
  reveal: 'Revelar',
  answered: (answers: number, members: number) =>
    `${answers === 1 ? 'Ha' : 'Han'} respondido ${answers} de ${members}.`,
  revealed: 'La clase ve el recuento.',
  sendLesson: 'Enviar una lección',
  lessonHint: 'Se abre en todas las tabletas. Las partidas quedan en pausa hasta que las reanudes.',
  playItOut: 'Jugar la posición',
  against: 'Contra quién',
  opponents: { computer: 'El ordenador', pairs: 'Entre sí, por parejas' },
  everybodyPlays: (color: Color) => `Todos juegan con ${sides[color]}.`,
  on: 'Cada pareja juega en',
  modes: { two_devices: 'Dos dispositivos', one_device: 'Un dispositivo', wood: 'Un tablero de verdad' } as Record<
    BoardMode,
    string
  >,
  level: 'Nivel del ordenador',
  levelForOdd: 'Nivel para quien quede sin pareja',
  whoPlays: (players: number) => count(players, 'jugador', 'jugadores'),
  adjourns: 'Las partidas en curso se aplazan.',
  start: 'Empezar las partidas',
};
