//! The scores of a move list, laid out so that a few SIMD instructions find the best.

use std::hint::select_unpredictable;

const LANES: usize = 16;
const INDEX_BITS: u32 = 10;
const ABSENT: i32 = i32::MIN;

/// One number for each move: its score in the high bits and its index in the low ones, so the maximum gives the index.
#[derive(Default)]
pub struct MoveScores(Vec<[i32; LANES]>);

impl MoveScores {
    #[inline(always)]
    pub fn reset(&mut self, moves: usize) {
        self.0.clear();
        self.0.resize(moves.div_ceil(LANES), [ABSENT; LANES]);
    }

    /// A score of `None` leaves the move out.
    #[inline(always)]
    pub fn set(&mut self, index: usize, score: Option<i32>) {
        let entry = score.unwrap_or_default() << INDEX_BITS | index as i32;
        self.0.as_flattened_mut()[index] = select_unpredictable(score.is_some(), entry, ABSENT);
    }

    /// Removes the move with the highest score, and returns its index.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<usize> {
        let mut best = ABSENT;
        for lanes in &self.0 {
            best = best.max(lanes.iter().fold(ABSENT, |best, &entry| best.max(entry)));
        }
        let index = (best != ABSENT).then_some((best & ((1 << INDEX_BITS) - 1)) as usize)?;
        self.set(index, None);
        Some(index)
    }
}
