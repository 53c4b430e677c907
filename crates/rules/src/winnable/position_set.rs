//! The positions that a search has met.

use std::{
    collections::HashSet,
    hash::{BuildHasherDefault, Hasher},
};

use crate::position::Position;

/// A proof must not rest on two positions being taken for one, so each is known by 128 bits.
#[derive(Default)]
pub struct PositionSet(HashSet<u128, BuildHasherDefault<PassThroughHasher>>);

impl PositionSet {
    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, position: &Position) -> bool {
        self.0.insert(position.fingerprint())
    }
}

/// A fingerprint is a hash already.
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
