// The terms of a game between two people: odds, help, a rating, and the challenge that proposes them.

import type { Role } from '../../api/protocol';
import { roles } from './grammar';

/** In these sentences, a `who` of null is the reader. */
export const fair = {
  title: 'Make it fair',
  hint: 'If one of you is stronger',
  tune: 'Let the odds tune themselves',
  tuneHint:
    'After each game they move in the loser’s favour, at first in large steps. They are remembered for the two of you.',
  whoIsStronger: 'Who is stronger?',
  me: 'I am',
  myOpponent: 'My opponent',
  givePieces: 'Tap the pieces to give up',
  onFile: (piece: string, file: string) => `${piece} on the ${file}-file`,
  noPiecesFromFen: 'Pieces cannot be given up in a game from your own position.',
  giveTime: 'The stronger player’s time',
  needsClock: 'To give up time, first choose one clock for both.',
  giveHelp: 'Help for the other player',
  help: { hints: 'Hints', warnings: 'Warnings', takebacks: 'Takebacks' },
  clear: 'Clear',
  even: 'An even game, with no odds.',
  opponent: 'Your opponent',
  pieces: (role: Role, count: number) =>
    count > 1 ? `${count} ${roles[role]}s` : `${role === 'queen' ? 'the' : 'a'} ${roles[role]}`,
  playsWithout: (who: string | null, pieces: string) => `${who ? `${who} plays` : 'You play'} without ${pieces}.`,
  has: (who: string | null, what: string) => `${who ? `${who} has` : 'You have'} ${what}.`,
  helpInSentence: { hints: 'hints', warnings: 'warnings', takebacks: 'free takebacks' },
  tuned: 'The odds tune themselves.',
  tunedFromLast: 'The odds tune themselves, from where the two of you left them.',
  evenForNow: 'Nobody gives up a piece this time.',
  next: (odds: string) => `Next game: ${odds}`,
  nextIsEven: 'The next game is even.',
  ratedHint: 'On two devices, and only if your opponent agrees.',
  notRatable: 'A game with odds, help or your own position cannot be rated.',
  isRated: 'This game is rated.',
  asksRating: 'Rated, if both agree.',
  agreeToRating: 'I agree to a rated game',
  ratingConsent: 'The result then changes both ratings. Otherwise you play just for fun.',
  terms: 'Terms of this game',
};

export const challenge = {
  compose: (who: string) => `Challenge ${who}`,
  send: 'Send the challenge',
  from: (who: string) => `${who} challenges you`,
  accept: 'Accept',
  decline: 'Decline',
  waitingFor: (who: string) => `Waiting for ${who}`,
  mayLeave: 'You can leave this page. The challenge stays open.',
  withdraw: 'Withdraw',
  withdrawTitle: 'Withdraw this challenge?',
  withdrawText: 'The game is called off before it has begun.',
  over: 'No game this time',
  declined: (who: string | null) => `${who ?? 'You'} declined the challenge.`,
  withdrawn: 'The challenge was withdrawn.',
};
