//! The Zobrist key of a position. Keys are stored and sent between machines, so no number here may ever change.

use super::{Changes, Move, Position};
use crate::board::{Color, Piece, Square};

/// The first 768 outputs of SplitMix64 from seed 0, indexed by colour, then role, then square.
static PIECE_KEYS: [u64; 768] = {
    const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut keys = [0; 768];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = mix((index as u64 + 1).wrapping_mul(GAMMA));
        index += 1;
    }
    keys
};

/// SplitMix64's finaliser, which maps similar inputs to unrelated outputs, one to one.
#[inline(always)]
const fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Piece {
    /// The Zobrist key of this piece on a square, for updating a [`Position::placement_key`] move by move.
    #[inline(always)]
    pub fn key_on(self, square: Square) -> u64 {
        PIECE_KEYS[(6 * self.color as usize + self.role as usize) * 64 + square as usize]
    }
}

impl Position {
    /// A 64-bit Zobrist hash that is the same on every machine and in every version, so it can be stored or sent.
    ///
    /// It covers what makes a repetition (Article 9.2.3): the pieces, the side to move, the rooks that may castle, and the
    /// en-passant square if that capture is legal. It leaves out the move counters and the variant.
    ///
    /// Different positions can share a key, rarely by chance but easily by design, so check a match with
    /// [`Position::repeats`]. It is not the key of Polyglot books.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let start = Position::default();
    /// assert_eq!(start.key(), start.placement_key() ^ start.state_key());
    ///
    /// let later: Position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3".parse()?;
    /// assert_eq!(later.key(), start.key());
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn key(&self) -> u64 {
        self.placement_key() ^ self.state_key()
    }

    /// The part of [`Position::key`] that covers where the pieces stand: the XOR of each [`Piece::key_on`].
    pub fn placement_key(&self) -> u64 {
        self.pieces().fold(0, |key, (square, piece)| key ^ piece.key_on(square))
    }

    /// What a legal move of this position does to [`Position::placement_key`], by XOR.
    #[inline(always)]
    pub fn key_change(&self, legal: Move) -> u64 {
        let Changes { lifted, placed, also_lifted, also_placed } = self.changes(legal);
        let key = |(square, piece): (Square, Piece)| piece.key_on(square);
        key(lifted) ^ key(placed) ^ also_lifted.map_or(0, key) ^ also_placed.map_or(0, key)
    }

    /// The part of [`Position::key`] that covers the side to move, castling and en passant.
    #[inline(always)]
    pub fn state_key(&self) -> u64 {
        // The three share one word: rooks are on ranks 1 and 8, en-passant squares on 3 and 6, and bit 32 is on rank 5.
        let en_passant = self.en_passant_square().map_or(0, |square| 1 << square as u8);
        mix(self.castling_bits() | en_passant | u64::from(self.turn() == Color::Black) << 32)
    }
}
