//! Text for people that both the commands and the terminal print.

pub mod review;
pub mod table;
mod text;

pub use text::{pairing, plural, printable, scoresheet};
