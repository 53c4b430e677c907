//! Builds the index of a segment's positions. Each position of each game is found in exactly one of three ways:
//!
//! 1. If few games have its pawn structure, by an entry for that structure. A game has a third as many structures as
//!    positions, which keeps the index small.
//! 2. Otherwise, if few games reach the position, by an entry for the position's key.
//! 3. Otherwise, among the popular positions.
//!
//! So a look-up at any depth has at most a few blocks to replay.

use std::ops::Range;

use touchmove_rules::pgn::PackedLine;

use super::{Ordinal, Part, entries, popular};
use crate::{
    outline::{KEPT_KEYS, Structure},
    record::Record,
};

/// A key that occurs this often is no longer rare.
const MANY: u8 = 12;

/// Counts keys by their low bits. Keys that share a counter may be taken for common, which only costs a few bytes: all
/// that matters is that one key always gets the same answer.
struct Counts {
    /// A bit for each counter. It fits a core's cache, as the counters do not.
    common: Vec<u64>,
}

impl Counts {
    fn of(keys: impl Iterator<Item = u32>, how_many: usize) -> Counts {
        let mut counts = vec![0_u8; how_many.next_power_of_two().clamp(1024, 1 << 21)];
        let mask = counts.len() - 1;
        for key in keys {
            let count = &mut counts[key as usize & mask];
            *count = count.saturating_add(1);
        }
        let bits = |counts: &[u8; 64]| (0..64).fold(0, |bits, bit| bits | u64::from(counts[bit] >= MANY) << bit);
        Counts { common: counts.as_chunks().0.iter().map(bits).collect() }
    }

    #[inline]
    fn is_common(&self, key: u32) -> bool {
        self.common[(key as usize / 64) & (self.common.len() - 1)] >> (key % 64) & 1 == 1
    }
}

struct IndexedGame {
    ordinal: Ordinal,
    result: u8,
    plies: u32,
    line: Range<usize>,
    structures: Range<usize>,
    keys: [u32; KEPT_KEYS],
}

#[derive(Default)]
pub struct IndexBuilder {
    games: Vec<IndexedGame>,
    lines: Vec<u8>,
    structures: Vec<Structure>,
}

fn append<T: Copy>(all: &mut Vec<T>, more: &[T]) -> Range<usize> {
    all.extend_from_slice(more);
    all.len() - more.len()..all.len()
}

impl IndexBuilder {
    pub fn push(&mut self, ordinal: Ordinal, record: &Record) {
        let (line, structures) =
            (append(&mut self.lines, &record.game.line), append(&mut self.structures, &record.outline.structures));
        let (plies, keys) = (record.outline.plies, record.outline.keys);
        self.games.push(IndexedGame { ordinal, result: record.result, plies, line, structures, keys });
    }

    /// Makes room for this many times its games so far. Growing step by step would leave the old buffers to the allocator.
    pub fn reserve_times(&mut self, times: usize) {
        self.games.reserve(times * self.games.len());
        self.lines.reserve(times * self.lines.len());
        self.structures.reserve(times * self.structures.len());
    }

    fn line(&self, game: &IndexedGame) -> PackedLine<'_> {
        PackedLine::new(&self.lines[game.line.clone()]).expect("a record's line has been read before")
    }

    /// Returns the numbers of the entries' pages and of the popular positions' pages.
    pub fn build(mut self, mut store: impl FnMut(Part, &[u8])) -> (usize, usize) {
        let mut rare = entries::Builder::with_capacity(self.structures.len() * 9 / 8);
        let (positions, ends) = self.file_structures(&mut rare);
        self.structures = Vec::new();

        let counts = Counts::of(positions.iter().map(|&(key, _)| key), positions.len());
        let (mut popular, mut start, mut plies) = (popular::Builder::default(), 0, Vec::new());
        for (game, end) in self.games.iter().zip(ends) {
            plies.clear();
            for &(key, ply) in &positions[std::mem::replace(&mut start, end)..end] {
                if counts.is_common(key) { plies.push(ply) } else { rare.add(key, game.ordinal) }
            }
            popular.add(&self.line(game), &plies, game.ordinal, game.result);
        }
        drop(positions);

        let entry_pages = rare.finish(|page, bytes| store(Part::Entries(page), bytes));
        let popular_pages = popular.finish();
        for (page, [positions, postings]) in popular_pages.iter().enumerate() {
            store(Part::Popular(page), positions);
            store(Part::Postings(page), postings);
        }
        (entry_pages, popular_pages.len())
    }

    /// Gives each rare structure its entry. Returns the key and the ply of each position in the others, and where each
    /// game's positions end.
    fn file_structures(&self, rare: &mut entries::Builder) -> (Vec<(u32, u32)>, Vec<usize>) {
        let counts = Counts::of(self.structures.iter().map(|structure| structure.key), self.structures.len());
        let (mut positions, mut ends) =
            (Vec::with_capacity(self.structures.len()), Vec::with_capacity(self.games.len()));
        for game in &self.games {
            let (structures, mut replayed) = (&self.structures[game.structures.clone()], None);
            for (index, structure) in structures.iter().enumerate() {
                if !counts.is_common(structure.key) {
                    rare.add(structure.key, game.ordinal);
                    continue;
                }
                for ply in structure.first_ply..structures.get(index + 1).map_or(game.plies + 1, |next| next.first_ply)
                {
                    let key = game.keys.get(ply as usize).copied().unwrap_or_else(|| {
                        let (replay, reached) = replayed.get_or_insert_with(|| (self.line(game).replay(), 0));
                        (std::mem::replace(reached, ply)..ply).for_each(|_| _ = replay.advance());
                        replay.position().key() as u32
                    });
                    positions.push((key, ply));
                }
            }
            ends.push(positions.len());
        }
        (positions, ends)
    }
}
