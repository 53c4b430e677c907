//! The transposition table, which all threads share without locks.
//!
//! An entry is one atomic word, so it is never torn. Two threads may overwrite each other's, which only loses a hint.

use std::{
    collections::TryReserveError,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use touchmove_rules::Move;

use crate::{
    platform::memory,
    types::value::{SLOWEST_MATE, Value},
};

/// A move in 16 bits. It is only ever compared with legal moves, so a clash of hashes cannot make an illegal one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed(u16);

impl Packed {
    pub const NONE: Packed = Packed(0);

    #[inline]
    pub fn of(legal: Move) -> Packed {
        let to = legal.castling_rook().unwrap_or(legal.to());
        Packed(legal.from() as u16 | (to as u16) << 6 | legal.promotion().map_or(0, |role| role as u16) << 12)
    }

    /// From 0 to 4095.
    #[inline]
    pub fn squares(self) -> usize {
        usize::from(self.0 & 4095)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exactly = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Packed,
    pub value: Value,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub was_principal: bool,
}

impl Entry {
    /// Whether the value is known to lie outside the window, or is exact.
    #[inline]
    pub fn settles(&self, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::AtMost => self.value <= alpha,
            Bound::AtLeast => self.value >= beta,
            Bound::Exactly => true,
        }
    }
}

/// From the lowest bit: 16 of the key, 16 of move, 16 of value, 8 of depth, 2 of bound, 1 principal, 5 of age.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

const AGES: u8 = 32;

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Result<Table, TryReserveError> {
        let (mut buckets, count) = (Vec::new(), bytes / size_of::<Bucket>());
        buckets.try_reserve_exact(count)?;
        memory::prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Ok(Table { buckets, age: 0 })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Before each search, so that what earlier ones left gives way first.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// How much of a sample this search has filled.
    pub fn permille_full(&self) -> usize {
        let words = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000).map(|word| word.load(Relaxed));
        words.filter(|&word| word != 0 && self.staleness(word) == 0).count()
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        memory::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.bucket(key).0.iter().map(|word| word.load(Relaxed)).find(|&word| holds(word, key))?;
        Some(Entry {
            best: Packed((word >> 16) as u16),
            value: moved_mate((word >> 32) as i16 as Value, -(ply as Value)),
            depth: depth(word),
            bound: [Bound::AtMost, Bound::AtMost, Bound::AtLeast, Bound::Exactly][(word >> 56 & 3) as usize],
            was_principal: word >> 58 & 1 == 1,
        })
    }

    #[inline(always)]
    pub fn put(&self, key: u64, ply: usize, mut entry: Entry) {
        let worth = |word| match word {
            _ if holds(word, key) => i32::MIN,
            0 => i32::MIN + 1,
            _ => depth(word) - 4 * self.staleness(word),
        };
        let slots = self.bucket(key).0.iter().map(|slot| (slot, slot.load(Relaxed)));
        let Some((slot, old)) = slots.min_by_key(|&(_, word)| worth(word)) else { return };
        if holds(old, key) {
            if entry.bound != Bound::Exactly && self.staleness(old) == 0 && entry.depth + 4 < depth(old) {
                return;
            }
            if entry.best == Packed::NONE {
                entry.best = Packed((old >> 16) as u16);
            }
        }
        let word = key & 0xffff
            | u64::from(entry.best.0) << 16
            | u64::from(moved_mate(entry.value, ply as Value) as u16) << 32
            | u64::from(entry.depth as u8) << 48
            | (entry.bound as u64) << 56
            | u64::from(entry.was_principal) << 58
            | u64::from(self.age) << 59;
        slot.store(word, Relaxed);
    }

    /// The key's high bits choose the bucket, and its low ones are kept in the entry.
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    fn staleness(&self, word: u64) -> i32 {
        i32::from((AGES + self.age - (word >> 59) as u8) % AGES)
    }
}

fn holds(word: u64, key: u64) -> bool {
    word as u16 == key as u16 && word != 0
}

fn depth(word: u64) -> i32 {
    i32::from((word >> 48) as u8)
}

/// The table counts a mate from its own position, and the search from the root.
fn moved_mate(value: Value, plies: Value) -> Value {
    if value.abs() >= SLOWEST_MATE { value + plies * value.signum() } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::value::mated_at;

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = Table::new(1024).unwrap();
        let entry = Entry { best: Packed(99), value: mated_at(9), depth: 7, bound: Bound::AtMost, was_principal: true };
        table.put(u64::MAX, 5, entry);
        assert_eq!(table.get(u64::MAX, 1), Some(Entry { value: mated_at(5), ..entry }));
        assert_eq!(table.get(u64::MAX - 1, 1), None);
    }
}
