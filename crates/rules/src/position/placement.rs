//! Where the pieces stand, as bitboards laid out for the generator.

use crate::board::{Bitboard, Color, Piece, Role, Square};

const WHITE: usize = 0;
const PAWNS: usize = 2;
const KNIGHTS: usize = 3;
const DIAGONAL: usize = 4;
const STRAIGHT: usize = 5;
const KINGS: usize = 6;
const CASTLING_ROOKS: usize = 7;

/// Eight bitboards. A move applies the same two operations to all of them, which needs no branch and vectorises well.
///
/// A queen is in both slider bitboards, because the generator mostly asks how a piece moves, not what it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Placement([Bitboard; 8]);

/// Masks indexed by colour and role: full for each bitboard that such a piece belongs to, and empty for the others.
const MEMBERSHIP: [[[Bitboard; 8]; 6]; 2] = {
    let sets_of_role = [[PAWNS; 2], [KNIGHTS; 2], [DIAGONAL; 2], [STRAIGHT; 2], [DIAGONAL, STRAIGHT], [KINGS; 2]];
    let mut table = [[[Bitboard::EMPTY; 8]; 6]; 2];
    let mut piece = 0;
    while piece < 12 {
        let (color, role) = (piece / 6, piece % 6);
        table[color][role][WHITE + color] = Bitboard::FULL;
        table[color][role][sets_of_role[role][0]] = Bitboard::FULL;
        table[color][role][sets_of_role[role][1]] = Bitboard::FULL;
        piece += 1;
    }
    table
};

impl Placement {
    #[inline(always)]
    pub fn sets(&self) -> &[Bitboard; 8] {
        &self.0
    }

    #[inline(always)]
    pub fn color(&self, color: Color) -> Bitboard {
        self.0[WHITE + color as usize]
    }

    #[inline(always)]
    pub fn role(&self, role: Role) -> Bitboard {
        match role {
            Role::Pawn => self.0[PAWNS],
            Role::Knight => self.0[KNIGHTS],
            Role::Bishop => self.0[DIAGONAL] & !self.0[STRAIGHT],
            Role::Rook => self.0[STRAIGHT] & !self.0[DIAGONAL],
            Role::Queen => self.0[DIAGONAL] & self.0[STRAIGHT],
            Role::King => self.0[KINGS],
        }
    }

    #[inline(always)]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.0[DIAGONAL]
    }

    #[inline(always)]
    pub fn straight_sliders(&self) -> Bitboard {
        self.0[STRAIGHT]
    }

    /// The rooks that may still castle.
    #[inline(always)]
    pub fn castling_rooks(&self) -> Bitboard {
        self.0[CASTLING_ROOKS]
    }

    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let is_in = |set: usize| usize::from(self.0[set].contains(square));
        // A branch-free index. A queen is in both slider bitboards, so it is 3 + 4.
        let number = is_in(PAWNS) + 2 * is_in(KNIGHTS) + 3 * is_in(DIAGONAL) + 4 * is_in(STRAIGHT) + 6 * is_in(KINGS);
        use Role::*;
        let role =
            [None, Some(Pawn), Some(Knight), Some(Bishop), Some(Rook), None, Some(King), Some(Queen)][number & 7]?;
        Some(Piece { color: if is_in(WHITE) == 1 { Color::White } else { Color::Black }, role })
    }

    /// Empties squares. A rook that stood there can no longer castle.
    #[inline(always)]
    pub fn clear(&mut self, squares: Bitboard) {
        for set in &mut self.0 {
            *set &= !squares;
        }
    }

    /// Puts a piece on each of the squares, which must be empty.
    #[inline(always)]
    pub fn put(&mut self, color: Color, role: Role, squares: Bitboard) {
        let membership = &MEMBERSHIP[color as usize][role as usize];
        for (set, &belongs) in self.0.iter_mut().zip(membership) {
            *set |= squares & belongs;
        }
    }

    pub fn allow_castling(&mut self, rooks: Bitboard) {
        self.0[CASTLING_ROOKS] |= rooks;
    }

    #[inline(always)]
    pub fn forbid_castling(&mut self, rooks: Bitboard) {
        self.0[CASTLING_ROOKS] &= !rooks;
    }
}
