//! Chooses the best [`Cpu`](super::Cpu) at run time, and calls the code that was compiled for it.

/// An instruction set chosen at run time. Use it through [`on_cpu!`].
#[derive(Clone, Copy)]
pub(crate) enum AnyCpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Pext(super::x86::Pext),
}

impl AnyCpu {
    /// The fastest instruction set that this processor supports.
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

    /// The fastest without PEXT. Use it for unrelated positions, where PEXT's large tables would miss the cache.
    pub fn best_with_small_tables() -> AnyCpu {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::x86::Avx2::detect() {
            return AnyCpu::Avx2(avx2);
        }
        AnyCpu::Portable
    }

    /// Every instruction set that this processor supports, except the portable one.
    #[cfg(test)]
    pub fn accelerated() -> Vec<AnyCpu> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::x86::Avx2::detect() {
            return vec![AnyCpu::Avx2(avx2), AnyCpu::Pext(avx2.with_pext())];
        }
        Vec::new()
    }
}

/// Evaluates `$work` in code compiled for `$any`, with `$cpu` as its [`Cpu`](super::Cpu).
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{
        Bitboard, Cpu, Square,
        attacks::{BISHOP_STEPS, ROOK_STEPS, ray_attacks},
    };

    #[test]
    fn sliders_match_a_plain_walk_for_every_occupancy_of_their_lines() {
        let cpus = AnyCpu::accelerated().into_iter().chain([AnyCpu::Portable]);
        for (any_cpu, directions) in cpus.flat_map(|any_cpu| [(any_cpu, ROOK_STEPS), (any_cpu, BISHOP_STEPS)]) {
            let lookup = |square, occupied| match directions {
                ROOK_STEPS => on_cpu!(any_cpu, |cpu| cpu.rook(square, occupied)),
                _ => on_cpu!(any_cpu, |cpu| cpu.bishop(square, occupied)),
            };
            for square in Square::ALL {
                let lines = ray_attacks(square as usize, &directions, 0);
                let mut subset = 0u64;
                loop {
                    let expected = Bitboard(ray_attacks(square as usize, &directions, subset));
                    assert_eq!(lookup(square, Bitboard(subset)), expected);
                    assert_eq!(lookup(square, Bitboard(subset | !lines)), expected);
                    subset = subset.wrapping_sub(lines) & lines;
                    if subset == 0 {
                        break;
                    }
                }
            }
        }
    }
}
