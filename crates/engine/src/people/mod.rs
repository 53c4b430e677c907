//! How likely a person of some rating is to play each move.

use touchmove_rules::Move;

use crate::search::RootPosition;

/// Each legal move with its probability.
pub fn move_probabilities(root: &RootPosition, _rating: u32) -> Vec<(Move, f32)> {
    crate::policy::move_probabilities(root.position(), root.recent_moves())
}
