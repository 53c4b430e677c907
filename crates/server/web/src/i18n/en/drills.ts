// The endgame drills. The player has White where the goal is to win, and Black where it is to draw.

import type { DrillFault, DrillIdea, DrillSuccess, DrillTheme } from '../../api/protocol';
import { list, roles } from './grammar';

type TextsOf<Union extends { type: string }> = {
  [Type in Union['type']]: (subject: Extract<Union, { type: Type }>) => string;
};

export type IdeaTexts = TextsOf<DrillIdea>;
export type FaultTexts = TextsOf<DrillFault>;

export const drills = {
  intro: 'Win or hold against perfect play. Each drill has many positions, and stops you at the move that goes wrong.',
  all: 'All drills',
  nextDrill: 'Next drill',
  another: 'Another position',
  goals: {
    promote: 'You are White. Promote your pawn.',
    winPawn: 'You are White. Win the pawn, or give mate.',
    mate: 'You are White. Give mate.',
    hold: 'You are Black. Hold the draw.',
  },
  play: (move: string) => `Play ${move}.`,
  noWayOn: 'Every winning move would now allow a third repetition. Start again.',
  takenBack: 'Your move is taken back.',
  nowDrawn: 'Now it is a draw.',
  nowLost: 'Now you lose.',
  keptWin: (move: string) => `A winning move was ${move}.`,
  keptDraw: (move: string) => `A drawing move was ${move}.`,
  themes: {
    square: {
      title: 'The square',
      summary: 'Can the king catch the pawn?',
      intro:
        'Picture a square that reaches from the pawn to the last rank. A king that can step into it catches the pawn.',
    },
    opposition: {
      title: 'The opposition',
      summary: 'Make the other king give way.',
      intro:
        'When the kings face each other with one square between, whoever has to move must give way. Let that be the other side.',
    },
    key_squares: {
      title: 'Key squares',
      summary: 'The king goes first, and the pawn follows.',
      intro:
        'A pawn promotes if its king reaches a key square. Up to the fourth rank, these are the three squares two ranks ahead of it.',
    },
    queen_against_pawn: {
      title: 'Queen against pawn',
      summary: 'Stop a pawn just before it promotes.',
      intro:
        'Check and pin until the king has to stand in front of its pawn. Each time it does, your own king gets a step nearer.',
    },
    two_bishops: {
      title: 'Two bishops',
      summary: 'Drive the king into a corner.',
      intro:
        'Side by side, the bishops make a wall. With your king’s help, push the other king into a corner, and beware of stalemate.',
    },
    lucena: {
      title: 'Lucena',
      summary: 'Win with rook and pawn: build a bridge.',
      intro:
        'Check the other king away, and put your rook on the fourth rank. Then your king walks out, and the rook blocks the checks.',
    },
    philidor: {
      title: 'Philidor',
      summary: 'Draw against rook and pawn.',
      intro:
        'Keep your king in front of the pawn, and your rook on the sixth rank. Once the pawn gets there, check from far behind.',
    },
  } satisfies Record<DrillTheme, unknown>,
  ideas: {
    square: ({ corners }) => `The pawn’s square reaches from ${corners[0]} to ${corners[2]}.`,
    opposition: ({ square }) => `On ${square} your king has the opposition.`,
    key_squares: ({ squares }) => `The key squares are ${list(squares)}.`,
    blockade: ({ square }) =>
      `While Black’s king stands on ${square}, the pawn cannot move, and your king can come nearer.`,
    corner: ({ square }) => `The nearest corner is ${square}. Take away the squares that lead from it.`,
    bridge: ({ square }) => `The bridge is on ${square}. There your rook can shield your king from checks.`,
    sixth_rank: ({ ends }) => `A rook between ${ends[0]} and ${ends[1]} keeps White’s king off the sixth rank.`,
    from_behind: ({ ends }) =>
      `From far behind, between ${ends[0]} and ${ends[1]}, your rook has room to keep checking.`,
  } satisfies IdeaTexts as IdeaTexts,
  faults: {
    stalemate: () => 'Stalemate! Black has no move, and is not in check.',
    cannot_mate: ({ role }) => `A ${roles[role]} alone cannot give mate.`,
    repetition: () => 'The same position comes for the third time.',
    fifty_moves: () => 'The win now takes longer than the fifty-move rule allows.',
    mated: ({ moves }) => (moves === 1 ? 'The reply is checkmate.' : `You are mated within ${moves} moves.`),
    falls: ({ role, moves }) =>
      moves === 1 ? `The reply takes your ${roles[role]}.` : `You lose your ${roles[role]} within ${moves} moves.`,
    promotes: ({ moves }) => (moves === 1 ? 'The pawn promotes.' : `The pawn promotes within ${moves} moves.`),
    rook_trade: () => 'The rooks are exchanged, and the pawn ending goes against you.',
    forced_trade: ({ moves }) => `Within ${moves} moves you must exchange rooks, or lose more.`,
    outside_square: ({ corners }) =>
      `Your king is outside the square from ${corners[0]} to ${corners[2]}, so it cannot catch the pawn.`,
    let_into_square: ({ corners }) =>
      `The pawn had to run. Black’s king steps into the square from ${corners[0]} to ${corners[2]}.`,
    opposition: ({ squares }) => `The king on ${squares[0]} takes the opposition, and it is you who must move.`,
    key_squares_denied: ({ squares }) => `Your king can no longer safely reach a key square: ${list(squares)}.`,
    key_squares_reached: ({ squares }) => `White’s king cannot be kept from a key square: ${list(squares)}.`,
    blockade: ({ square }) => `Black’s king gets in front of the pawn, on ${square}.`,
    king_returns: ({ square }) => `Black’s king is no longer kept away. From ${square} it helps to stop the pawn.`,
    king_advances: ({ square }) => `White’s king reaches the sixth rank, and supports the pawn from ${square}.`,
    left_pawns_path: () => 'Your king has left the pawn’s path.',
    passive_rook: () => 'The sixth rank can no longer be held, and your rook has not gone behind the pawn.',
    stalemate_pawn: () =>
      'A rook’s or bishop’s pawn is one step from promoting, with its king beside it. Stalemate protects such a pawn.',
    unexplained: () => 'That gives the result away, though no short line shows why.',
  } satisfies FaultTexts as FaultTexts,
  successes: {
    checkmate: 'Checkmate. Well done!',
    promoted: 'The pawn has promoted, and the position is won. Well done!',
    lone_king: 'Black has only the king left, and the position is won. Well done!',
    pawn_gone: 'The pawn is gone, and White cannot win. Well held!',
    stalemate: 'Stalemate, so it is a draw. Well held!',
    repetition: 'The same position has come three times, so it is a draw. Well held!',
    no_progress: 'White is getting nowhere, and agrees to a draw. Well held!',
  } satisfies Record<DrillSuccess, string>,
};
