//! The part of the index that names the blocks in which a rare key may occur.
//!
//! An entry is 15 bits of a key and then the 9 of a block. A page has the gaps between its sorted entries, which nearly
//! always fit two bytes. So a look-up also gives some wrong blocks, and the caller replays the games of each.

use super::{GAMES_PER_LINE_BLOCK, Ordinal, page_of};

const BLOCK_BITS: u32 = 9;
const KEY_BITS: u32 = 15;
/// With more to a page, the key's bits rule out fewer blocks. With fewer, more gaps need over two bytes.
const ENTRIES_PER_BUCKET: usize = 1024;
/// SQLite wastes about a kilobyte on each row that is larger than its pages, so a row holds several buckets.
const BUCKETS_PER_PAGE: usize = 8;
/// A gap that ends at no entry.
const LONG_GAP: u16 = u16::MAX;

/// The page that has a key, and the first entry that could be the key's.
fn locate(key: u32, pages: usize) -> (usize, u32) {
    let (page, rest) = page_of(key, pages);
    (page, rest >> (32 - KEY_BITS - BUCKETS_PER_PAGE.ilog2()) << BLOCK_BITS)
}

pub fn page(key: u32, pages: usize) -> usize {
    locate(key, pages).0
}

pub struct Builder(Vec<(u32, Ordinal)>);

impl Builder {
    pub fn with_capacity(entries: usize) -> Builder {
        Builder(Vec::with_capacity(entries))
    }

    #[inline]
    pub fn add(&mut self, key: u32, game: Ordinal) {
        self.0.push((key, game));
    }

    /// Returns the number of pages.
    pub fn finish(self, mut store: impl FnMut(usize, &[u8])) -> usize {
        let count = self.0.len() / (ENTRIES_PER_BUCKET * BUCKETS_PER_PAGE) + 1;
        let mut pages: Vec<Vec<u32>> = (0..count).map(|_| Vec::with_capacity(self.0.len() / count * 17 / 16)).collect();
        for (key, game) in self.0 {
            let (page, first) = locate(key, count);
            pages[page].push(first | (usize::from(game) / GAMES_PER_LINE_BLOCK) as u32);
        }
        let (mut spare, mut gaps) = (Vec::new(), Vec::new());
        for (page, mut entries) in pages.into_iter().enumerate() {
            [0, 9, 18].into_iter().for_each(|shift| sort_by_nine_bits(&mut entries, &mut spare, shift));
            entries.dedup();
            gaps.clear();
            let mut last = 0;
            for entry in entries {
                let mut gap = entry - std::mem::replace(&mut last, entry);
                while gap >= LONG_GAP.into() {
                    gaps.push(LONG_GAP.to_le_bytes());
                    gap -= u32::from(LONG_GAP);
                }
                gaps.push((gap as u16).to_le_bytes());
            }
            store(page, gaps.as_flattened());
        }
        count
    }
}

/// One pass of a radix sort, which is much faster here than sorting by comparison.
fn sort_by_nine_bits(entries: &mut Vec<u32>, spare: &mut Vec<u32>, shift: u32) {
    let (digit, mut places) = (|entry: u32| (entry >> shift) as usize % 512, [0_usize; 512]);
    entries.iter().for_each(|&entry| places[digit(entry)] += 1);
    places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
    spare.resize(entries.len(), 0);
    for &entry in entries.iter() {
        spare[places[digit(entry)]] = entry;
        places[digit(entry)] += 1;
    }
    std::mem::swap(entries, spare);
}

/// The blocks that may have the key, from its page.
pub fn blocks(page: &[u8], key: u32, pages: usize) -> Vec<usize> {
    let first = locate(key, pages).1;
    let (mut gaps, mut entry) = (page.as_chunks().0, 0_u32);
    // Skip many gaps at a time, which vectorises.
    while let Some((skipped, rest)) = gaps.split_first_chunk::<64>() {
        let after = entry + skipped.iter().map(|&gap| u32::from(u16::from_le_bytes(gap))).sum::<u32>();
        if after >= first {
            break;
        }
        (entry, gaps) = (after, rest);
    }
    let mut blocks = Vec::new();
    for gap in gaps.iter().map(|&gap| u16::from_le_bytes(gap)) {
        entry += u32::from(gap);
        match entry.checked_sub(first) {
            Some(block) if block >> BLOCK_BITS > 0 => break,
            Some(block) if gap != LONG_GAP => blocks.push(block as usize),
            _ => {}
        }
    }
    blocks
}
