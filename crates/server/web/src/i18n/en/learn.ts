// The list of lessons, and the feedback on an exercise.

import type { Miss } from '../../api/protocol';
import { roles } from './grammar';

/** A screen reader says these after the move and its reply, so each must name what it is about. */
export type MissTexts = { [Type in Miss['type']]: (miss: Extract<Miss, { type: Type }>) => string };

export const learn = {
  intro: 'Every rule of chess, a few moves at a time. Your progress is saved as you go.',
  finished: 'You have finished every lesson. Well done!',
  begin: 'Start learning',
  continue: 'Carry on',
  all: 'All lessons',
  groups: {
    first: 'First steps',
    pieces: 'The pieces',
    moves: 'Captures and special moves',
    check: 'Check and checkmate',
    draws: 'Draws',
    playing: 'Playing well',
  },
  progress: (solved: number, all: number) => (solved ? `${solved} of ${all} solved` : `${all} exercises`),
  exercises: 'Exercises',
  exercise: (number: number, isSolved: boolean) => `Exercise ${number}${isSolved ? ', solved' : ''}`,
  rings: (squares: string[]) => `${squares.length > 1 ? 'The rings are' : 'The ring is'} on ${squares.join(', ')}.`,
  readAloud: 'Read aloud',
  right: 'Well done!',
  notQuite: 'Not quite.',
  pressedSquare: (square: string) => `That is ${square}.`,
  next: 'Next',
  nextLesson: 'Next lesson',
  tryAgain: 'Try again',
  startAgain: 'Start again',
  tryArrow: (from: string, to: string) => `Try moving from ${from} to ${to}.`,
  misses: {
    wrong_piece: ({ moved, wanted }) => `You moved your ${roles[moved]}. This exercise is for the ${roles[wanted]}.`,
    wrong_square: ({ role, square, wanted }) => `Your ${roles[role]} went to ${square}, not to ${wanted.join(' or ')}.`,
    fewer_squares: ({ role, square, reach, best, best_reach }) =>
      `From ${square} your ${roles[role]} reaches only ${reach} squares. From ${best} it would reach ${best_reach}.`,
    no_promotion: () => 'That pawn has not reached the far end.',
    wrong_promotion: ({ chosen, wanted }) => `Your pawn became a ${roles[chosen]}, not a ${roles[wanted]}.`,
    no_castling: ({ moved }) =>
      `Only your ${roles[moved]} moved. To castle, move your king two squares towards a rook.`,
    not_en_passant: ({ from, to }) => `That is not en passant. The pawn on ${from} takes by moving to ${to}.`,
    no_capture: () => 'That move takes nothing.',
    defended: ({ taken, lost }) =>
      `The ${roles[taken]} that you took was defended, so Black takes your ${roles[lost]}.`,
    more_to_win: ({ role, square }) => `That wins something, but taking the ${roles[role]} on ${square} wins more.`,
    in_danger: ({ role, square }) => `Black can take your ${roles[role]} on ${square}, and come out ahead.`,
    no_check: () => 'That does not attack the king.',
    no_mate: ({ way, square }) =>
      `You gave check, but Black can ${{ flee: 'move the king to', block: 'block it on', take: 'take your piece on' }[way]} ${square}.`,
    stalemate: () => 'Stalemate! Black has no move and is not in check, so it is a draw.',
    gives_check: () => 'That is check. In stalemate, the king is not attacked.',
    has_move: ({ role, square }) => `Black still has a move: the ${roles[role]} can go to ${square}.`,
    other_way: ({ used, wanted }) => {
      const done = { flee: 'Moving away', block: 'Blocking', take: 'Taking the attacker' };
      const asked = { flee: 'move your king away', block: 'put a piece in between', take: 'take the attacker' };
      return `${done[used]} saves your king too. But this time, ${asked[wanted]}.`;
    },
    still_alive: ({ role, square }) =>
      `The ${roles[role]} on ${square} is still there, so checkmate is still possible.`,
    allowed: () => 'That move breaks no rule.',
    piece_lost: ({ role }) => `Your ${roles[role]} stood next to Black’s king with no defender, and was taken.`,
    fifty_moves: () => 'Fifty moves have gone by without checkmate, so Black claims a draw.',
  } satisfies MissTexts as MissTexts,
};
