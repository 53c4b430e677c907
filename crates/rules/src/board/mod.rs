//! Squares, pieces and the geometry of the board.

pub(crate) mod attacks;
mod bitboard;
mod by_color;
mod cpu;
mod dispatch;
mod piece;
mod square;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use bitboard::Bitboard;
pub use by_color::ByColor;
pub(crate) use cpu::{Cpu, Portable};
pub(crate) use dispatch::{AnyCpu, on_cpu};
pub use piece::{Color, Piece, Role};
pub use square::Square;
