//! Collects games, and turns them into the parts of a segment.

use super::{
    GAMES_PER_LINE_BLOCK, Layout, Ordinal, Part,
    bytes::{compressor, put_slice, with_checksum},
    columns, index,
};
use crate::record::Record;

const MAX_GAMES: usize = Ordinal::MAX as usize + 1;
/// These two bound the memory that long games take to index.
const MAX_PLIES: usize = 6_000_000;
const MAX_DETAIL_BYTES: usize = 40 << 20;
/// Larger blocks compress better, and make each row of a list slower.
const DETAIL_BLOCK_BYTES: usize = 120 << 10;

/// The games of a segment that is not built yet.
#[derive(Default)]
pub struct PendingSegment {
    records: Vec<Record>,
    plies: usize,
    detail_bytes: usize,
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

impl PendingSegment {
    /// It must not be full.
    pub fn push(&mut self, record: Record) {
        assert!(!self.is_full());
        self.plies += record.plies as usize;
        self.detail_bytes += record.game.details.len();
        self.records.push(record);
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.records.len() == MAX_GAMES || self.plies >= MAX_PLIES || self.detail_bytes >= MAX_DETAIL_BYTES
    }

    pub fn build(self) -> BuiltSegment {
        let (records, mut parts, mut compressor) = (&self.records, Vec::new(), compressor());
        let mut store = |part: Part, content: &[u8]| {
            let bytes = match part.is_compressed() {
                true => compressor.compress(content).expect("the buffer is as large as zstd asks"),
                false => content.to_vec(),
            };
            let mut bytes = with_checksum(bytes);
            bytes.shrink_to_fit();
            parts.push((part.number(), bytes));
        };
        let mut block = Vec::new();
        for (index, games) in records.chunks(GAMES_PER_LINE_BLOCK).enumerate() {
            games.iter().for_each(|record| put_slice(&mut block, &record.game.line));
            store(Part::Lines(index), &block);
            block.clear();
        }
        let mut detail_ends = Vec::new();
        for (record, end) in records.iter().zip(1..) {
            put_slice(&mut block, &record.game.details);
            if block.len() >= DETAIL_BLOCK_BYTES || end == records.len() {
                store(Part::Details(detail_ends.len()), &block);
                detail_ends.push(end);
                block.clear();
            }
        }
        columns::build(records, &mut store);
        let (entry_pages, popular_pages) = index::build(records, &mut store);
        // Rows that arrive in the order of their ids fill a database's pages.
        parts.sort_unstable_by_key(|&(number, _)| number);
        BuiltSegment { layout: Layout { entry_pages, popular_pages, detail_ends }, parts }
    }
}
