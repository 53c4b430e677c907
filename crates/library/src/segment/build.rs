//! Collects games, and turns them into the parts of a segment.

use zstd::bulk::Compressor;

use super::{
    GAMES_PER_LINE_BLOCK, Layout, Ordinal, Part,
    bytes::{compressor, put_slice, with_checksum},
    columns::ColumnBuilder,
    index::IndexBuilder,
};
use crate::record::Record;

const MAX_GAMES: usize = Ordinal::MAX as usize + 1;
/// A segment that gets this far is likely to fill.
const SAMPLE_GAMES: usize = 4096;
/// These two bound the memory that long games take.
const MAX_PLIES: usize = 6_000_000;
const MAX_DETAIL_BYTES: usize = 40 << 20;
/// Larger blocks compress better, and make each row of a list slower.
const DETAIL_BLOCK_BYTES: usize = 120 << 10;

/// The games of a segment that is not built yet. Each block is compressed as soon as it is full.
#[derive(Default)]
pub struct PendingSegment {
    games: usize,
    plies: usize,
    detail_bytes: usize,
    line_block: Vec<u8>,
    detail_block: Vec<u8>,
    detail_ends: Vec<usize>,
    columns: ColumnBuilder,
    index: IndexBuilder,
    sealed: SealedParts,
}

pub struct BuiltSegment {
    pub layout: Layout,
    /// In order, each with its offset from the first of [`SegmentId::part_ids`](super::SegmentId::part_ids).
    pub parts: Vec<(i64, Vec<u8>)>,
}

impl BuiltSegment {
    pub fn bytes(&self) -> usize {
        self.parts.iter().map(|(_, bytes)| bytes.len()).sum()
    }
}

/// Parts as they are stored.
#[derive(Default)]
struct SealedParts {
    parts: Vec<(i64, Vec<u8>)>,
    compressor: Option<Compressor<'static>>,
}

impl SealedParts {
    fn add(&mut self, part: Part, content: &[u8]) {
        let compressed;
        let content = if part.is_compressed() {
            compressed = self.compressor.get_or_insert_with(compressor).compress(content);
            compressed.as_ref().expect("the buffer is as large as zstd asks")
        } else {
            content
        };
        self.parts.push((part.number(), with_checksum(content)));
    }
}

impl PendingSegment {
    /// It must not be full.
    pub fn push(&mut self, record: &Record) {
        assert!(!self.is_full());
        if record.is_explored {
            self.index.push(self.games as Ordinal, record);
        }
        self.columns.push(record);
        self.games += 1;
        self.plies += record.plies() as usize;
        self.detail_bytes += record.game.details.len();
        put_slice(&mut self.line_block, &record.game.line);
        put_slice(&mut self.detail_block, &record.game.details);
        self.seal_blocks(false);
        if self.games == SAMPLE_GAMES {
            self.index.reserve_times((MAX_GAMES / SAMPLE_GAMES).min(MAX_PLIES / self.plies.max(1)) * 9 / 8);
        }
    }

    fn seal_blocks(&mut self, is_last: bool) {
        if !self.line_block.is_empty() && (is_last || self.games.is_multiple_of(GAMES_PER_LINE_BLOCK)) {
            self.sealed.add(Part::Lines((self.games - 1) / GAMES_PER_LINE_BLOCK), &self.line_block);
            self.line_block.clear();
        }
        if !self.detail_block.is_empty() && (is_last || self.detail_block.len() >= DETAIL_BLOCK_BYTES) {
            self.sealed.add(Part::Details(self.detail_ends.len()), &self.detail_block);
            self.detail_ends.push(self.games);
            self.detail_block.clear();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    pub fn is_full(&self) -> bool {
        self.games == MAX_GAMES || self.plies >= MAX_PLIES || self.detail_bytes >= MAX_DETAIL_BYTES
    }

    pub fn build(mut self) -> BuiltSegment {
        self.seal_blocks(true);
        let PendingSegment { columns, index, mut sealed, detail_ends, .. } = self;
        columns.build(|part, content| sealed.add(part, content));
        let (entry_pages, popular_pages) = index.build(|part, content| sealed.add(part, content));
        // Rows that arrive in the order of their ids fill a database's pages.
        sealed.parts.sort_unstable_by_key(|&(number, _)| number);
        BuiltSegment { layout: Layout { entry_pages, popular_pages, detail_ends }, parts: sealed.parts }
    }
}
