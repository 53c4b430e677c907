// The board and the move list, with their keys and what screen readers say of them.

import type { Color, Role } from '../../api/protocol';
import { colors, count, list } from './grammar';

export const board = {
  label: 'Chess board',
  hint: 'Arrow keys move, Enter picks up and puts down, question mark lists the keys.',
  square: (square: string, occupant: string | undefined) => (occupant ? `${square}, ${occupant}` : square),
  selected: (label: string) => `${label}, selected`,
  target: (label: string) => `${label}, possible move`,
  pickedUp: (what: string, targets: string[]) =>
    targets.length ? `Picked up the ${what}. It can go to ${list(targets)}.` : `Picked up the ${what}.`,
  putBack: 'Put back.',
  premove: (from: string, to: string) => `Premove from ${from} to ${to}. Escape cancels it.`,
  premoveDropped: 'Your premove was not legal, so it was cancelled.',
  promotion: 'Promote your pawn to',
  controlled: (label: string, white: number, black: number) => `${label}, covered by ${white} white and ${black} black`,
  guarded: (label: string, guard: string) => `${label}, guarded by the ${guard}`,
  flip: 'Flip',
  flipTitle: 'Flip the board',
  actions: 'Game actions',
};

export const look = {
  title: 'Board and pieces',
  pieces: 'Pieces',
  sets: { classic: 'Classic', friends: 'Friends', bold: 'Bold', counters: 'Counters' },
  board: 'Board',
  boards: { wood: 'Wood', meadow: 'Meadow', sky: 'Sky', slate: 'Slate', contrast: 'Contrast' },
  playful: 'Animal guides, stars and confetti',
};

export const describe = {
  placed: (what: string, square: string) => `${what} on ${square}`,
  rank: (rank: string, pieces: string[]) => `Rank ${rank}: ${list(pieces) || 'empty'}.`,
  file: (file: string, pieces: string[]) => `File ${file}: ${list(pieces) || 'empty'}.`,
  found: (pieces: string[]) => `Found: ${list(pieces)}.`,
  notFound: (what: string) => `There is no ${what} on the board.`,
  targets: (square: string, targets: string[]) =>
    targets.length ? `From ${square} you can go to ${list(targets)}.` : `You have no move from ${square} now.`,
  start: 'This is the starting position.',
  played: (color: Color, what: string) => `${colors[color]}: ${what}.`,
  check: 'Check!',
  checkmate: 'Checkmate!',
  noClock: 'This game has no clock.',
  time: (color: Color, minutes: number, seconds: number) =>
    `${colors[color]} has ${minutes ? `${count(minutes, 'minute')} ` : ''}${count(seconds, 'second')}.`,
  longTime: (color: Color, time: string) => `${colors[color]} has ${time}.`,
  lowTime: 'Time is running low.',
};

