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

/// The result of trying to prove that a side cannot mate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    Proved,
    /// More nodes would not help: an abstract position may be mate, a side may castle, or the memory is full.
    Failed,
    OutOfNodes,
}

/// Searches every abstract position that can follow. Only the pieces of `abstracted_sides` become free pieces.
pub fn prove_no_mate(
    root: &Position,
    winner: Color,
    abstracted_sides: &[Color],
    nodes_left: &mut u64,
    max_positions: usize,
) -> Proof {
    let Some(first) = AbstractPosition::from_position(root) else { return Proof::Failed };
    let (mut visited, mut pending) = (HashSet::new(), vec![first]);
    while let Some(mut current) = pending.pop() {
        // The answers to a check are few, and worth knowing exactly.
        if abstracted_sides.contains(&current.turn) && !current.is_surely_in_check(current.turn) {
            current.abstract_free_pieces();
        }
        for (next, vacated) in current.successors() {
            if current.turn == winner && next.may_be_mate(vacated) {
                return Proof::Failed;
            }
            let Some(left) = nodes_left.checked_sub(1) else { return Proof::OutOfNodes };
            *nodes_left = left;
            if !next.has_only_king(winner) && !visited.contains(&next) {
                let Some(left) = left.checked_sub(NODES_PER_ABSTRACT_POSITION) else { return Proof::OutOfNodes };
                *nodes_left = left;
                if visited.len() >= max_positions / MEMORY_PER_ABSTRACT_POSITION {
                    return Proof::Failed;
                }
                visited.insert(next.clone());
                pending.push(next);
            }
        }
    }
    Proof::Proved
}
