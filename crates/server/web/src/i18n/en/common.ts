// The messages that any screen may need.

import { count } from './grammar';

export { colors, list, move, piece, roles } from './grammar';

export const product = 'Touchmove';
export const close = 'Close';
export const cancel = 'Cancel';
export const loading = 'One moment…';
export const details = 'Details';
export const goHome = 'Home and my games';
export const downloadPgn = 'Download PGN';
export const dropPgn = 'Drop the PGN here';
export const pageTitle = (state: string) => `${state} · Touchmove`;
export const versus = (first: string, second: string) => `${first} – ${second}`;
export const moveCount = (moves: number) => count(moves, 'move');
export const reviewOf = (game: string) => `Review of ${game}`;
export const mistakesDue = (mistakes: number) => `${count(mistakes, 'puzzle')} from the games you reviewed`;

export const titles = {
  smallGames: 'Small games',
  game: 'Game of chess',
  computer: 'Play the computer',
  learn: 'Learn to play',
  puzzles: 'Puzzles',
  library: 'Library',
  pgn: 'Open a PGN',
  analysis: 'Analysis board',
  mistakes: 'Retry your mistakes',
  review: 'Review',
  rules: 'The rules on one page',
};

export const playing = {
  who: 'Who is playing?',
  notMe: 'Not me',
  profile: (name: string) => `${name} is playing. Open the profile`,
  signIn: 'Sign in',
};

export const settings = {
  sound: 'Sound',
  dark: 'Dark theme',
  language: 'Language',
};

export const connection = {
  unreachable: 'The server cannot be reached. Check the connection and try again.',
  lost: 'No connection to the server. Trying again…',
  lostWithMove: 'No connection to the server. Your move will be sent as soon as it is back.',
  back: 'Connected again.',
  stalled: 'The server cannot save just now. Your move is kept here, and sent again until it can.',
  clocksStopped: 'The server cannot save just now. The clocks are stopped.',
  clocksUnknown: 'The clocks are shown as the server last gave them.',
};
