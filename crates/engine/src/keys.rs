//! Zobrist hashes of a position and of its parts.

use touchmove_rules::{Changes, Color, Piece, Position, Role, Square};

/// SplitMix64's finaliser, which makes unrelated numbers of similar ones.
const fn mix(seed: u64) -> u64 {
    let seed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let seed = (seed ^ seed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    seed ^ seed >> 31
}

static PIECES: [u64; 768] = {
    let mut keys = [0; 768];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = mix((index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        index += 1;
    }
    keys
};

/// From 0 to 767.
#[inline]
pub fn placement_index((square, piece): (Square, Piece)) -> usize {
    (6 * piece.color as usize + piece.role as usize) * 64 + square as usize
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub pawns: u64,
    /// By colour: the pieces other than pawns.
    pub officers: [u64; 2],
    /// Equal for positions that repeat each other.
    pub whole: u64,
}

impl Keys {
    pub fn of(position: &Position) -> Keys {
        position.pieces().fold(Keys::default(), Keys::toggled).completed(position)
    }

    #[inline]
    pub fn after(self, changes: &Changes, next: &Position) -> Keys {
        let moved = self.toggled(changes.lifted).toggled(changes.placed);
        changes.also_lifted.into_iter().chain(changes.also_placed).fold(moved, Keys::toggled).completed(next)
    }

    /// With the turn and the rights of this position, whose pieces are already counted.
    #[inline]
    pub fn completed(self, position: &Position) -> Keys {
        // Castling rooks stand on the end ranks, which leaves the others free for the rest.
        let en_passant = position.en_passant_square().map_or(0, |square| 1 << square as u8);
        let rights = position.castling_bits() | en_passant | u64::from(position.turn() == Color::Black) << 32;
        Keys { whole: self.pawns ^ self.officers[0] ^ self.officers[1] ^ mix(rights), ..self }
    }

    #[inline]
    fn toggled(mut self, (square, piece): (Square, Piece)) -> Keys {
        let part = if piece.role == Role::Pawn { &mut self.pawns } else { &mut self.officers[piece.color as usize] };
        *part ^= PIECES[placement_index((square, piece))];
        self
    }
}
