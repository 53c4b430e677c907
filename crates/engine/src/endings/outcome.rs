//! The terms in which tables speak.

use std::ops::Not;

use touchmove_rules::{Move, Position, Role};

/// One side's result with best play. `!outcome` is the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss = -1,
    Draw = 0,
    Win = 1,
}

impl Not for Outcome {
    type Output = Outcome;

    fn not(self) -> Outcome {
        match self {
            Outcome::Loss => Outcome::Win,
            Outcome::Draw => Outcome::Draw,
            Outcome::Win => Outcome::Loss,
        }
    }
}

/// Whether the move is a capture or a pawn move, which sets the halfmove clock to 0.
pub fn is_zeroing(position: &Position, legal: Move) -> bool {
    legal.role() == Role::Pawn || position.captured_by(legal).is_some()
}
