// The small games in the order in which they are offered, each with the scene that stands for it.

import type { Role, SmallGame } from '../../api/protocol';

interface Entry {
  /** Four rows of four squares, from the top: FEN's letters, `.` for nothing and `F` for a flag. */
  rows: [string, string, string, string];
  /** The winning move, as column and row from the top left. */
  arrow: [number, number, number, number];
  /** The pieces that stand for White and for Black, where the two sides differ in more than colour. */
  sides?: [Role, Role];
}

export const GAMES: Record<SmallGame, Entry> = {
  pawn_race: { rows: ['FFFF', '...p', '....', 'PP..'], arrow: [1, 3, 1, 0.4], sides: ['pawn', 'pawn'] },
  queen_against_pawns: { rows: ['pppp', '....', '....', 'Q...'], arrow: [0, 3, 3, 0], sides: ['queen', 'pawn'] },
  rook_against_pawns: { rows: ['ppp.', '....', '....', '.R..'], arrow: [1, 3, 1, 0], sides: ['rook', 'pawn'] },
  knight_against_pawns: { rows: ['....', '..pp', '....', '.N..'], arrow: [1, 3, 2, 1], sides: ['knight', 'pawn'] },
  capture_five: { rows: ['r.b.', '.pnp', '....', 'B...'], arrow: [0, 3, 2, 1] },
  first_check: { rows: ['...k', '....', '....', 'B...'], arrow: [0, 3, 3, 0] },
};
