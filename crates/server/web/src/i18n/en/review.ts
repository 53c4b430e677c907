// The review of a game.

import type { Color } from '../../api/protocol';
import { colors, count } from './grammar';

export const review = {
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
    bestMoment: 'Best moment',
    best: 'Best move',
    fine: 'Good move',
  },
  counts: { inaccuracy: 'Inaccuracies', mistake: 'Mistakes', blunder: 'Blunders' },
  bestMomentText: 'No other move was nearly as good.',
  chance: (color: Color, from: string, to: string) => `${colors[color]}’s winning chance falls from ${from} to ${to}.`,
  whitesChance: (percent: string) => `White’s winning chance: ${percent}.`,
  graph: 'Winning chances through the game',
  turningPoints: 'Turning points',
  noErrors: 'Neither side went wrong.',
  refutation: 'See why',
  better: 'Better',
  betterWas: (move: string) => `Better was ${move}.`,
  easier: 'Easier',
  easierWas: (move: string) => `Also good, and easier to find, was ${move}.`,
  slips: {
    common: 'A hard moment: many players at this level probably go wrong here too.',
    avoidable: 'One to practise: most players at this level probably avoid this.',
  },
  compareWith: 'Compare the mistakes with',
  automatic: 'This game’s level',
  ratedAbout: (rating: number) => `Players rated about ${rating}`,
  begin: 'Go through the mistakes',
  nextError: 'Next error',
  noMoreErrors: 'There are no more mistakes after this one.',
  analyse: 'Analyse',
  withheld: 'The better move is hidden while a game on this server is at this position.',
  retryOf: (who: string, mistakes: number) => `Retry ${count(mistakes, 'mistake')} by ${who}`,
};
