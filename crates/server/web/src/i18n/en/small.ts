// The small games.

import type { SmallGame, Target } from '../../api/protocol';

const againstPawns = (piece: string, count: string) =>
  `The ${piece} wins by capturing or stopping all ${count} pawns. The pawns win by reaching the far side, or by capturing the ${piece}.`;

export const smallGames = {
  names: {
    pawn_race: 'Pawn race',
    queen_against_pawns: 'Queen against pawns',
    rook_against_pawns: 'Rook against pawns',
    knight_against_pawns: 'Knight against pawns',
    capture_five: 'Capture five',
    first_check: 'First check',
  } as Record<SmallGame, string>,
  rules: {
    pawn_race: 'The first pawn to reach the far side wins. If you cannot move, you lose.',
    queen_against_pawns: againstPawns('queen', 'eight'),
    rook_against_pawns: againstPawns('rook', 'five'),
    knight_against_pawns: againstPawns('knight', 'two'),
    capture_five: 'The first to capture five pieces wins. Pawns count too, and checkmate also wins.',
    first_check: 'The first to attack the other king wins.',
  } as Record<SmallGame, string>,
  target: (target: Target): string => {
    if (target.type === 'captures') return `Capture ${target.count} pieces.`;
    return target.type === 'check' ? 'Give check.' : 'Bring a pawn to the far side.';
  },
  captured: (taken: number, count: number) => `Captured: ${taken} of ${count}.`,
  stepsLeft: (steps: number) => `Squares to go: ${steps}.`,
  noHints: 'A small game has no hints.',
  game: 'Game',
  chess: 'Chess',
  side: 'You play',
  opponent: 'Start against',
  /** For the levels that the screen offers, in their order. */
  strengths: ['gentle', 'easy', 'medium', 'hard', 'very hard'],
  here: 'On this device',
  invite: 'Invite a friend',
  again: (name: string) => `Small game: ${name}`,
};
