//! The network's architecture and quantisation, which the trainer uses too.
//!
//! Each side sees the board from its own edge, mirrored so that its king is on the left. Its king's square chooses one
//! of eight sets of 768 inputs, which feed one hidden layer with SCReLU activation. The two sides' layers feed one output,
//! whose weights are chosen by the number of pieces. The output is the logit of the expected score.
//!
//! The file holds 16-bit little-endian numbers: input weights, hidden biases, output weights and output biases.

use touchmove_rules::{Color, Piece, Square};

/// One input for each colour, role and square.
pub const INPUTS_PER_BUCKET: usize = 768;
/// The number of parts of the board that a side's king chooses between.
pub const KING_BUCKETS: usize = 8;
/// The number of inputs in all.
pub const INPUTS: usize = KING_BUCKETS * INPUTS_PER_BUCKET;
/// The size of each side's hidden layer.
pub const HIDDEN: usize = 512;
/// The number of sets of output weights.
pub const OUTPUT_BUCKETS: usize = 8;

/// The integer that stands for 1.0 in the hidden layer.
pub const HIDDEN_SCALE: i16 = 255;
/// The integer that stands for 1.0 in the output weights.
pub const OUTPUT_SCALE: i16 = 128;
/// The integer that stands for 1.0 in the output biases.
pub const BIAS_SCALE: i16 = 4096;

/// The bucket for each square of the left half of the board, by rank. Kings are mostly at home, so it is finest there.
const BUCKETS: [[u8; 4]; 8] = [[0, 1, 2, 3], [4, 4, 5, 5], [6; 4], [6; 4], [7; 4], [7; 4], [7; 4], [7; 4]];

/// How one side sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    side: Color,
    flip: u8,
    bucket: u8,
}

impl Perspective {
    /// The perspective of `side`, whose king is on `king`.
    #[inline]
    pub fn new(side: Color, king: Square) -> Perspective {
        let flip = if side == Color::Black { 56 } else { 0 } | if king.file() > 3 { 7 } else { 0 };
        let seen = usize::from(king as u8 ^ flip);
        Perspective { side, flip, bucket: BUCKETS[seen / 8][seen % 4] }
    }

    /// The number of different perspectives.
    pub const COUNT: usize = 4 * KING_BUCKETS;

    /// A number below [`Perspective::COUNT`] that only this perspective has.
    #[inline]
    pub fn index(self) -> usize {
        4 * usize::from(self.bucket) + 2 * self.side as usize + usize::from(self.flip & 1)
    }

    /// The index of the input for a piece on a square.
    #[inline]
    pub fn input(self, (square, piece): (Square, Piece)) -> usize {
        let kind = 6 * usize::from(piece.color != self.side) + piece.role as usize;
        INPUTS_PER_BUCKET * usize::from(self.bucket) + 64 * kind + usize::from(square as u8 ^ self.flip)
    }
}

/// The output bucket for a position with this many pieces, kings and pawns included.
#[inline]
pub fn output_bucket(pieces: usize) -> usize {
    (pieces.saturating_sub(1) * OUTPUT_BUCKETS / 32).min(OUTPUT_BUCKETS - 1)
}
