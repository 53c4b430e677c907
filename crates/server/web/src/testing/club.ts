// Sample wire values of a club's meeting, for the controllers' unit tests.

import type { AssignedBoard, CoachsBoard, Focus, MemberUpdate, Question } from '../api/protocol';
import { board, plies } from './fakes';

/** The coach's board after these moves. */
export function shownBoard(moves = '', fields: Partial<CoachsBoard> = {}): Focus & CoachsBoard {
  const played = plies(moves);
  return {
    type: 'board',
    line: { fen: 'start', chess960: false, moves: played.map(({ uci }) => uci) },
    board: played.at(-1)?.after ?? board('start'),
    last_move: played.at(-1) ?? null,
    orientation: 'white',
    shapes: [],
    question: null,
    ...fields,
  };
}

/** `counts` has how many gave each move. */
export const question = (counts: Record<string, number> = {}, fields: Partial<Question> = {}): Question => ({
  id: 'q1',
  legal: ['e2e4', 'd2d4'],
  castling: [],
  is_revealed: false,
  answers: Object.entries(counts).flatMap(([uci, count]) => plies(uci).map((ply) => ({ ...ply, count }))),
  ...fields,
});

export const memberUpdate = (fields: Partial<MemberUpdate> = {}): MemberUpdate => ({
  club: 'c',
  focus: null,
  answer: null,
  is_hand_raised: false,
  homework: [],
  assignment: null,
  tournaments: [],
  ...fields,
});

export const assignedBoard = (fields: Partial<AssignedBoard> = {}): AssignedBoard => ({
  number: 1,
  color: 'white',
  opponent: null,
  bot_level: null,
  mode: 'two_devices',
  clock: null,
  game: null,
  result: null,
  is_adjourned: false,
  ...fields,
});
