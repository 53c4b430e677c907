// The explorer, and the names of collections and filters, which the library's screens share with it.

import type { Color } from '../../api/protocol';
import { colors } from './grammar';

export const collectionKinds = { played: 'Meine Partien', analysis: 'Meine Analysen', host: 'Partien dieses Servers' };

export const filters = {
  title: (inUse: number) => (inUse ? `Filter (${inUse})` : 'Filter'),
  clear: 'Filter zurücksetzen',
  collection: 'Sammlung',
  allCollections: 'Alle Sammlungen',
  player: 'Spieler',
  color: 'Spielt mit',
  myColor: 'Meine Farbe',
  anyColor: 'Beide Farben',
  since: 'Ab Datum',
  until: 'Bis Datum',
  dateExample: 'JJJJ-MM-TT',
  min_rating: 'Wertung ab',
  max_rating: 'Wertung bis',
};

export const explorer = {
  title: 'Explorer',
  caption: (turn: Color) =>
    `Hier gespielte Züge. Der Erfolg ist der Anteil der Punkte, den ${colors[turn]} geholt hat.`,
  move: 'Zug',
  games: 'Partien',
  share: 'Anteil der Partien',
  results: 'Ergebnisse',
  score: 'Erfolg',
  all: 'Alle',
  shares: (white: string, draws: string, black: string) =>
    `Weiß gewann ${white}, remis ${draws}, Schwarz gewann ${black}`,
  bestGames: 'Die Partien mit dieser Stellung und den höchsten Wertungen',
  allGames: (games: number) => `Alle ${games.toLocaleString('de')} Partien`,
  noGames: 'Keine Partie deiner Bibliothek erreicht diese Stellung.',
  noFilteredGames: 'Keine Partie, die zu den Filtern passt, erreicht diese Stellung.',
  emptyLibrary: 'Der Explorer zeigt, was in den Partien deiner Bibliothek gespielt wurde. Sie ist noch leer.',
  importGames: 'Partien importieren',
  signedOut: 'Melde dich an, um deine Bibliothek zu erkunden.',
  inPlay: 'Der Explorer ist hier gesperrt, weil diese Stellung zu einer laufenden Partie gehört.',
  inClubGame: 'Der Explorer ist gesperrt, solange deine Clubpartie läuft.',
};
