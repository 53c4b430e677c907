//! The instruction sets that hot code is compiled for, so that one portable binary is fast on each processor.
//!
//! Hot code is generic over [`Cpu`] and fully inlined, so each instruction set gets its own copy.

use super::{Bitboard, Square, attacks};

/// An instruction set. Holding a value proves that the processor supports it.
pub(crate) trait Cpu: Copy {
    /// Calls `work` in a function of its own, compiled for these instructions. `work` must be `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    #[inline(always)]
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::rook(square, occupied)
    }

    #[inline(always)]
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::bishop(square, occupied)
    }
}

/// The baseline instruction set of the compilation target.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
