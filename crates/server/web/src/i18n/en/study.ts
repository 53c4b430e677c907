// Review, retry and the analysis board.

import type { Color, Wing } from '../../api/protocol';
import { colors, count } from './words';

export const review = {
  button: 'Review',
  of: (game: string) => `Review of ${game}`,
  working: 'Looking at every move…',
  progress: 'Progress of the review',
  ready: 'The review is ready.',
  backToGame: 'Back to the game',
  summary: 'Summary',
  accuracy: 'Accuracy',
  percent: (number: number) => `${number}%`,
  accuracyOf: (who: string, percent: string) => `${who} played with ${percent} accuracy.`,
  verdicts: {
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
    missed: 'Missed chance',
    star: 'Best moment',
    best: 'Best move',
    fine: 'Good move',
  },
  tallies: { inaccuracy: 'Inaccuracies', mistake: 'Mistakes', blunder: 'Blunders' },
  praise: 'No other move was nearly as good.',
  chance: (color: Color, from: string, to: string) => `${colors[color]}’s winning chance falls from ${from} to ${to}.`,
  whitesChance: (percent: string) => `White’s winning chance: ${percent}.`,
  graph: 'Winning chances through the game',
  turningPoints: 'Turning points',
  flawless: 'Neither side went wrong.',
  proof: 'See why',
  better: 'Better',
  betterWas: (move: string) => `Better was ${move}.`,
  begin: 'Go through the mistakes',
  nextFault: 'Next error',
  noMoreFaults: 'There are no more mistakes after this one.',
  analyse: 'Analyse',
  noPuzzles: 'No mistake here has just one clear answer, so there is no puzzle to retry.',
  retryOf: (who: string, mistakes: number) => `Retry ${count(mistakes, 'mistake')} by ${who}`,
};

export const retry = {
  title: 'Retry your mistakes',
  waiting: (puzzles: number) => `${count(puzzles, 'puzzle')} from your own games`,
  place: (puzzle: number, puzzles: number) => `Puzzle ${puzzle} of ${puzzles}`,
  say: (move: string) => `In the game, the move was ${move}.`,
  ask: (color: Color) => `Find a better move for ${colors[color]}.`,
  show: 'Show me',
  answer: (move: string) => `Play ${move}. This puzzle will come back later.`,
  skip: 'Skip',
  finish: 'Finish',
  done: 'No puzzle is waiting',
  later: (puzzles: number) =>
    `${count(puzzles, 'puzzle')} will come back later, until you solve each at the first try.`,
  none: 'Review a game, and each mistake that has one clear answer becomes a puzzle.',
  now: 'Try again now',
};

export const analysis = {
  title: 'Analysis board',
  hint: 'Set up a position, try moves, see the best lines',
  empty: 'Move a piece for either side. Go back and play another move to start a variation.',
  engine: 'Engine',
  lines: 'The engine’s best lines',
  off: 'The engine is off.',
  thinking: 'Thinking…',
  line: (evaluation: string, moves: string[]) => `${evaluation}: ${moves.join('; ')}`,
  mates: (color: Color, moves: number) => `${colors[color]} mates in ${moves}`,
  ahead: (color: Color, pawns: string) => `${colors[color]} is ahead by ${pawns}`,
  level: 'Level',
  over: { checkmate: 'Checkmate.', stalemate: 'Stalemate.', drawn: 'The game is drawn here.' },
  remove: 'Delete',
  removeTitle: 'Delete this move and what follows it',
  setUp: 'Set up',
};

export const editor = {
  title: 'Set up a position',
  lead: 'Choose a piece, then tap its squares.',
  pieces: 'Piece to put down',
  eraser: 'Take pieces off',
  put: (what: string, square: string) => `${what} on ${square}.`,
  emptied: (square: string) => `${square} is empty.`,
  turn: 'Who moves',
  castling: 'Castling',
  right: (color: Color, wing: Wing) => `${colors[color]} may castle ${wing}`,
  clear: 'Clear',
  usual: 'Reset',
  done: 'Analyse',
};
