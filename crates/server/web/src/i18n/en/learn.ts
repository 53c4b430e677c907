// The words around the lessons, and the sheet of rules.

import type { Verdict } from '../../api/protocol';

export const learn = {
  title: 'Learn to play',
  hint: 'Short lessons, from the very first move',
  lead: 'Every rule of chess, a few moves at a time. This browser remembers how far you have come.',
  finished: 'You have finished every lesson. Well done!',
  begin: 'Start learning',
  carryOn: 'Carry on',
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
  thatIs: (square: string) => `That is ${square}.`,
  next: 'Next',
  nextLesson: 'Next lesson',
  tryAgain: 'Try again',
  startAgain: 'Start again',
  misses: {
    not_that: 'That move is allowed, but it is not the one that was asked for.',
    no_capture: 'That move takes nothing.',
    defended: 'That piece was defended, so Black takes back.',
    more_to_win: 'That wins something, but another capture wins more.',
    in_danger: 'Black can still take a piece, and come out ahead.',
    no_check: 'That does not attack the king.',
    no_mate: 'That is check, but Black has a way out.',
    stalemate: 'Stalemate! Black has no move and is not in check, so it is a draw.',
    has_move: 'Black still has a move.',
    other_way: 'That saves your king too, but in another way.',
    still_alive: 'After that, checkmate is still possible.',
    allowed: 'That move is allowed. Try the one that the arrow shows.',
    drawn: 'Now it is a draw. Keep your piece safe, and mate within 50 moves.',
    not_best: 'That is not it. There is a stronger move.',
  } as Record<Exclude<Verdict, 'go_on' | 'solved'>, string>,
};

export const rules = {
  title: 'The rules on one page',
  print: 'Print',
  topics: {
    setup: [
      'Setting up',
      'Each player has a light corner on the right, and the queen starts on her own colour. White moves first. Then you take turns, and may not skip one.',
    ],
    capture: [
      'Capturing',
      'Move onto an enemy piece to take it off the board. You cannot take your own pieces, and only a knight jumps over others.',
    ],
    king: ['King', 'One square in any direction, but never onto a square that is attacked.'],
    queen: ['Queen', 'Any distance, straight or diagonally. Worth 9 pawns.'],
    rook: ['Rook', 'Any distance, forwards, backwards or sideways. Worth 5 pawns.'],
    bishop: ['Bishop', 'Any distance diagonally. Worth 3 pawns.'],
    knight: ['Knight', 'Two squares one way, then one to the side, over anything in between. Worth 3 pawns.'],
    pawn: ['Pawn', 'One square forwards, or two on its first move. It captures only one square diagonally forwards.'],
    promotion: [
      'Promotion',
      'A pawn that reaches the far end must become a queen, rook, bishop or knight. It need not be one that was taken.',
    ],
    passant: [
      'En passant',
      'If a pawn moves two squares and lands beside yours, you may take it as if it had moved one. You must do so on the very next move.',
    ],
    castling: [
      'Castling',
      'The king moves two squares towards a rook, which hops over it. Neither may have moved, and the squares between must be empty. The king may not be in check, cross an attacked square or land on one.',
    ],
    check: [
      'Check',
      'A king that is attacked must be saved at once: move it, block the attack, or take the attacker. No move may leave your own king attacked.',
    ],
    checkmate: [
      'Checkmate',
      'A check with no way out wins the game. You also win if your opponent resigns or runs out of time, as long as you could still give checkmate.',
    ],
    draws: [
      'Draws',
      'Stalemate: no legal move, but no check. Neither side can mate. Both agree. You may claim a draw when a position comes up three times, or after 50 moves each with no capture or pawn move.',
    ],
  },
};
