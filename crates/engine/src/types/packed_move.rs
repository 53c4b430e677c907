//! A move in 16 bits, for the transposition table, the killers and the history tables.

use touchmove_rules::Move;

/// From the lowest bit: 6 for the origin, 6 for the destination (the rook's square when castling), and the promotion.
///
/// It is only ever compared with legal moves, never unpacked, so a key collision cannot produce an illegal move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedMove(pub u16);

impl PackedMove {
    pub const NONE: PackedMove = PackedMove(0);

    #[inline]
    pub fn new(legal: Move) -> PackedMove {
        let to = legal.castling_rook().unwrap_or(legal.to());
        PackedMove(legal.from() as u16 | (to as u16) << 6 | legal.promotion().map_or(0, |role| role as u16) << 12)
    }

    /// The destination, as a bitboard.
    #[inline]
    pub fn to_bit(self) -> u64 {
        1 << (self.0 >> 6 & 63)
    }

    /// The origin and destination as one index, from 0 to 4095.
    #[inline]
    pub fn squares(self) -> usize {
        usize::from(self.0 & 4095)
    }
}
