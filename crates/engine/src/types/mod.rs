//! The small types that every other part of the engine uses.

pub mod bitboard;
pub mod keys;
pub mod packed_move;
pub mod value;
