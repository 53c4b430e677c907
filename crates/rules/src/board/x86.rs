//! AVX2 and BMI2, which x86-64 processors have had since about 2013.

#![expect(unsafe_code, reason = "a portable binary has no other way to them, and they double the generator's speed")]

use std::arch::x86_64::{__cpuid, _pext_u64};

use super::{Bitboard, Cpu, Square, attacks};

/// AVX2 and the bit-counting instructions, with the portable tables.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let is_supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        is_supported.then_some(Avx2(()))
    }

    /// PEXT takes hundreds of cycles on AMD processors before Zen 3, and on Hygon's copies of them.
    pub fn has_fast_pext(self) -> bool {
        const ZEN_3: u32 = 0x19;
        let (vendor, version) = (__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax);
        let family = (version >> 8 & 0xf) + (version >> 20 & 0xff);
        !matches!(&vendor, b"Auth" | b"Hygo") || family >= ZEN_3
    }

    /// Builds 850 kB of tables, which takes about a millisecond, and never frees them.
    pub fn with_pext(self) -> Pext {
        Pext(Box::leak(Box::new(Tables { rook: Lookup::new(attacks::rook), bishop: Lookup::new(attacks::bishop) })))
    }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
#[inline(never)]
fn with_features<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: an `Avx2` comes only from `detect`, which found these features.
        unsafe { with_features(work) }
    }
}

/// [`Avx2`], plus slider attacks in a single table look-up indexed by PEXT.
#[derive(Clone, Copy)]
pub(crate) struct Pext(&'static Tables);

struct Tables {
    rook: Lookup,
    bishop: Lookup,
}

/// The attack tables of one kind of slider, indexed by its square.
struct Lookup {
    /// The squares on which a piece would block part of the slider's attacks.
    blockers: [u64; 64],
    /// The attacks for each subset of `blockers`, in PEXT's order.
    attacks: [&'static [Bitboard]; 64],
}

impl Lookup {
    fn new(reach: fn(Square, Bitboard) -> Bitboard) -> Lookup {
        let blockers = Square::ALL.map(|square| {
            let open = reach(square, Bitboard::EMPTY);
            let can_block = |&other: &Square| reach(square, other.into()) != open;
            open.into_iter().filter(can_block).fold(Bitboard::EMPTY, |all, other| all | other).0
        });
        let attacks = Square::ALL.map(|square| {
            let (all, mut subset) = (blockers[square as usize], 0u64);
            let each = (0..1 << all.count_ones()).map(|_| {
                let attacks = reach(square, Bitboard(subset));
                subset = subset.wrapping_sub(all) & all;
                attacks
            });
            &*each.collect::<Vec<_>>().leak()
        });
        Lookup { blockers, attacks }
    }

    #[inline(always)]
    fn get(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let (blockers, attacks) = (self.blockers[square as usize], self.attacks[square as usize]);
        // SAFETY: a `Lookup` is made only by an `Avx2`, so there is BMI2. PEXT's result has no more bits than
        // `blockers`, and there is an entry for each such number.
        unsafe { *attacks.get_unchecked(_pext_u64(occupied.0, blockers) as usize) }
    }
}

impl Cpu for Pext {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        Avx2(()).run(work)
    }

    #[inline(always)]
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.0.rook.get(square, occupied)
    }

    #[inline(always)]
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.0.bishop.get(square, occupied)
    }
}
