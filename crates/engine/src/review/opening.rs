//! The names of openings.
//!
//! The `esca` crate supplies lichess's catalogue, and is used nowhere else. It cannot list its entries, and a look-up
//! goes through a FEN, which is far too slow for every move of a million games. So the example `opening_keys` lists the
//! [`Position::key`] of each named position, and only those are looked up, once.

use std::sync::{LazyLock, OnceLock};

use touchmove_rules::Position;

/// The high halves of the keys, in order.
static KEYS: &[[u8; 4]] = include_bytes!("../../opening_keys.bin").as_chunks().0;
const FILTER_BITS: u32 = 18;
const GROUP_BITS: u32 = 13;

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    // Counting makes `esca` build its own index, so that the first look-up is the only slow one.
    assert_eq!(KEYS.len(), esca::openings::count(), "`opening_keys.bin` is of another catalogue");
    let keys: Vec<u32> = KEYS.iter().map(|&key| u32::from_le_bytes(key)).collect();
    let mut filter = vec![0; 1 << FILTER_BITS >> 6];
    for bit in keys.iter().map(|key| (key >> (32 - FILTER_BITS)) as usize) {
        filter[bit / 64] |= 1 << (bit % 64);
    }
    let start = |group| keys.partition_point(|key| key >> (32 - GROUP_BITS) < group) as u16;
    let starts = (0..1 << GROUP_BITS).map(start).collect();
    Index { found: keys.iter().map(|_| OnceLock::new()).collect(), keys, filter, starts }
});

struct Index {
    /// A bit for the start of each key, which rules most positions out at once.
    filter: Vec<u64>,
    keys: Vec<u32>,
    /// Where the keys that begin with some bits are.
    starts: Vec<u16>,
    /// For each key, its position and opening, once it has been looked up.
    found: Vec<OnceLock<(Position, Opening)>>,
}

/// An opening of lichess's catalogue, which is in the public domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The opening's code in the Encyclopaedia of Chess Openings (ECO), such as `C60`.
    pub code: &'static str,
    /// The opening's name, in English.
    pub name: &'static str,
}

impl Opening {
    /// The catalogue names no line longer than this.
    pub const MAX_PLIES: usize = 40;

    /// The opening that is named after exactly this position, if there is one. The first call indexes the catalogue,
    /// which is too slow for an async thread.
    pub fn of(position: &Position) -> Option<Opening> {
        Opening::with_key(position, position.key())
    }

    /// Like [`Opening::of`], for a caller that already has the position's key.
    #[inline(always)]
    pub fn with_key(position: &Position, key: u64) -> Option<Opening> {
        let (index, bit) = (&*INDEX, (key >> (64 - FILTER_BITS)) as usize);
        if index.filter[bit / 64] >> (bit % 64) & 1 == 0 {
            None
        } else {
            Opening::look_up_once(position, (key >> 32) as u32)
        }
    }

    #[inline]
    fn look_up_once(position: &Position, key: u32) -> Option<Opening> {
        let start = usize::from(INDEX.starts[(key >> (32 - GROUP_BITS)) as usize]);
        let found =
            &INDEX.found[start + INDEX.keys[start..].iter().take_while(|&&it| it <= key).position(|&it| it == key)?];
        match found.get() {
            Some((named, opening)) if named.repeats(position) => Some(*opening),
            _ => Opening::look_up(position).inspect(|&opening| _ = found.set((*position, opening))),
        }
    }

    fn look_up(position: &Position) -> Option<Opening> {
        let found = esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?)?;
        Some(Opening { code: found.eco, name: found.name })
    }

    /// The opening of the last of a game's positions that has a name, so transpositions count. A game that does not
    /// begin at the usual start has none.
    pub fn reached(positions: &[Position]) -> Option<Opening> {
        if positions.first() != Some(&Position::default()) {
            return None;
        }
        positions.iter().take(Opening::MAX_PLIES + 1).rev().find_map(Opening::of)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_are_those_of_the_catalogue() {
        let mut positions = vec![Position::default()];
        for _ in 0..3 {
            let next = |position: &Position| {
                let position = *position;
                position.legal_moves().into_iter().map(move |legal| position.play_unchecked(legal))
            };
            positions = positions.iter().flat_map(next).collect();
            assert!(positions.iter().all(|position| Opening::of(position) == Opening::look_up(position)));
        }
    }
}
