// The messages that any screen may need.

import { count } from './grammar';

export { colors, list, move, piece, roles } from './grammar';

export const product = 'Touchmove';
export const close = 'Schließen';
export const cancel = 'Abbrechen';
export const loading = 'Einen Moment…';
export const details = 'Details';
export const goHome = 'Startseite und meine Partien';
export const downloadPgn = 'PGN herunterladen';
export const dropPgn = 'PGN hier ablegen';
export const pageTitle = (state: string) => `${state} · Touchmove`;
export const versus = (first: string, second: string) => `${first} – ${second}`;
export const moveCount = (moves: number) => count(moves, 'Zug', 'Züge');
export const reviewOf = (game: string) => `Auswertung: ${game}`;
export const mistakesDue = (mistakes: number) => `${count(mistakes, 'Aufgabe', 'Aufgaben')} aus deinen Auswertungen`;

export const titles = {
  smallGames: 'Kleine Spiele',
  game: 'Schachpartie',
  computer: 'Gegen den Computer',
  learn: 'Schach lernen',
  puzzles: 'Aufgaben',
  library: 'Bibliothek',
  pgn: 'PGN öffnen',
  analysis: 'Analysebrett',
  mistakes: 'Aus Fehlern lernen',
  review: 'Auswertung',
  rules: 'Die Regeln auf einer Seite',
};

export const playing = {
  who: 'Wer spielt?',
  notMe: 'Nicht ich',
  profile: (name: string) => `${name} spielt. Profil öffnen`,
  signIn: 'Anmelden',
};

export const settings = {
  sound: 'Ton',
  dark: 'Dunkles Design',
  language: 'Sprache',
};

export const connection = {
  unreachable: 'Der Server ist nicht erreichbar. Prüfe die Verbindung und versuch es noch mal.',
  lost: 'Keine Verbindung zum Server. Neuer Versuch…',
  lostWithMove: 'Keine Verbindung zum Server. Dein Zug wird gesendet, sobald sie wieder steht.',
  back: 'Wieder verbunden.',
  stalled: 'Der Server kann gerade nicht speichern. Dein Zug bleibt hier und wird gesendet, bis es klappt.',
  clocksStopped: 'Der Server kann gerade nicht speichern. Die Uhren stehen.',
  clocksUnknown: 'Die Uhren zeigen den Stand, den der Server zuletzt gemeldet hat.',
};
