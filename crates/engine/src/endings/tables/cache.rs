//! The blocks that were decoded last. All threads share them, and they take 16 MB at most.

use std::sync::{Mutex, PoisonError};

use super::coding::Block;

const SET_BITS: u32 = 9;
const BLOCKS_PER_SET: usize = 8;

/// Blocks with their keys, the oldest first.
type Set = Vec<(u32, Box<Block>)>;

static SETS: [Mutex<Set>; 1 << SET_BITS] = [const { Mutex::new(Vec::new()) }; 1 << SET_BITS];

/// Calls `read` with the block that has this key. `decode` runs without a lock, so it may read other blocks.
pub fn read<T>(key: u32, decode: impl FnOnce() -> Block, read: impl FnOnce(&Block) -> T) -> T {
    let set = &SETS[(key.wrapping_mul(0x9e37_79b9) >> (32 - SET_BITS)) as usize];
    let lock = || set.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, block)) = lock().iter().find(|(other, _)| *other == key) {
        return read(block);
    }
    let block = Box::new(decode());
    let found = read(&block);
    let mut set = lock();
    if set.len() == BLOCKS_PER_SET {
        set.remove(0);
    }
    set.push((key, block));
    found
}
