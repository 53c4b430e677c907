//! The commands for arbiters, which read a tournament from a TRF file.

mod file;
pub mod pair;
pub mod standings;
mod title;
