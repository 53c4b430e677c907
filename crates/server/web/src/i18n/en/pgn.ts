// Opening a PGN and stepping through its games.

import { count } from './grammar';

export const pgnImport = {
  empty: 'There is nothing to open: paste a game, or choose a file that has one.',
  noGamePasted: 'What you pasted has no game that can be read, so nothing has changed.',
  tooLarge: (mebibytes: number) =>
    `This file is over the limit of ${mebibytes} MiB for opening one without keeping it.`,
  files: (files: number) => count(files, 'file'),
};

export const pgn = {
  intro: 'Paste some moves or drop a file, however it was saved. The server keeps no copy of it.',
  paste: 'Moves or PGN',
  example: '1. e4 e5 2. Nf3 …',
  open: 'Open',
  choose: 'Choose a file',
  opening: 'Reading the games…',
  reopen: (name: string | undefined) => (name ? `Go back to ${name}` : 'Go back to the games pasted before'),
  pasted: 'Pasted games',
  summary: (games: number, faults: number) =>
    `${count(games, 'game')}${faults ? `, of which ${faults} cannot be read` : ''}.`,
  fault: (file: string | undefined, line: number, column: number, reason: string) =>
    `${file ? `${file}, line` : 'Line'} ${line}, column ${column}: ${reason}`,
  onlyFaults: 'Only those that cannot be read',
  letters: 'Piece letters',
  detect: 'Find out for each game',
  search: 'Find a player, event or opening',
  found: (games: number) => `${count(games, 'game')} found.`,
  keep: 'Keep in my library',
  takesLarge: 'Your library takes files of up to 1 GiB.',
  onlyTags: 'This box looks at the tags only. The library also finds moves, positions, material and openings.',
  keepAndSearch: 'Keep it and search in my library',
  more: 'Show more games',
  round: (round: string) => `Round ${round}`,
  games: 'Games of this list',
  counter: (game: number, games: number) => `Game ${game} of ${games}`,
  previousGame: 'Previous game',
  nextGame: 'Next game',
  allGames: 'All games',
  noMoves: 'No moves were played.',
  results: { '1-0': 'White won.', '0-1': 'Black won.', '1/2-1/2': 'The game was drawn.' } as Record<string, string>,
  play: 'Play on',
  playOn: 'Play on from here',
  side: 'Your side',
};
