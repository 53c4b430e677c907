//! Seeded pseudo-random numbers (SplitMix64), which are the same on every machine and in every version.

/// SplitMix64's finaliser, which makes unrelated numbers of similar ones.
const fn mix(seed: u64) -> u64 {
    let seed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let seed = (seed ^ seed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    seed ^ seed >> 31
}

/// The number at `index` in the seed's sequence.
pub const fn nth(seed: u64, index: u64) -> u64 {
    mix(seed.wrapping_add((index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

/// Like [`nth`], as a fraction strictly between 0 and 1.
pub fn fraction(seed: u64, index: u64) -> f32 {
    ((nth(seed, index) >> 44) as f32 + 0.5) / (1 << 20) as f32
}
