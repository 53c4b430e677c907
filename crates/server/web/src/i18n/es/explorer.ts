// The explorer, and the names of collections and filters, which the library's screens share with it.

import type { Color } from '../../api/protocol';
import { sides } from './grammar';

export const collectionKinds = { played: 'Mis partidas', analysis: 'Mis análisis', host: 'Partidas de este servidor' };

export const filters = {
  title: (inUse: number) => (inUse ? `Filtros (${inUse})` : 'Filtros'),
  clear: 'Quitar los filtros',
  collection: 'Colección',
  allCollections: 'Todas las colecciones',
  player: 'Jugador',
  color: 'Juega con',
  myColor: 'Mi color',
  anyColor: 'Ambos colores',
  since: 'Desde la fecha',
  until: 'Hasta la fecha',
  dateExample: 'AAAA-MM-DD',
  min_rating: 'Puntuación mínima',
  max_rating: 'Puntuación máxima',
};

export const explorer = {
  title: 'Explorador',
  caption: (turn: Color) => `Jugadas hechas aquí. Los puntos son el porcentaje que lograron las ${sides[turn]}.`,
  move: 'Jugada',
  games: 'Partidas',
  share: 'Porcentaje de las partidas',
  results: 'Resultados',
  score: 'Puntos',
  all: 'Todas',
  shares: (white: string, draws: string, black: string) =>
    `Ganan blancas ${white}, tablas ${draws}, ganan negras ${black}`,
  bestGames: 'Las partidas de mayor puntuación con esta posición',
  allGames: (games: number) => `Las ${games.toLocaleString('es')} partidas`,
  noGames: 'Ninguna partida de tu biblioteca llega a esta posición.',
  noFilteredGames: 'Ninguna partida que cumpla los filtros llega a esta posición.',
  emptyLibrary: 'El explorador muestra lo que se jugó en las partidas de tu biblioteca, que aún está vacía.',
  importGames: 'Importar partidas',
  signedOut: 'Entra para explorar tu biblioteca.',
  inPlay: 'El explorador está cerrado aquí, porque esta posición es de una partida en juego.',
  inClubGame: 'El explorador está cerrado mientras dure tu partida del club.',
};
