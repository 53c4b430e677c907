// The messages that any screen may need.

import { count } from './grammar';

export { colors, list, move, piece, roles } from './grammar';

export const product = 'Touchmove';
export const close = 'Cerrar';
export const cancel = 'Cancelar';
export const loading = 'Un momento…';
export const details = 'Detalles';
export const goHome = 'Inicio y mis partidas';
export const downloadPgn = 'Descargar PGN';
export const dropPgn = 'Suelta aquí el PGN';
export const pageTitle = (state: string) => `${state} · Touchmove`;
export const versus = (first: string, second: string) => `${first} – ${second}`;
export const moveCount = (moves: number) => count(moves, 'jugada');
export const reviewOf = (game: string) => `Revisión de ${game}`;
export const mistakesDue = (mistakes: number) => `${count(mistakes, 'problema')} de tus revisiones`;

export const titles = {
  smallGames: 'Minijuegos',
  game: 'Partida de ajedrez',
  computer: 'Jugar contra la máquina',
  learn: 'Aprende a jugar',
  puzzles: 'Problemas',
  library: 'Biblioteca',
  pgn: 'Abrir un PGN',
  analysis: 'Tablero de análisis',
  mistakes: 'Corrige tus errores',
  review: 'Revisar',
  rules: 'Las reglas en una página',
};

export const playing = {
  who: '¿Quién juega?',
  notMe: 'No soy yo',
  profile: (name: string) => `Juega ${name}. Abrir el perfil`,
  signIn: 'Entrar',
};

export const settings = {
  sound: 'Sonido',
  dark: 'Tema oscuro',
  language: 'Idioma',
};

export const connection = {
  unreachable: 'El servidor no responde. Revisa la conexión e inténtalo de nuevo.',
  lost: 'Sin conexión con el servidor. Reintentando…',
  lostWithMove: 'Sin conexión con el servidor. Tu jugada se enviará en cuanto vuelva.',
  back: 'Ya hay conexión.',
  stalled: 'El servidor no puede guardar ahora. Tu jugada queda aquí y se reenviará hasta que pueda.',
  clocksStopped: 'El servidor no puede guardar ahora. Los relojes están parados.',
  clocksUnknown: 'Los relojes muestran el último tiempo que dio el servidor.',
};
