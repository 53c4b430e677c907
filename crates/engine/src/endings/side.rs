//! One side's men, as the rules for endings ask about them.

use touchmove_rules::{Color, Position, Role, Square};

use crate::types::bitboard::{pieces_of, relative_rank, squares};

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

    /// Its knights, bishops, rooks and queens.
    pub fn pieces(self) -> [u32; 4] {
        [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(|role| self.bits(role).count_ones())
    }

    /// Of those, in pawns.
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