export const moves = {
  title: 'Moves',
  none: 'No moves yet',
  label: (number: number, color: Color, what: string) => `${number}, ${colors[color]}: ${what}`,
  check: 'check',
  checkmate: 'checkmate',
  first: 'Starting position',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Latest move',
  type: 'Type a move',
  example: 'Type a move, such as Nf3',
  send: 'Play the typed move',
  drawOffered: 'Draw offered',
  passes: 'passes',
  variation: 'Variation',
  others: (moves: string[]) => `Other moves here: ${moves.join('; ')}.`,
  endOfLine: 'The line ends here.',
  /** The sign and the meaning of each numbered glyph. */
  glyphs: {
    1: ['!', 'good move'],
    2: ['?', 'mistake'],
    3: ['!!', 'brilliant move'],
    4: ['??', 'blunder'],
    5: ['!?', 'interesting move'],
    6: ['?!', 'dubious move'],
    7: ['□', 'forced move'],
    8: ['□', 'only move'],
    10: ['=', 'equal'],
    11: ['=', 'equal'],
    12: ['=', 'equal'],
    13: ['∞', 'unclear'],
    14: ['+=', 'White is slightly better'],
    15: ['=+', 'Black is slightly better'],
    16: ['±', 'White is better'],
    17: ['∓', 'Black is better'],
    18: ['+−', 'White is winning'],
    19: ['−+', 'Black is winning'],
    20: ['+−', 'White has a crushing advantage'],
    21: ['−+', 'Black has a crushing advantage'],
    22: ['⊙', 'zugzwang'],
    23: ['⊙', 'zugzwang'],
    26: ['○', 'more space'],
    27: ['○', 'more space'],
    32: ['⟳', 'better development'],
    33: ['⟳', 'better development'],
    36: ['↑', 'initiative'],
    37: ['↑', 'initiative'],
    40: ['→', 'attack'],
    41: ['→', 'attack'],
    44: ['=∞', 'compensation'],
    45: ['=∞', 'compensation'],
    132: ['⇆', 'counterplay'],
    133: ['⇆', 'counterplay'],
    138: ['⊕', 'time trouble'],
    139: ['⊕', 'time trouble'],
    140: ['∆', 'with an idea'],
    142: ['⌓', 'better'],
    146: ['N', 'novelty'],
  } as Record<number, [string, string]>,
};

export const keyHelp = {
  title: 'Keys and typed commands',
  tip: 'Type “help” for the commands.',
  onBoard: 'On the board',
  boardKeys: [
    ['Arrows', 'Go from square to square'],
    ['Enter', 'Pick a piece up, or put it down'],
    ['Esc', 'Put the piece back, or cancel a premove'],
    ['K Q R B N P', 'Go to your next king, queen, rook, bishop, knight or pawn; with Shift, your opponent’s'],
    ['1 – 8', 'Read that rank; with Shift, file a to h'],
    ['0', 'Read the whole position'],
    ['F', 'Read the file you are on'],
    ['M', 'Say where this piece can go'],
  ] as [string, string][],
  gameKeys: [
    ['L', 'Repeat the last move'],
    ['T', 'Read the clocks'],
    ['W', 'List the ways out of check'],
    [', .', 'Step back and forward through the moves'],
    ['H', 'Ask for a hint, where help is allowed'],
    ['X', 'Flip the board'],
    ['/', 'Go to the box for typed moves'],
  ] as [string, string][],
  inBox: 'In the box for typed moves',
  typed: [
    ['e4, Nf3, knight to f3, O-O', 'Play a move'],
    ['rank 4, file e', 'Read a rank or a file'],
    ['find knight', 'Say where the knights are'],
    ['position', 'Read the whole position'],
    ['last, time, ways', 'Repeat the last move, read the clocks, list the ways out of check'],
    ['draw, claim, takeback, resign, pause, resume', 'The same as the buttons'],
    ['accept, decline', 'Answer an offer; add draw, takeback, pause or hint if there are several'],
    ['say, terms', 'Send a sticker or a phrase; read the game’s terms'],
    ['board', 'Go to the board'],
  ] as [string, string][],
  keysTitle: 'Keys',
  stepKeys: [
    ['← → or , .', 'Step back and forward'],
    ['↑ ↓ or V', 'Go to another move in the same position'],
    ['Home, End', 'Go to the start, or the end of the line'],
    ['L', 'Repeat the move and its comment'],
    ['X', 'Flip the board'],
  ] as [string, string][],
};

/** The board's keys. None may be a piece's letter. */
export const keys = {
  file: 'f',
  moves: 'm',
  last: 'l',
  time: 't',
  ways: 'w',
  hint: 'h',
  flip: 'x',
  variation: 'v',
  nextError: 'j',
};

/** Each piece's letter in this language's notation, which is also the key that finds it on the board. */
export const letters = { king: 'k', queen: 'q', rook: 'r', bishop: 'b', knight: 'n', pawn: 'p' } as Record<
  Role,
  string
>;

export const unaided = {
  text: 'The computer gives no help while your club game is going on.',
  open: 'Open my club game',
};
