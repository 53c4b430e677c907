// Opening a PGN and stepping through its games.

import { count } from './grammar';

export const pgnImport = {
  empty: 'No hay nada que abrir: pega una partida o elige un archivo que tenga alguna.',
  noGamePasted: 'Lo que has pegado no tiene ninguna partida legible, así que no ha cambiado nada.',
  tooLarge: (mebibytes: number) => `Este archivo supera el límite de ${mebibytes} MiB para abrirlo sin guardarlo.`,
  files: (files: number) => count(files, 'archivo'),
};

export const pgn = {
  intro: 'Pega unas jugadas o suelta un archivo, venga de donde venga. El servidor no guarda ninguna copia.',
  paste: 'Jugadas o PGN',
  example: '1. e4 e5 2. Cf3 …',
  open: 'Abrir',
  choose: 'Elegir un archivo',
  opening: 'Leyendo las partidas…',
  reopen: (name: string | undefined) => (name ? `Volver a ${name}` : 'Volver a las partidas pegadas antes'),
  pasted: 'Partidas pegadas',
  summary: (games: number, faults: number) =>
    `${count(games, 'partida')}${faults ? `; ${count(faults, 'no se puede', 'no se pueden')} leer` : ''}.`,
  fault: (file: string | undefined, line: number, column: number, reason: string) =>
    `${file ? `${file}, línea` : 'Línea'} ${line}, columna ${column}: ${reason}`,
  onlyFaults: 'Solo las que no se pueden leer',
  letters: 'Letras de las piezas',
  detect: 'Detectar en cada partida',
  search: 'Buscar jugador, torneo o apertura',
  found: (games: number) => `${count(games, 'partida encontrada', 'partidas encontradas')}.`,
  keep: 'Guardar en mi biblioteca',
  takesLarge: 'Tu biblioteca admite archivos de hasta 1 GiB.',
  onlyTags:
    'Aquí solo se busca en las etiquetas. La biblioteca también encuentra jugadas, posiciones, material y aperturas.',
  keepAndSearch: 'Guardar y buscar en mi biblioteca',
  more: 'Ver más partidas',
  round: (round: string) => `Ronda ${round}`,
  games: 'Partidas de esta lista',
  counter: (game: number, games: number) => `Partida ${game} de ${games}`,
  previousGame: 'Partida anterior',
  nextGame: 'Partida siguiente',
  allGames: 'Todas las partidas',
  noMoves: 'No se hizo ninguna jugada.',
  results: {
    '1-0': 'Ganaron las blancas.',
    '0-1': 'Ganaron las negras.',
    '1/2-1/2': 'La partida terminó en tablas.',
  } as Record<string, string>,
  play: 'Jugar',
  playOn: 'Jugar desde aquí',
  side: 'Tu bando',
};
