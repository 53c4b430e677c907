//! Counting material, and the test for too little to mate with.

use super::Position;
use crate::board::{Bitboard, Color, Piece, Role, Square};

pub(crate) fn material_lead(pieces: impl Iterator<Item = (Square, Piece)>, color: Color) -> i32 {
    pieces.map(|(_, piece)| i32::from(piece.role.points()) * if piece.color == color { 1 } else { -1 }).sum()
}

impl Position {
    /// One side's material less the other's, in the pawns of [`Role::points`].
    ///
    /// ```
    /// use touchmove_rules::{Color, Position};
    ///
    /// let position: Position = "4k3/8/8/8/8/8/q7/4K1N1 w - - 0 1".parse()?;
    /// assert_eq!(Color::ALL.map(|color| position.material_lead(color)), [-6, 6]);
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn material_lead(&self, color: Color) -> i32 {
        material_lead(self.pieces(), color)
    }

    /// Whether a side has too little to give mate, even with the other side's help.
    ///
    /// That is so with a bare king; with one knight, if the other side has only its king and queens;
    /// and with bishops alone, if every bishop on the board stands on one colour and there are no pawns
    /// or knights. Only the material is judged, not where it stands.
    ///
    /// ```
    /// use touchmove_rules::{Color, Position};
    ///
    /// let position: Position = "4k3/8/8/8/8/8/q7/4K1N1 w - - 0 1".parse()?;
    /// assert!(position.lacks_mating_material(Color::White));
    /// assert!(!position.lacks_mating_material(Color::Black));
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn lacks_mating_material(&self, color: Color) -> bool {
        let pieces = self.color(color) & !self.role(Role::King);
        let (knights, bishops) = (self.role(Role::Knight), self.role(Role::Bishop));
        if pieces.is_empty() {
            true
        } else if (pieces & !knights).is_empty() {
            // A lone knight needs an enemy piece to block the king. A queen there could always capture the knight.
            let blockers = self.color(!color) & !(self.role(Role::King) | self.role(Role::Queen));
            !pieces.has_several() && blockers.is_empty()
        } else if (pieces & !bishops).is_empty() {
            let one_colour = (bishops & Bitboard::LIGHT).is_empty() || (bishops & !Bitboard::LIGHT).is_empty();
            one_colour && (knights | self.role(Role::Pawn)).is_empty()
        } else {
            false
        }
    }
}
