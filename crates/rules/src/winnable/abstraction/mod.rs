//! Proving that there is no mate by playing through sketches of positions, of which there are far fewer.
//!
//! A few bishops that roam behind a wall make billions of positions. A sketch places the kings, the pawns and the pieces
//! that are shut in, and leaves each of the others as a cloud: the squares on which it might be. A cloud may do all that
//! its piece could, and is never in the way. So every game has a sketch, and if no sketch may be mate, no position is.

mod moves;
mod position;

use std::collections::HashSet;

use position::AbstractPosition;

use crate::{board::Color, position::Position};

/// A sketch takes about as long as this many positions, and as much memory.
const NODES_PER_ABSTRACT_POSITION: u64 = 8;
/// The explorer's positions are held at the same time, so the sketches get half of their room.
const MEMORY_PER_ABSTRACT_POSITION: usize = 2 * NODES_PER_ABSTRACT_POSITION as usize;

/// `blurred` are the sides whose free pieces become clouds. The answer is `None` if the nodes run out, and
/// `false` if the proof needs more memory than `most_positions` take.
pub fn proves_no_mate(
    root: &Position,
    winner: Color,
    abstracted_sides: &[Color],
    nodes_left: &mut u64,
    max_positions: usize,
) -> Option<bool> {
    let Some(first) = AbstractPosition::from_position(root) else { return Some(false) };
    let (mut visited, mut pending) = (HashSet::new(), vec![first]);
    while let Some(mut current) = pending.pop() {
        // The answers to a check are few, and worth knowing exactly.
        if abstracted_sides.contains(&current.turn) && !current.is_surely_in_check(current.turn) {
            current.abstract_free_pieces();
        }
        for (next, vacated) in current.successors() {
            if current.turn == winner && next.may_be_mate(vacated) {
                return Some(false);
            }
            *nodes_left = nodes_left.checked_sub(1)?;
            if !next.has_only_king(winner) && !visited.contains(&next) {
                *nodes_left = nodes_left.checked_sub(NODES_PER_ABSTRACT_POSITION)?;
                if visited.len() >= max_positions / MEMORY_PER_ABSTRACT_POSITION {
                    return Some(false);
                }
                visited.insert(next.clone());
                pending.push(next);
            }
        }
    }
    Some(true)
}
