//! Squares, pieces and the geometry of the board.

pub(crate) mod attacks;
mod bitboard;
mod piece;
mod square;

pub(crate) use bitboard::Bitboard;
pub use piece::{Color, Piece, Role};
pub use square::Square;
