//! A short search that proves that the side to move can force something, such as a capture.

use std::cmp::Reverse;

use touchmove_rules::{Move, Position, Role};

use crate::endings::{outcome::Outcome, tablebases::Tablebases};

/// Whether a move, in a position, achieves something.
pub type Target<'a> = &'a dyn Fn(&Position, Move) -> bool;

/// A move that reaches the target within so many moves, whatever the answers, and leaves the other side with `result`.
pub fn force(position: &Position, moves: u32, target: Target, result: Outcome) -> Option<Move> {
    let mut legal_moves = position.legal_moves().to_vec();
    legal_moves.sort_by_key(|legal| Reverse(legal.promotion().map(Role::points)));
    legal_moves.into_iter().find(|&legal| {
        let after = position.play_unchecked(legal);
        if target(position, legal) {
            return after.is_checkmate() || Tablebases::for_drills().outcome(&after) == Some(result);
        }
        moves > 1 && {
            let answers = after.legal_moves();
            let fails = |&answer: &Move| force(&after.play_unchecked(answer), moves - 1, target, result).is_some();
            !answers.is_empty() && answers.iter().all(fails)
        }
    })
}
