//! The drawings of the pieces, which the build takes from Chessground's style sheet.

use touchmove_rules::Piece;

const DRAWINGS: [&str; 12] = include!(concat!(env!("OUT_DIR"), "/pieces.rs"));

/// A piece as the page draws it: SVG elements that fill a square of 45 units. They are by Colin M. L. Burnett.
pub fn piece_drawing(piece: Piece) -> &'static str {
    DRAWINGS[6 * piece.color as usize + piece.role as usize]
}
