// The library's screens: collections, importing, sharing and searching.

import { count } from './grammar';

const many = (number: number, noun: string) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
const games = (number: number) => many(number, 'game');

export const library = {
  intro: 'Keep your games, search them and learn from them. A collection is private until you share it.',
  mine: 'My collections',
  sharedWithMe: 'Shared with me',
  tools: 'Study',
  repertoire: { title: 'Repertoire', note: 'Learn your openings, and see where your games left them' },
  prepare: { title: 'Prepare for an opponent', note: 'Their usual and their worst lines, and a sparring double' },
  analysisHint: 'Try moves, annotate, and see what others played',
  pgnHint: 'Look at a file without keeping it',
  weaknesses: 'Your weaknesses',
  weaknessesHint: 'Where your errors happen, with drills',
  games,
  units: ['kB', 'MB', 'GB'],
  storage: (used: string, limit: string) => `${used} of ${limit} used`,
  sharedBy: (owner: string) => `from ${owner}`,
  sharedByLink: 'shared by link',
  sharedWithClubs: (clubs: number) => `shared with ${count(clubs, 'club')}`,
  annotated: 'annotated',
  newCollection: 'New collection',
  name: 'Name of the collection',
  create: 'Make the collection',
  enterGame: 'Enter a game',
  share: 'Share',
  rename: 'Rename',
  delete: 'Delete',
  deleteTitle: (name: string) => `Delete “${name}”?`,
  deleteText: (number: number) =>
    number
      ? `This deletes the collection and its ${games(number)}, with all comments and variations. It cannot be undone.`
      : 'The collection has no games.',
  deleteShared: 'Those you have shared it with will lose it too.',
  deleteForGood: 'Delete for good',
  deleted: (name: string) => `“${name}” was deleted.`,
  cancelDownload: (received: string) => `Cancel the download (${received})`,
  missingTitle: 'No such collection',
  missingText: 'It may have been deleted, or its owner has stopped sharing it. Check that the link is complete.',
  empty: {
    played: 'Each game that you finish on this server will be filed here.',
    analysis: 'What you do on the analysis board will be kept here.',
    named: 'No games yet. Import a file, drop one here, or enter a game.',
    other: 'This collection has no games yet.',
  },
};

export const sharing = {
  title: (name: string) => `Share “${name}”`,
  isPrivate: 'Only you can see this collection.',
  isShared: 'This collection is shared. Others can read and download it, but only you can change it.',
  byLink: 'Anybody with the link',
  club: (name: string) => `The members of ${name}`,
  linkEnds: 'If you turn the link off, it stops working for good.',
  stop: 'Stop sharing',
};

export const importing = {
  title: 'Import games',
  intro: 'PGN files of up to 1 GiB each, plain or compressed with gzip or zstd. You can also drop them on this page.',
  choose: 'Choose files',
  remove: (name: string) => `Leave out ${name}`,
  target: 'Add to',
  keepDuplicates: 'Keep duplicates',
  start: 'Import',
  nothingChosen: 'Choose a file, or paste some games.',
  oneAtATime: 'Another import is still running. Wait for it to finish.',
  running: (name: string, file: number, files: number) =>
    `Importing ${name}${files > 1 ? ` (file ${file} of ${files})` : ''}`,
  sent: (sent: string, size: string) => `${sent} of ${size}`,
  finishing: 'Finishing…',
  report: 'Import report',
  added: (number: number) => `${games(number)} added.`,
  duplicates: (number: number) => `${many(number, 'duplicate')} skipped.`,
  faulty: (number: number) => `${games(number)} could not be read.`,
  nothingAdded: 'Nothing was added.',
  stops: {
    cutOff: 'The import was cut off. Nothing was added.',
    cancelled: 'The import was cancelled. Nothing was added.',
    unanswered:
      'The file was sent, but no answer came. Either all of its games were added or none. Look at the collection, or import it again and skip duplicates.',
    empty: 'No games were found in it.',
    notStarted: 'It was not sent, so nothing was added.',
    tooLarge: 'It is over the limit of 1 GiB, so nothing was added. Compress it with gzip or zstd, or split it.',
  },
  faults: 'What could not be read',
  firstFaults: (faults: number) => `The first ${faults} that could not be read`,
  show: 'Show the games',
  retry: 'Try again',
};

export const search = {
  inAll: 'Search all collections',
  inCollection: 'Search this collection',
  hint: 'Players, an event, an opening, a date, or moves such as 1.\u00a0e4\u00a0c5',
  readAs: 'Read as:',
  terms: {
    words: 'words',
    date: 'date',
    result: 'result',
    eco: 'ECO',
    material: 'material',
    moves: 'position after',
    fen: 'position',
  },
  opponent: 'Opponent',
  event: 'Event or place',
  result: 'Result',
  anyResult: 'Any result',
  results: { '1-0': 'White won', '1/2-1/2': 'Drawn', '0-1': 'Black won', '*': 'No result' },
  opening: 'Opening or ECO code',
  material: 'Material',
  position: 'Position, as a FEN',
  setUp: 'Set up',
  submit: 'Search',
  games: 'Games',
  found: (number: number) => `${games(number)} found.`,
  noneFound: 'No game fits this search.',
  order: 'Order',
  orders: { newest: 'Newest first', rating: 'Highest rated first', number: 'As added' },
  download: 'Download these',
  fileName: (collection: string) => `${collection} (search)`,
  pages: 'Pages',
  page: 'Page',
  ofPages: (pages: string) => `of ${pages}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
};
