//! A set of visited positions.

use std::{
    collections::HashSet,
    hash::{BuildHasherDefault, Hasher},
};

use crate::position::Position;

/// Stores 128-bit fingerprints, because a collision could make a proof false.
#[derive(Default)]
pub struct PositionSet(HashSet<u128, BuildHasherDefault<PassThroughHasher>>);

impl PositionSet {
    /// Returns whether the position was new.
    #[inline]
    pub fn insert(&mut self, position: &Position) -> bool {
        self.0.insert(position.fingerprint())
    }
}

/// Uses half of a fingerprint as its hash, since it is already well mixed.
#[derive(Default)]
struct PassThroughHasher(u64);

impl Hasher for PassThroughHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().map_or(0, |&low| u64::from_ne_bytes(low));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
