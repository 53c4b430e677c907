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

#[derive(Clone, Copy)]
pub(crate) enum AnyCpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Pext(super::x86::Pext),
}

impl AnyCpu {
    /// The fastest that this processor supports.
    #[inline]
    pub fn best() -> AnyCpu {
        static BEST: std::sync::LazyLock<AnyCpu> = std::sync::LazyLock::new(|| {
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = super::x86::Avx2::detect() {
                return if avx2.has_fast_pext() { AnyCpu::Pext(avx2.with_pext()) } else { AnyCpu::Avx2(avx2) };
            }
            AnyCpu::Portable
        });
        *BEST
    }

    /// The fastest for positions that have nothing to do with each other, where PEXT's tables would miss the cache.
    pub fn best_with_small_tables() -> AnyCpu {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::x86::Avx2::detect() {
            return AnyCpu::Avx2(avx2);
        }
        AnyCpu::Portable
    }

    /// Each one that this processor supports, other than the portable one.
    #[cfg(test)]
    pub fn accelerated() -> Vec<AnyCpu> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::x86::Avx2::detect() {
            return vec![AnyCpu::Avx2(avx2), AnyCpu::Pext(avx2.with_pext())];
        }
        Vec::new()
    }
}

/// Evaluates `$work` in code compiled for `$any`, with `$cpu` as its [`Cpu`].
macro_rules! on_cpu {
    ($any:expr, |$cpu:ident| $work:expr) => {
        match $any {
            $crate::board::AnyCpu::Portable => on_cpu!(@run $crate::board::Portable, $cpu, $work),
            #[cfg(target_arch = "x86_64")]
            $crate::board::AnyCpu::Avx2(avx2) => on_cpu!(@run avx2, $cpu, $work),
            #[cfg(target_arch = "x86_64")]
            $crate::board::AnyCpu::Pext(pext) => on_cpu!(@run pext, $cpu, $work),
        }
    };
    (@run $value:expr, $cpu:ident, $work:expr) => {{
        let $cpu = $value;
        $crate::board::Cpu::run($cpu, #[inline(always)] move || $work)
    }};
}
pub(crate) use on_cpu;
