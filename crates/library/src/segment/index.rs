//! Builds the index of a segment's positions. Each position of each game is found in exactly one of three ways:
//!
//! 1. If few games have its pawn structure, by an entry for that structure. A game has a third as many structures as
//!    positions, which keeps the index small.
//! 2. Otherwise, if few games reach the position, by an entry for the position's key.
//! 3. Otherwise, among the popular positions.
//!
//! So a look-up at any depth has at most a few blocks to replay.

use touchmove_rules::pgn::{PackedLine, Replay};

use super::{
    Ordinal, Part, entries,
    popular::{self, NextMove},
};
use crate::record::Record;

/// A key that occurs this often is no longer rare.
const MANY: u8 = 12;

/// Counts keys by their low bits. Keys that share a counter may be taken for common, which only costs a few bytes: all
/// that matters is that one key always gets the same answer.
struct Counts(Vec<u8>);

impl Counts {
    fn of(keys: impl Iterator<Item = u32>, how_many: usize) -> Counts {
        let mut counts = vec![0_u8; how_many.next_power_of_two().clamp(1024, 1 << 22)];
        let mask = counts.len() - 1;
        for key in keys {
            let count = &mut counts[key as usize & mask];
            *count = count.saturating_add(1);
        }
        Counts(counts)
    }

    #[inline]
    fn is_common(&self, key: u32) -> bool {
        self.0[key as usize & (self.0.len() - 1)] >= MANY
    }
}

/// Visits a game's positions with these numbers, which are in order, with their keys.
#[inline]
fn visit_plies(record: &Record, plies: impl Iterator<Item = u32>, mut visit: impl FnMut(&Replay, u64)) {
    let Some(line) = PackedLine::new(&record.game.line) else { return };
    let (mut replay, mut placement_key, mut reached) = (line.replay(), line.start().placement_key(), 0);
    for ply in plies {
        for _ in std::mem::replace(&mut reached, ply)..ply {
            replay.advance_with_key(&mut placement_key);
        }
        visit(&replay, placement_key ^ replay.position().state_key());
    }
}

/// Returns the numbers of the entries' pages and of the popular positions' pages.
pub fn build(records: &[Record], mut store: impl FnMut(Part, &[u8])) -> (usize, usize) {
    let games = || records.iter().enumerate().map(|(game, record)| (game as Ordinal, record));
    let structure_count = records.iter().map(|record| record.structures.len()).sum();
    let structures = records.iter().flat_map(|record| &record.structures);
    let counts = Counts::of(structures.map(|structure| structure.key), structure_count);

    let mut rare = Vec::with_capacity(structure_count * 5 / 4);
    // The positions in common structures, and how many of them each game has.
    let (mut plies, mut keys, mut ends) = (Vec::new(), Vec::new(), Vec::with_capacity(records.len()));
    let mut structure_entries = Vec::with_capacity(structure_count);
    for (game, record) in games() {
        let mut first_ply = 0;
        for structure in &record.structures {
            if counts.is_common(structure.key) {
                plies.extend(first_ply..=structure.last_ply);
            } else {
                structure_entries.push(structure.key);
            }
            first_ply = structure.last_ply + 1;
        }
        visit_plies(record, plies[keys.len()..].iter().copied(), |_, key| keys.push(key as u32));
        ends.push((game, structure_entries.len(), keys.len()));
    }

    let counts = Counts::of(keys.iter().copied(), keys.len());
    let (mut popular, mut starts, mut popular_plies) = (popular::Builder::default(), (0, 0), Vec::new());
    for (record, (game, structures_end, keys_end)) in records.iter().zip(ends) {
        rare.extend(structure_entries[starts.0..structures_end].iter().map(|&key| (key, game)));
        for (&key, &ply) in keys[starts.1..keys_end].iter().zip(&plies[starts.1..]) {
            if counts.is_common(key) { popular_plies.push(ply) } else { rare.push((key, game)) }
        }
        visit_plies(record, popular_plies.drain(..), |replay, key| {
            popular.add(key, replay.position(), game, NextMove::new(replay.next_move()));
        });
        starts = (structures_end, keys_end);
    }

    let entry_pages = entries::build(&rare);
    entry_pages.iter().enumerate().for_each(|(page, bytes)| store(Part::Entries(page), bytes));
    let popular_pages = popular.finish(&records.iter().map(|record| record.result).collect::<Vec<_>>());
    for (page, [positions, postings]) in popular_pages.iter().enumerate() {
        store(Part::Popular(page), positions);
        store(Part::Postings(page), postings);
    }
    (entry_pages.len(), popular_pages.len())
}
