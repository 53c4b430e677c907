// Who plays a game, and how it stands.

import type { Color, Seat } from '../../api/protocol';
import { conjugate, does, inSentence, list, opponent, sides } from './grammar';

export const players = {
  you: 'Tú',
  opponent,
  doubleOf: (name: string) => `Doble de ${name}`,
  numbered: { host: 'Jugador 1', guest: 'Jugador 2' } as Record<Seat, string>,
  plays: (color: Color) => `con ${sides[color]}`,
  score: (score: string) => `Puntos en la serie: ${score}`,
  captured: (pieces: string[]) => `Capturas: ${list(pieces)}`,
  clock: (who: string) => `Reloj: ${who}`,
  levels: [
    ['Caracol', 'Va de paseo, y te deja ganar. Para tus primeras partidas.'],
    ['Pollito', 'Acaba de aprender a mover, y te regala piezas.'],
    ['Ratón', 'Se come lo que ve, y casi nunca piensa en tu respuesta.'],
    ['Rana', 'Saca sus piezas a saltos, y todavía pierde bastantes.'],
    ['Conejo', 'Ve las amenazas más claras; las demás se le escapan.'],
    ['Cabra', 'Ve casi todas las amenazas, si no vienen de lejos.'],
    ['Nutria', 'Cuida sus piezas, pero cae en ataques dobles y clavadas.'],
    ['Tejón', 'Juega sólido, pero a veces no ve una táctica de dos jugadas.'],
    ['Zorro', 'Un jugador de club: no perdona una pieza suelta.'],
    ['Búho', 'Un fuerte jugador de club, con pocos despistes.'],
    ['Lince', 'Un experto: le basta una pequeña ventaja para ganar.'],
    ['Lobo', 'Rara vez falla. Solo una idea profunda lo sorprende.'],
    ['Oso', 'Calcula variantes largas, y se le escapa muy poco.'],
    ['Tigre', 'Calcula como un gran maestro.'],
    ['Dragón', 'Fuerza máxima. No se le escapa nada.'],
  ] as [string, string][],
};

export const status = {
  waiting: 'Esperando al segundo jugador…',
  picking: '¿Quién lleva las blancas?',
  yourMove: 'Te toca',
  toMove: (who: string) => `${conjugate(who, 'Juega')} ${inSentence(who)}`,
  thinking: (who: string) => `${does(who, 'está')} pensando…`,
  botFailed: 'El motor no ha jugado',
  paused: 'En pausa',
  adjourned: 'Aplazada',
  youWin: '¡Has ganado!',
  wins: (who: string) => `${conjugate(who, 'Gana')} ${inSentence(who)}`,
  draw: 'Tablas',
  aborted: 'Partida anulada',
};
