//! One side's pieces, with the queries that the book draws and fortresses need.

use touchmove_rules::{Color, Position, Role, Square};

use crate::types::bitboard::{pieces_of, relative_rank, squares};

/// A side's numbers of knights, bishops, rooks and queens.
pub type PieceCounts = [u32; 4];

pub const NO_PIECES: PieceCounts = [0, 0, 0, 0];
pub const KNIGHT: PieceCounts = [1, 0, 0, 0];
pub const BISHOP: PieceCounts = [0, 1, 0, 0];
pub const ROOK: PieceCounts = [0, 0, 1, 0];
pub const QUEEN: PieceCounts = [0, 0, 0, 1];
pub const TWO_KNIGHTS: PieceCounts = [2, 0, 0, 0];
pub const TWO_BISHOPS: PieceCounts = [0, 2, 0, 0];

#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub position: &'a Position,
    pub color: Color,
}

impl Side<'_> {
    pub fn bits(self, role: Role) -> u64 {
        pieces_of(self.position, self.color, role)
    }

    pub fn squares(self, role: Role) -> impl Iterator<Item = Square> {
        squares(self.bits(role))
    }

    pub fn king(self) -> Square {
        self.position.king(self.color)
    }

    pub fn pieces(self) -> PieceCounts {
        [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(|role| self.bits(role).count_ones())
    }

    /// The value of the side's knights, bishops, rooks and queens, in pawns.
    pub fn points(self) -> u32 {
        let roles = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
        self.pieces().into_iter().zip(roles).map(|(count, role)| count * u32::from(role.points())).sum()
    }

    pub fn has_bishops_on_both_colors(self) -> bool {
        [true, false].into_iter().all(|is_light| self.squares(Role::Bishop).any(|square| square.is_light() == is_light))
    }

    pub fn is_to_move(self) -> bool {
        self.position.turn() == self.color
    }

    pub fn rank_of(self, square: Square) -> u8 {
        relative_rank(self.color, square)
    }

    pub fn promotion_square(self, pawn: Square) -> Square {
        Square::ALL[usize::from(pawn.file()) + if self.color == Color::White { 56 } else { 0 }]
    }
}
