// The analysis board with its tools and dialogs, and the position editor.

import type { Brush, Color, Wing } from '../../api/protocol';
import { colors, count } from './grammar';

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
  undone: 'Undone.',
  nothingToUndo: 'There is nothing to undo.',
  redo: 'Redo',
  redone: 'Redone.',
  nothingToRedo: 'There is nothing to redo.',
  newBoard: 'New board',
  explorer: 'Explorer',
  more: 'More',
  cannotOpen: 'This cannot be opened',
  actions: {
    deleteVariation: 'Delete this variation',
    deleteGame: 'Delete the game',
    deleteWarning: 'The game and its notes are removed from the collection. This cannot be undone.',
    discard: 'Discard my changes',
    discardWarning: 'The moves and notes that you have added are removed from this browser. This cannot be undone.',
  },
  setUp: 'Set up',
};

export const notes = {
  title: 'Notes',
  write: 'Write a comment',
  commentOn: (move: string) => `Comment on ${move}`,
  introduction: 'Comment before the first move',
  preface: 'Comment before this variation',
  afterword: 'Comment after this variation',
  glyphs: 'Signs for the move and the position',
  promote: 'Promote',
  promoteTitle: 'Promote this variation by one level',
  promoted: 'Promoted.',
  makeMain: 'Main line',
  makeMainTitle: 'Make this variation the main line',
  isMainLine: 'This is the main line.',
  deleted: 'Deleted.',
  arrow: (color: string, from: string, to: string) => `${color} arrow from ${from} to ${to}.`,
  circle: (color: string, square: string) => `${color} circle on ${square}.`,
  keys: { control: 'Ctrl', remove: 'Delete' },
};

export const tags = {
  title: 'Players and result',
  names: {
    White: 'White',
    WhiteElo: 'White’s rating',
    Black: 'Black',
    BlackElo: 'Black’s rating',
    Event: 'Event',
    Round: 'Round',
    Site: 'Place',
    Date: 'Date',
  },
  result: 'Result',
  noResult: 'None',
  newTag: 'Another tag',
  add: 'Add the tag',
  remove: (name: string) => `Remove ${name}`,
  exists: (name: string) => `The game already has the tag ${name}.`,
  mated: {
    white: 'The result contradicts the final position: White is checkmated.',
    black: 'The result contradicts the final position: Black is checkmated.',
  },
  badDate: (date: string) => `“${date}” is not a date in the calendar. Type the year, month and day, as in 2025-06-24.`,
  badRating: (rating: string) => `“${rating}” is not a rating. Type a number of up to four digits.`,
  badName: 'A tag’s name is one word of English letters, digits and underscores, and begins with a letter.',
  done: 'Done',
};

export const scoresheet = {
  title: 'New game',
  empty:
    'Type each move, then Enter or a space. Backspace in the empty box takes one back. End with the result, such as 1-0.',
  takeBack: 'Take back the last move',
  finish: 'Finish',
  another: 'Enter another game',
  waiting: (moves: string) => `Waiting for the server: ${moves}`,
};

export const saving = {
  states: { saved: 'Saved', saving: 'Saving…', offline: 'Offline', refused: 'Not saved', local: 'In this browser' },
  offline: 'The server cannot be reached. Your changes are kept in this browser, and sent when it is back.',
  local: 'These changes are only in this browser. “Save to…” puts them in your library.',
  storageFull:
    'This browser’s storage is full, so your changes will be lost if you close the page before they are saved.',
  refused: (reason: string) => `Your changes are only in this browser. ${reason}`,
  retry: 'Try again',
  received: 'The game now has the changes that were made elsewhere.',
  copies: {
    changed: 'The same part of the game was changed elsewhere. Your version is kept as a copy in “My analysis”.',
    gone: 'The game or its collection was deleted. Your version is kept in “My analysis”.',
    other_tab: 'Another tab has changed this game too. Its version is kept in “My analysis”.',
  },
  original: 'Original',
  notYours: 'Only a collection’s owner can add games to it.',
  save: 'Save',
  saveTo: 'Save to…',
  moves: 'The game moves there from “My analysis”.',
  makesCopy: 'The game is saved already. This makes a copy.',
  newCollection: 'A new collection',
  games: (games: number) => count(games, 'game'),
  savedIn: (collection: string) => `Saved in ${collection}.`,
};

export const exporting = {
  title: 'Share and export',
  short: 'Share',
  gameLink: 'Link to this move of the game',
  positionLink: 'Link to the position alone',
  isPrivate: 'This link works only for those who can read the collection.',
  copy: (what: string) => `Copy: ${what}`,
  copied: 'Copied.',
  diagram: 'A diagram of the position',
  diagramAs: (format: string) => `Diagram, ${format}`,
};

export const pen = {
  draw: 'Draw',
  title: 'Draw arrows and circles',
  hint: 'Choose two squares for an arrow, or one square twice for a circle.',
  from: (square: string) => `From ${square}. Choose the second square.`,
  off: 'The pieces can be moved again.',
  color: 'Colour',
  brushes: { green: 'Green', red: 'Red', blue: 'Blue', yellow: 'Yellow' } as Record<Brush, string>,
  erase: 'Erase',
  erased: 'Erased.',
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
