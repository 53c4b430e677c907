//! The network's shape and scales. The trainer shares this file.
//!
//! Each side sees the board from its own edge, mirrored so that its king is on the left. Its 768 inputs feed one layer
//! of clipped, squared units, and the two sides' layers feed one output. Which output depends on the number of pieces.
//!
//! The file holds 16-bit little-endian numbers: input weights, hidden biases, output weights and output biases.

use touchmove_rules::{Color, Piece, Square};

pub const INPUTS: usize = 768;
pub const HIDDEN: usize = 256;
pub const OUTPUT_BUCKETS: usize = 4;

/// What 1.0 is in the hidden layer, and in the output's weights.
pub const HIDDEN_SCALE: i16 = 255;
pub const OUTPUT_SCALE: i16 = 64;

/// The output is the logit of the expected score.
pub const CENTIPAWNS_PER_LOGIT: i32 = 250;
pub const VALUE_PER_LOGIT: i32 = 400;

/// How one side sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    side: Color,
    flip: u8,
}

impl Perspective {
    #[inline]
    pub fn new(side: Color, king: Square) -> Perspective {
        Perspective { side, flip: if side == Color::Black { 56 } else { 0 } | if king.file() > 3 { 7 } else { 0 } }
    }

    #[inline]
    pub fn input(self, (square, piece): (Square, Piece)) -> usize {
        (6 * usize::from(piece.color != self.side) + piece.role as usize) * 64 + usize::from(square as u8 ^ self.flip)
    }
}

#[inline]
pub fn output_bucket(pieces: usize) -> usize {
    (pieces.saturating_sub(1) * OUTPUT_BUCKETS / 32).min(OUTPUT_BUCKETS - 1)
}
