//! The rules of thumb of king and pawn against king: the square, the key squares and the opposition.

use touchmove_rules::{Color, Position, Role, Square};

use crate::{
    endings::{piece_count, tables},
    types::bitboard::{bit, distance, king_attacks, pieces_of, sideways, squares},
};

/// White's pawn.
#[derive(Clone, Copy)]
pub struct Pawn(pub Square);

impl Pawn {
    pub fn of(position: &Position) -> Option<Pawn> {
        squares(pieces_of(position, Color::White, Role::Pawn)).next().map(Pawn)
    }

    /// The pawn, if it is alone with the kings.
    pub fn alone(position: &Position) -> Option<Pawn> {
        Pawn::of(position).filter(|_| piece_count(position) == 3)
    }

    pub fn on_rank(self, rank: u8) -> Square {
        Square::ALL[usize::from(8 * rank + self.0.file())]
    }

    /// From the second rank it takes as long as from the third.
    fn moves_to_promote(self) -> u8 {
        7 - self.0.rank().max(2)
    }

    /// Whether a king that has just moved here catches the pawn if it runs.
    pub fn has_in_square(self, king: Square) -> bool {
        distance(king, self.on_rank(7)) <= self.moves_to_promote()
    }

    /// The corners of its square on the side of `king`, in order, as far as they are on the board.
    pub fn corners(self, king: Square) -> [Square; 4] {
        let (near, size) = (self.0.file(), self.moves_to_promote());
        let is_left = king.file() < near || (king.file() == near && near > 3);
        let far = if is_left { near.saturating_sub(size) } else { (near + size).min(7) };
        [(near, 7 - size), (near, 7), (far, 7), (far, 7 - size)]
            .map(|(file, rank)| Square::ALL[usize::from(8 * rank + file)])
    }

    /// The squares on which White's king wins whoever is to move, unless the pawn can be taken at once. It is empty for
    /// a rook's pawn, and for a knight's pawn from the sixth rank on, where stalemates spoil the rule.
    pub fn key_squares(self) -> u64 {
        let (pawn, from_edge) = (bit(self.0), self.0.file().min(7 - self.0.file()));
        let row = pawn | sideways(pawn);
        match (from_edge, self.0.rank()) {
            (0, _) | (1, 5..) => 0,
            (_, ..=3) => row << 16,
            (_, 4 | 5) => row << 8 | row << 16,
            _ => king_attacks(pawn) & !(row >> 8),
        }
    }

    /// Whether a king stands in its way.
    pub fn has_in_path(self, king: Square) -> bool {
        king.file() == self.0.file() && king.rank() > self.0.rank()
    }
}

/// Whether the side that has just moved has the opposition, and it decides: the kings face each other with an odd number
/// of squares between them, and the side to move would get a better result if it could pass.
pub fn is_opposition(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|color| position.king(color));
    let (files, ranks) = (white.file().abs_diff(black.file()), white.rank().abs_diff(black.rank()));
    let face_each_other = (files == 0 || ranks == 0 || files == ranks) && distance(white, black).is_multiple_of(2);
    face_each_other && position.pass().is_some_and(|passed| !tables::outcome(&passed) > tables::outcome(position))
}

/// Whether Black, to move, can bring the king into the square of White's pawn.
pub fn can_enter_square(position: &Position) -> bool {
    Pawn::of(position).is_some_and(|pawn| position.legal_moves().iter().any(|legal| pawn.has_in_square(legal.to())))
}
