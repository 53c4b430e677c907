//! A position's Zobrist key and its partial keys, updated incrementally. The rules crate defines the key.

use touchmove_rules::{Changes, Piece, Position, Role, Square};

/// The index in [`Keys::parts`] of the pawns' key. Each colour's other pieces are at that colour's index.
const PAWNS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// The keys of White's pieces other than pawns, of Black's, and of all the pawns. They index the correction history.
    pub parts: [u64; 3],
    /// Equal to [`Position::key`].
    pub full: u64,
}

impl Keys {
    pub fn new(position: &Position) -> Keys {
        position.pieces().fold(Keys::default(), Keys::toggle).with_state(position)
    }

    /// The keys of `next`, the position after a move that makes these `changes`.
    #[inline(always)]
    pub fn after(self, changes: &Changes, next: &Position) -> Keys {
        let moved = self.toggle(changes.lifted).toggle(changes.placed);
        let Some(also_lifted) = changes.also_lifted else { return moved.with_state(next) };
        let moved = moved.toggle(also_lifted);
        changes.also_placed.map_or(moved, |rook| moved.toggle(rook)).with_state(next)
    }

    /// Recomputes `full` from `parts`, with the turn, castling rights and en passant square of `position`.
    #[inline(always)]
    pub fn with_state(self, position: &Position) -> Keys {
        Keys { full: self.parts[0] ^ self.parts[1] ^ self.parts[2] ^ position.state_key(), ..self }
    }

    /// The key of the pawns alone.
    #[inline(always)]
    pub fn pawns(&self) -> u64 {
        self.parts[PAWNS]
    }

    /// Adds a piece to `parts`, or removes it.
    #[inline(always)]
    fn toggle(mut self, (square, piece): (Square, Piece)) -> Keys {
        let key = piece.key_on(square);
        let changed = if piece.role == Role::Pawn { PAWNS } else { piece.color as usize };
        // Updating every part avoids a variable index, which keeps the parts in registers.
        self.parts = std::array::from_fn(|part| self.parts[part] ^ if part == changed { key } else { 0 });
        self
    }
}
