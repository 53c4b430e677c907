//! The transposition table (TT), which all threads share without locks.
//!
//! An entry is one atomic word, so it is never torn. Two threads may overwrite each other's entries, which only costs
//! some search.

use std::{
    collections::TryReserveError,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::{
    platform::memory,
    types::{
        packed_move::PackedMove,
        value::{MIN_MATE_VALUE, Value},
    },
};

/// How an entry's value relates to the true value: `Upper` after a fail low, and `Lower` after a fail high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TtEntry {
    pub best_move: PackedMove,
    pub value: Value,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub tt_pv: bool,
}

impl TtEntry {
    /// Whether the value is known to lie outside the window, or is exact.
    #[inline]
    pub fn allows_cutoff(&self, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::Upper => self.value <= alpha,
            Bound::Lower => self.value >= beta,
            Bound::Exact => true,
        }
    }

    /// Whether the value is exact, or is a bound that rules `static_eval` out, and so is the better estimate.
    #[inline]
    pub fn improves_on(&self, static_eval: Value) -> bool {
        self.allows_cutoff(static_eval, static_eval)
    }
}

/// Four entries. From its lowest bit, each has 16 bits of the key, 16 of move, 16 of value, 8 of depth, 2 of bound, 1
/// of `tt_pv` and 5 of generation. An empty one is 0.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

const GENERATIONS: u8 = 32;

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    generation: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Result<TranspositionTable, TryReserveError> {
        let (mut buckets, count) = (Vec::new(), bytes / size_of::<Bucket>());
        buckets.try_reserve_exact(count)?;
        memory::prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Ok(TranspositionTable { buckets, generation: 0 })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    /// Starts a new generation, so that the entries of earlier searches are replaced first.
    pub fn new_search(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    /// How many of the first thousand entries the current search has written.
    pub fn hashfull(&self) -> usize {
        let words = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000).map(|word| word.load(Relaxed));
        words.filter(|&word| word != 0 && self.age(word) == 0).count()
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        memory::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<TtEntry> {
        let word = self.bucket(key).0.iter().map(|word| word.load(Relaxed)).find(|&word| matches_key(word, key))?;
        Some(TtEntry {
            best_move: PackedMove((word >> 16) as u16),
            value: shift_mate((word >> 32) as i16 as Value, -(ply as Value)),
            depth: depth(word),
            bound: [Bound::Upper, Bound::Upper, Bound::Lower, Bound::Exact][(word >> 56 & 3) as usize],
            tt_pv: word >> 58 & 1 == 1,
        })
    }

    /// Overwrites the position's own entry, or else an empty one, or else the shallowest and oldest in the bucket. A
    /// much deeper entry from the current search is kept, unless the new one is exact.
    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, mut entry: TtEntry) {
        let keep_priority = |word| match word {
            _ if matches_key(word, key) => i32::MIN,
            0 => i32::MIN + 1,
            _ => depth(word) - 4 * self.age(word),
        };
        let slots = self.bucket(key).0.iter().map(|slot| (slot, slot.load(Relaxed)));
        let Some((slot, old)) = slots.min_by_key(|&(_, word)| keep_priority(word)) else { return };
        if matches_key(old, key) {
            if entry.bound != Bound::Exact && self.age(old) == 0 && entry.depth + 4 < depth(old) {
                return;
            }
            if entry.best_move == PackedMove::NONE {
                entry.best_move = PackedMove((old >> 16) as u16);
            }
        }
        let word = key & 0xffff
            | u64::from(entry.best_move.0) << 16
            | u64::from(shift_mate(entry.value, ply as Value) as u16) << 32
            | u64::from(entry.depth as u8) << 48
            | (entry.bound as u64) << 56
            | u64::from(entry.tt_pv) << 58
            | u64::from(self.generation) << 59;
        slot.store(word, Relaxed);
    }

    /// The key's high bits choose the bucket, and its low ones are kept in the entry.
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// How many searches ago the entry was written.
    fn age(&self, word: u64) -> i32 {
        i32::from((GENERATIONS + self.generation - (word >> 59) as u8) % GENERATIONS)
    }
}

fn matches_key(word: u64, key: u64) -> bool {
    word as u16 == key as u16 && word != 0
}

fn depth(word: u64) -> i32 {
    i32::from((word >> 48) as u8)
}

/// Converts a mate score. The table counts its plies from the entry's position, and the search from the root.
fn shift_mate(value: Value, plies: Value) -> Value {
    if value.abs() >= MIN_MATE_VALUE { value + plies * value.signum() } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::value::mated_at;

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let tt = TranspositionTable::new(1024).unwrap();
        let entry =
            TtEntry { best_move: PackedMove(99), value: mated_at(9), depth: 7, bound: Bound::Upper, tt_pv: true };
        tt.store(u64::MAX, 5, entry);
        assert_eq!(tt.probe(u64::MAX, 1), Some(TtEntry { value: mated_at(5), ..entry }));
        assert_eq!(tt.probe(u64::MAX - 1, 1), None);
    }
}
