//! A segment's parts, and where each is stored.

mod build;
mod bytes;
pub mod columns;
pub mod entries;
mod index;
pub mod popular;

use std::{collections::HashMap, ops::Range, sync::Arc};

pub use build::{BuiltSegment, PendingSegment};
pub use bytes::{Damaged, slices};
use bytes::{put_number, take_number};
use columns::{Column, Dictionary};
use touchmove_rules::Color;

/// A game's place in its segment, from 0.
pub type Ordinal = u16;

/// An entry of the index names a block and not a game, which saves seven bits of each.
pub const GAMES_PER_LINE_BLOCK: usize = 128;

/// Gives the stored parts that have these ids, in any order.
pub trait PartSource {
    type Error: From<Damaged>;

    fn read(&mut self, ids: &[i64]) -> Result<Vec<(i64, Vec<u8>)>, Self::Error>;
}

/// The ids of a segment's parts begin with its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SegmentId(pub i64);

impl SegmentId {
    const PART_BITS: u32 = 20;
    pub const MAX: i64 = i64::MAX >> (SegmentId::PART_BITS + 1);

    pub fn part_ids(self) -> Range<i64> {
        self.0 << SegmentId::PART_BITS..(self.0 + 1) << SegmentId::PART_BITS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// A block of games' main lines.
    Lines(usize),
    /// A block of games' tags and annotations.
    Details(usize),
    Column(Column),
    Dictionary(Dictionary),
    /// A page of the [`entries`].
    Entries(usize),
    /// A page of the [`popular`] positions.
    Popular(usize),
    /// The games of each move on that page.
    Postings(usize),
}

impl Part {
    /// Its number within the segment. These are stored.
    pub fn number(self) -> i64 {
        let (kind, index) = match self {
            Part::Lines(index) => (0, index),
            Part::Details(index) => (1, index),
            Part::Column(column) => (2, column as usize),
            Part::Dictionary(dictionary) => (3, dictionary as usize),
            Part::Entries(index) => (4, index),
            Part::Popular(index) => (5, index),
            Part::Postings(index) => (6, index),
        };
        kind << 16 | index as i64
    }

    /// The pages of the index are read by every query, and would shrink little.
    fn is_compressed(self) -> bool {
        !matches!(self, Part::Entries(_) | Part::Popular(_))
    }

    /// The content of the stored bytes.
    pub fn open(self, stored: Vec<u8>) -> Result<Vec<u8>, Damaged> {
        let bytes = bytes::without_checksum(stored)?;
        if self.is_compressed() { bytes::decompress(&bytes) } else { Ok(bytes) }
    }
}

/// How many parts of each kind a segment has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub(crate) entry_pages: usize,
    pub(crate) popular_pages: usize,
    /// For each block of details, how many games it and those before it hold.
    pub(crate) detail_ends: Vec<usize>,
}

impl Layout {
    pub fn games(&self) -> usize {
        self.detail_ends.last().copied().unwrap_or(0)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &number in [self.entry_pages, self.popular_pages].iter().chain(&self.detail_ends) {
            put_number(&mut bytes, number);
        }
        bytes::with_checksum(&bytes)
    }

    pub fn from_bytes(stored: Vec<u8>) -> Result<Layout, Damaged> {
        let bytes = &mut &bytes::without_checksum(stored)?[..];
        let (entry_pages, popular_pages) = (take_number(bytes)?, take_number(bytes)?);
        let ends = std::iter::from_fn(|| (!bytes.is_empty()).then(|| take_number(bytes)));
        Ok(Layout { entry_pages, popular_pages, detail_ends: ends.collect::<Result<_, _>>()? })
    }

    /// The block that has a game's details, and the game's place in it.
    pub(crate) fn details_of(&self, ordinal: Ordinal) -> (usize, usize) {
        let block = self.detail_ends.partition_point(|&end| end <= ordinal.into());
        (block, usize::from(ordinal) - block.checked_sub(1).map_or(0, |before| self.detail_ends[before]))
    }
}

/// A segment to be searched.
#[derive(Clone)]
pub struct Segment {
    pub(crate) layout: Layout,
    pub(crate) storage: Storage,
    /// The games that no longer count, in order.
    pub(crate) hidden: Vec<Ordinal>,
    /// The caller's index of its collection. Results are ordered by it.
    pub collection: usize,
}

#[derive(Clone)]
pub enum Storage {
    /// Its games have consecutive numbers.
    Database {
        id: SegmentId,
        first_number: u32,
    },
    Memory(Arc<InMemory>),
}

pub struct InMemory {
    pub parts: HashMap<i64, Vec<u8>>,
    /// Each game's number, and its owner's colour if that is known.
    pub games: Vec<(u32, Option<Color>)>,
}

impl Segment {
    pub fn stored(id: SegmentId, layout: Layout, first_number: u32, hidden: Vec<Ordinal>) -> Segment {
        Segment { layout, storage: Storage::Database { id, first_number }, hidden, collection: 0 }
    }

    /// For games that are stored one by one. `games` has the number of each, and its owner's colour if that is known.
    pub fn in_memory(built: BuiltSegment, games: Vec<(u32, Option<Color>)>) -> Segment {
        let storage = Storage::Memory(Arc::new(InMemory { parts: built.parts.into_iter().collect(), games }));
        Segment { layout: built.layout, storage, hidden: Vec::new(), collection: 0 }
    }

    #[must_use]
    pub fn in_collection(self, collection: usize) -> Segment {
        Segment { collection, ..self }
    }

    pub fn hidden_to_bytes(hidden: &[Ordinal]) -> Vec<u8> {
        hidden.iter().flat_map(|ordinal| ordinal.to_le_bytes()).collect()
    }

    pub fn hidden_from_bytes(bytes: &[u8]) -> Vec<Ordinal> {
        bytes.as_chunks().0.iter().map(|&pair| Ordinal::from_le_bytes(pair)).collect()
    }

    /// The hidden ones count too.
    pub fn games(&self) -> usize {
        self.layout.games()
    }

    /// The place of the game with this number, if a stored segment has it and has not hidden it.
    pub fn shown_ordinal(&self, number: u32) -> Option<Ordinal> {
        let ordinal = Ordinal::try_from(number.checked_sub(self.number(0))?).ok()?;
        (usize::from(ordinal) < self.games() && !self.is_hidden(ordinal)).then_some(ordinal)
    }

    pub fn number(&self, ordinal: Ordinal) -> u32 {
        match &self.storage {
            Storage::Database { first_number, .. } => first_number + u32::from(ordinal),
            Storage::Memory(memory) => memory.games[usize::from(ordinal)].0,
        }
    }

    pub fn owners_color(&self, ordinal: Ordinal) -> Option<Color> {
        match &self.storage {
            Storage::Database { .. } => None,
            Storage::Memory(memory) => memory.games[usize::from(ordinal)].1,
        }
    }

    pub fn is_hidden(&self, ordinal: Ordinal) -> bool {
        self.hidden.binary_search(&ordinal).is_ok()
    }
}

/// Which of `pages` pages has a key, and a number from the key's other bits that is spread evenly over `u32`.
#[inline]
pub fn page_of(key: u32, pages: usize) -> (usize, u32) {
    let product = u64::from(key) * pages as u64;
    ((product >> 32) as usize, product as u32)
}
