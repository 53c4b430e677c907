// The explorer, and the names of collections and filters, which the library's screens share with it.

import type { Color } from '../../api/protocol';
import { colors } from './grammar';

export const collectionKinds = { played: 'Mes parties', analysis: 'Mes analyses', host: 'Parties de ce serveur' };

export const filters = {
  title: (inUse: number) => (inUse ? `Filtres (${inUse})` : 'Filtres'),
  clear: 'Effacer les filtres',
  collection: 'Collection',
  allCollections: 'Toutes les collections',
  player: 'Joueur',
  color: 'Joue avec',
  myColor: 'Ma couleur',
  anyColor: 'Les deux couleurs',
  since: 'Depuis le',
  until: 'Jusqu’au',
  dateExample: 'AAAA-MM-JJ',
  min_rating: 'Classement minimal',
  max_rating: 'Classement maximal',
};

export const explorer = {
  title: 'Explorateur',
  caption: (turn: Color) => `Coups joués ici. Le score est la part des points marqués par les ${colors[turn]}.`,
  move: 'Coup',
  games: 'Parties',
  share: 'Part des parties',
  results: 'Résultats',
  score: 'Score',
  all: 'Total',
  shares: (white: string, draws: string, black: string) =>
    `Gains des Blancs ${white}, nulles ${draws}, gains des Noirs ${black}`,
  bestGames: 'Les parties les mieux classées avec cette position',
  allGames: (games: number) => `Les ${games.toLocaleString('fr')} parties`,
  noGames: 'Aucune partie de ta bibliothèque n’atteint cette position.',
  noFilteredGames: 'Aucune partie correspondant aux filtres n’atteint cette position.',
  emptyLibrary: 'L’explorateur montre ce qui a été joué dans les parties de ta bibliothèque, qui est encore vide.',
  importGames: 'Importer des parties',
  signedOut: 'Connecte-toi pour explorer ta bibliothèque.',
  inPlay: 'L’explorateur est fermé ici, car cette position vient d’une partie en cours.',
  inClubGame: 'L’explorateur est fermé tant que ta partie du club est en cours.',
};
