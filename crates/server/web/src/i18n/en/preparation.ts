// Repertoires, and preparing for an opponent.

import type { Color, DepartureKind } from '../../api/protocol';
import { colors, count } from './grammar';

const games = (number: number) => count(number, 'game');
const either = (moves: string[]) => moves.join(', ').replace(/, (?!.*,)/, ' or ');

export const preparation = { games, fewerGames: 'Fewer games', onBoard: 'Open on the board' };

export const repertoire = {
  title: 'Repertoire',
  intro:
    'Turn a PGN of your openings into a drill. Each move comes back at growing intervals, and you see where your games left your lines.',
  yours: 'Your repertoires',
  all: 'All repertoires',
  add: 'A new repertoire',
  name: 'Name',
  defaultName: (color: Color) => `My openings with ${colors[color]}`,
  color: 'I play',
  create: 'Make the repertoire',
  learned: (learned: number, positions: number) => `${learned} of ${count(positions, 'position')} learned`,
  due: (positions: number) => `${positions} due`,
  nothingDue: 'Nothing is due.',
  nextDue: (span: string) => `The next position is due in ${span}.`,
  noLines: 'No lines',
  whyNoLines:
    'Its collection has been deleted, is no longer shared, or has grown too large. Replace the lines, and your progress comes back.',
  practise: (positions: number) => `Practise ${count(positions, 'position')}`,
  learn: 'Learn new moves',
  edit: 'Edit the lines',
  read: 'Read the lines',
  replace: 'Replace the lines',
  replacing: 'You keep your progress in every position whose move stays the same.',
  rename: 'Rename',
  delete: 'Delete',
  deleteTitle: (name: string) => `Delete “${name}”?`,
  deleting: 'Your progress in it is lost for good.',
  deleteCollection: (name: string) => `Also delete the collection “${name}” from my library`,
  source: {
    legend: 'Take the lines from',
    kinds: { file: 'A PGN file', text: 'Pasted text', collection: 'A collection' },
    chooseFile: 'Choose a PGN file',
    chooseCollection: 'Choose…',
    note: 'Every game and variation counts, except for your own moves marked ? or ??. A PGN becomes a collection in your library.',
    missing: {
      file: 'Choose a file first.',
      text: 'Paste some moves first.',
      collection: 'Choose a collection first.',
    },
    tooLarge: (mebibytes: number) => `The PGN of a repertoire can have at most ${mebibytes} MiB.`,
    faulty: (faulty: number) => `${games(faulty)} cannot be read, so nothing has been saved.`,
    fault: (game: number, line: number, token: string, reason: string) =>
      `Game ${game}, line ${line}, at “${token}”: ${reason}`,
    skipFaults: 'Go on with the other games',
  },
  drill: {
    prompt: 'What does your repertoire play here?',
    newMove: (move: string) => `A new move: play ${move}.`,
    play: (move: string) => `Play ${move}.`,
    reveal: 'Show the move',
    right: (move: string) => `${move} is right.`,
    alsoRight: (move: string, own: string) => `${move} is right too. This line goes on with ${own}.`,
    notInRepertoire: (move: string) => `Not ${move}.`,
    markedMistake: (move: string) => `${move} is marked as a mistake.`,
    has: (moves: string[]) => `Your repertoire has ${either(moves)}.`,
    lineDone: 'That is the line.',
    newLine: 'A new line',
    next: 'Next line',
    again: 'Once more',
    done: 'Done for now',
    positionGone: 'This position is no longer in the repertoire.',
    back: 'Back to the repertoire',
  },
  games: {
    title: 'Where your games left it',
    from: 'Games from',
    name: 'Your name in them',
    compare: 'Compare',
    none: (color: Color) => `There is no game here in which you had ${colors[color]}.`,
    compared: (number: number, color: Color) => `${games(number)} with ${colors[color]}.`,
    newest: (number: number, color: Color) => `The newest ${games(number)} with ${colors[color]}.`,
    unrelated: (number: number) => `${games(number)} never reached a position of the repertoire.`,
    withheld: (number: number) => `Left out, because the position is in a game that is being played: ${games(number)}.`,
    kinds: {
      you: 'You left it',
      opponent: 'Your opponent left it',
      repertoire_ended: 'The repertoire ended',
      game_ended: 'The game ended within it',
    } as Record<DepartureKind, string>,
    youPlayed: (move: string, expected: string[]) => `${move} instead of ${either(expected)}`,
    theyPlayed: (move: string, expected: string[]) => `${move}, where you expect ${either(expected)}`,
    after: (move: string) => `After ${move}`,
    drill: 'Drill this line',
  },
};

export const prepare = {
  title: 'Prepare for an opponent',
  intro:
    'Type a name from your library’s games, to see what they play, where they score worst, and to spar with their double.',
  name: 'Opponent',
  nameExample: 'Surname, first name',
  color: 'They have',
  narrow: 'Collections and dates',
  collections: 'Only in these collections',
  show: 'Show their openings',
  spellings: (names: number) => `This finds ${count(names, 'name')}. Tick those that you mean, or none for all.`,
  noGames: (name: string, color: Color) => `No game was found in which “${name}” had ${colors[color]}.`,
  noneChosen: 'The names that were ticked have no games here. Tick another.',
  score: (score: string) => `They scored ${score}.`,
  rating: (rating: number) => `Their latest rating is ${rating}.`,
  cut: (number: number) =>
    `Only the newest ${number} games were read. For others, type more of the name or choose dates.`,
  withheld: 'Some lines are left out, because they pass through a game that is being played.',
  usual: 'Their usual lines',
  usualNote: 'The figures count every game that reaches a line’s last position, by any order of moves.',
  worst: 'Their worst lines',
  worstNote: (min: number) =>
    `Lines with at least ${min} results, where they score well below their average. Among many lines, some do so by chance.`,
  noWorst: (min: number) => `No line with at least ${min} results is well below their average.`,
  mayBeChance: 'may be chance',
  beyondChance: 'hardly chance',
  scores: (score: string) => `scores ${score}`,
  results: (wins: number, draws: number, losses: number) => `They won ${wins}, drew ${draws} and lost ${losses}.`,
  transposed: (number: number) => `${games(number)} came by another order of moves.`,
  findGames: 'Find these games',
  double: {
    title: 'Spar with their double',
    about:
      'The computer plays their openings, each move as often as they did. Once out of their games, it plays on at this rating. The game is not rated.',
    rating: 'Its rating',
    scale: 'The computer’s ratings are estimates on lichess’s scale, which is often higher than FIDE’s.',
    noRating: 'These games give no rating, so choose one.',
    play: (color: Color) => `Play the double with ${colors[color]}`,
  },
};
