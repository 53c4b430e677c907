//! The network's architecture and quantisation, which the trainer uses too.
//!
//! Each side sees the board from its own edge, mirrored so that its king is on the left. Its 768 inputs feed one hidden
//! layer with SCReLU activation. The two sides' layers feed one output, whose weights are chosen by the number of
//! pieces. The output is the logit of the expected score.
//!
//! The file holds 16-bit little-endian numbers: input weights, hidden biases, output weights and output biases.

use touchmove_rules::{Color, Piece, Square};

/// One input for each colour, role and square.
pub const INPUTS: usize = 768;
/// The size of each side's hidden layer.
pub const HIDDEN: usize = 256;
/// The number of sets of output weights.
pub const OUTPUT_BUCKETS: usize = 4;

/// The integer that stands for 1.0 in the hidden layer.
pub const HIDDEN_SCALE: i16 = 255;
/// The integer that stands for 1.0 in the output weights.
pub const OUTPUT_SCALE: i16 = 64;

/// How one side sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    side: Color,
    flip: u8,
}

impl Perspective {
    /// The perspective of `side`, whose king is on `king`.
    #[inline]
    pub fn new(side: Color, king: Square) -> Perspective {
        Perspective { side, flip: if side == Color::Black { 56 } else { 0 } | if king.file() > 3 { 7 } else { 0 } }
    }

    /// The index of the input for a piece on a square.
    #[inline]
    pub fn input(self, (square, piece): (Square, Piece)) -> usize {
        (6 * usize::from(piece.color != self.side) + piece.role as usize) * 64 + usize::from(square as u8 ^ self.flip)
    }
}

/// The output bucket for a position with this many pieces, kings and pawns included.
#[inline]
pub fn output_bucket(pieces: usize) -> usize {
    (pieces.saturating_sub(1) * OUTPUT_BUCKETS / 32).min(OUTPUT_BUCKETS - 1)
}
