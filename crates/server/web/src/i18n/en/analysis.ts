// The analysis board and its position editor.

import type { Color, Wing } from '../../api/protocol';
import { colors } from './grammar';

export const analysis = {
  empty: 'Move a piece for either side. Go back and play another move to start a variation.',
  engine: 'Engine',
  lines: 'The engine’s best lines',
  off: 'The engine is off.',
  thinking: 'Thinking…',
  line: (evaluation: string, moves: string[]) => `${evaluation}: ${moves.join('; ')}`,
  mates: (color: Color, moves: number) => `${colors[color]} mates in ${moves}`,
  wins: (color: Color) => `${colors[color]} wins`,
  ahead: (color: Color, pawns: string) => `${colors[color]} is ahead by ${pawns}`,
  equal: 'Level',
  over: { checkmate: 'Checkmate.', stalemate: 'Stalemate.', drawn: 'The game is drawn here.' },
  remove: 'Delete',
  removeTitle: 'Delete this move and what follows it',
  undo: 'Undo',
  undoTitle: 'Bring back the board as it was before the last Set up, Delete or new game',
  nothingToUndo: 'There is nothing to undo.',
  setUp: 'Set up',
};

export const editor = {
  title: 'Set up a position',
  intro: 'Choose a piece, then tap its squares.',
  pieces: 'Piece to put down',
  eraser: 'Take pieces off',
  put: (what: string, square: string) => `${what} on ${square}.`,
  emptied: (square: string) => `${square} is empty.`,
  turn: 'Who moves',
  castling: 'Castling',
  right: (color: Color, wing: Wing) => `${colors[color]} may castle ${wing}`,
  clear: 'Clear',
  reset: 'Reset',
  done: 'Analyse',
};
