// The list of lessons, and the feedback on an exercise.

import type { Miss } from '../../api/protocol';
import { roles } from './grammar';

/** A screen reader says these after the move and its reply, so each must name what it is about. */
export type MissTexts = { [Type in Miss['type']]: (miss: Extract<Miss, { type: Type }>) => string };

export const learn = {
  finished: 'You have finished every lesson. Well done!',
  begin: 'Start learning',
  continue: 'Carry on',
  all: 'All lessons',
  groups: {
    pieces: 'The pieces',
    first: 'The game',
    check: 'Check and checkmate',
    moves: 'Special moves',
    draws: 'Draws',
    playing: 'Winning',
    tactics: 'Tactics',
    mates: 'Mating patterns',
    opening: 'The opening',
  },
  progress: (solved: number, all: number) => (solved ? `${solved} of ${all} solved` : `${all} exercises`),
  exercises: 'Exercises',
  exercise: (number: number, isSolved: boolean) => `Exercise ${number}${isSolved ? ', solved' : ''}`,
  starsOn: (squares: string[]) => `${squares.length > 1 ? 'The stars are' : 'The star is'} on ${squares.join(', ')}.`,
  stars: (earned: number, all: number) => `${earned} of ${all} stars`,
  lessonDone: 'Lesson finished!',
  hint: 'Hint',
  audience: 'Who is learning',
  audiences: { children: 'For children', adults: 'For adults' },
  test: {
    title: 'Skip ahead',
    step: (number: number, all: number) =>
      `Task ${number} of ${all}. Each one that you solve at the first try skips a group of lessons.`,
    giveUp: 'I don’t know',
    finish: 'See where to go on',
    passed: 'You showed in the test that you know this.',
  },
  practise: {
    title: 'Practise',
    smallGames: 'Nearer goals than mate',
    puzzles: 'Find the winning move',
    computer: 'Try what you have learnt',
    rules: 'To look up, or to print',
  },
  badges: {
    title: 'Badges',
    about: 'Beat an animal to win its badge.',
    label: (animal: string, isWon: boolean) => `${animal}: ${isWon ? 'badge won' : 'not beaten yet'}`,
  },
  drills: { title: 'Endgame drills', note: 'Win or hold against perfect play' },
  today: { title: 'Today’s practice', note: 'Ten minutes, from your own mistakes' },
  why: 'See why',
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
    too_little: () => 'Another move wins more.',
    allows_mate: () => 'Black can give checkmate.',
    no_development: () => 'That brings no new knight or bishop towards the centre.',
    no_forced_mate: () => 'After Black’s answer, you have no checkmate in one move.',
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
