//! Proves that there is no mate by searching abstract positions, of which there are far fewer than real ones.
//!
//! A few bishops behind a pawn wall make billions of positions. An abstract position keeps exact squares for the kings,
//! the pawns and the confined pieces. Each other piece is a "free piece", known only by the set of squares on which it
//! might be. A free piece may do anything that the real piece could, and never blocks a move. So every real game has an
//! abstract counterpart, and if no abstract position may be mate, no real position is.

mod moves;
mod position;

use std::collections::HashSet;

use position::AbstractPosition;

use crate::{board::Color, position::Position};

/// An abstract position costs about as much time and memory as this many real ones.
const NODES_PER_ABSTRACT_POSITION: u64 = 8;
/// In units of real positions. It is doubled, because the best-first search holds its positions at the same time.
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
        // Keep the pieces exact while in check: there are few answers, and the precision helps the proof.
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
