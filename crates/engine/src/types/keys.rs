//! Zobrist hashes of a position and of its parts.

use touchmove_rules::{Changes, Color, Piece, Position, Role, Square};

use crate::random::{self, mix};

static PIECES: [u64; 768] = {
    let mut keys = [0; 768];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = random::nth(0, index as u64);
        index += 1;
    }
    keys
};

/// From 0 to 767.
#[inline(always)]
pub fn piece_square_index((square, piece): (Square, Piece)) -> usize {
    (6 * piece.color as usize + piece.role as usize) * 64 + square as usize
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// Of White's pieces other than pawns, of Black's, and of the pawns.
    pub parts: [u64; 3],
    /// Equal for positions that repeat each other.
    pub full: u64,
}

impl Keys {
    pub fn new(position: &Position) -> Keys {
        position.pieces().fold(Keys::default(), Keys::toggle).with_state(position)
    }

    #[inline(always)]
    pub fn after(self, changes: &Changes, next: &Position) -> Keys {
        let moved = self.toggle(changes.lifted).toggle(changes.placed);
        let Some(also_lifted) = changes.also_lifted else { return moved.with_state(next) };
        let moved = moved.toggle(also_lifted);
        changes.also_placed.map_or(moved, |rook| moved.toggle(rook)).with_state(next)
    }

    /// With the turn and the rights of this position, whose pieces are already counted.
    #[inline(always)]
    pub fn with_state(self, position: &Position) -> Keys {
        // Castling rooks stand on the end ranks, which leaves the others free for the rest.
        let en_passant = position.en_passant_square().map_or(0, |square| 1 << square as u8);
        let rights = position.castling_bits() | en_passant | u64::from(position.turn() == Color::Black) << 32;
        Keys { full: self.parts[0] ^ self.parts[1] ^ self.parts[2] ^ mix(rights), ..self }
    }

    #[inline(always)]
    fn toggle(mut self, (square, piece): (Square, Piece)) -> Keys {
        let (key, changed) = (
            PIECES[piece_square_index((square, piece))],
            if piece.role == Role::Pawn { 2 } else { piece.color as usize },
        );
        // Without an index that varies, the parts stay in registers.
        self.parts = std::array::from_fn(|part| self.parts[part] ^ if part == changed { key } else { 0 });
        self
    }
}
