//! Running hot code on the best instructions that this processor has, from a portable binary.
//!
//! Such code is generic over [`Cpu`] and inlined whole, so each kind of processor gets its own copy.

use super::{Bitboard, Square, attacks};

/// A set of instructions. Holding a value proves that the processor has them.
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

/// What the crate was compiled for, and no more.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
