//! A labelled position, as the training data holds it.

use touchmove_rules::{Color, Piece, Position, Role, Square};

/// The occupied squares (8 bytes), half a byte for each of up to 32 pieces (16), the score (2) and the turn (1).
#[derive(Clone, Copy)]
pub struct Sample(pub [u8; Sample::SIZE]);

impl Sample {
    pub const SIZE: usize = 27;

    /// `centipawns` is for the side to move.
    pub fn new(position: &Position, centipawns: i16) -> Sample {
        let mut bytes = [0; Sample::SIZE];
        let occupied = position.color_bits(Color::White) | position.color_bits(Color::Black);
        bytes[..8].copy_from_slice(&occupied.to_le_bytes());
        for (index, (_, piece)) in position.pieces().enumerate() {
            bytes[8 + index / 2] |= (6 * piece.color as u8 + piece.role as u8) << (index % 2 * 4);
        }
        bytes[24..26].copy_from_slice(&centipawns.to_le_bytes());
        bytes[26] = position.turn() as u8;
        Sample(bytes)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone {
        let mut occupied = u64::from_le_bytes(*self.0.first_chunk().expect("a sample is longer"));
        (0..occupied.count_ones() as usize).map(move |index| {
            let (square, code) =
                (occupied.trailing_zeros(), usize::from(self.0[8 + index / 2] >> (index % 2 * 4) & 15));
            occupied &= occupied - 1;
            (Square::ALL[square as usize], Piece { color: Color::ALL[code / 6], role: Role::ALL[code % 6] })
        })
    }

    pub fn centipawns(&self) -> i16 {
        i16::from_le_bytes([self.0[24], self.0[25]])
    }

    pub fn turn(&self) -> Color {
        Color::ALL[usize::from(self.0[26])]
    }
}
