// The explorer, and the names of collections and filters, which the library's screens share with it.

import type { Color } from '../../api/protocol';
import { colors } from './grammar';

export const collectionKinds = { played: 'My games', analysis: 'My analysis', host: 'This server’s games' };

export const filters = {
  title: (inUse: number) => (inUse ? `Filters (${inUse})` : 'Filters'),
  clear: 'Clear the filters',
  collection: 'Collection',
  allCollections: 'All collections',
  player: 'Player',
  color: 'Playing as',
  myColor: 'My colour',
  anyColor: 'Either colour',
  since: 'From date',
  until: 'To date',
  dateExample: 'YYYY-MM-DD',
  min_rating: 'Lowest rating',
  max_rating: 'Highest rating',
};

export const explorer = {
  title: 'Explorer',
  caption: (turn: Color) => `Moves played here. The score is the share of the points that ${colors[turn]} took.`,
  move: 'Move',
  games: 'Games',
  share: 'Share of the games',
  results: 'Results',
  score: 'Score',
  all: 'All',
  shares: (white: string, draws: string, black: string) => `White won ${white}, drawn ${draws}, Black won ${black}`,
  bestGames: 'The highest rated games with this position',
  allGames: (games: number) => `All ${games.toLocaleString('en')} games`,
  noGames: 'No game in your library reaches this position.',
  noFilteredGames: 'No game that fits the filters reaches this position.',
  emptyLibrary: 'The explorer shows what was played in the games of your library, which has none yet.',
  importGames: 'Import games',
  signedOut: 'Sign in to explore your library.',
  inPlay: 'The explorer is closed here, because this position is in a game that is being played.',
  inClubGame: 'The explorer is closed while your club game is going on.',
};
