//! Reviewing a game: how good each move was, and why.

mod candidates;
mod game_analysis;
mod notes;
mod opening;
mod reason;
mod reviewer;
mod scale;
mod sentences;

pub use candidates::{Candidate, analyse};
pub use opening::Opening;
pub use reason::Reason;
pub use reviewer::Reviewer;
pub use scale::Judgement;
use touchmove_rules::{Move, Position};

use crate::types::value::Score;

/// How much of a best line to show. Further on the engine is guessing, and a reason may compare a move with this much.
pub const SHOWN_PLIES: usize = 8;

/// In hundredths: what makes our scores as large as those of a long search by Stockfish, which the formulas expect.
const CALIBRATION: i32 = 115;

/// What a [`Reviewer`] makes of a game. A ply is an index of `moves`, and each pair has White's first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// One for each move.
    pub moves: Vec<ReviewedMove>,
    /// White's winning chance, from 0 to 100, in the first position and after each move.
    pub chances: Vec<f64>,
    /// From 0 to 100, for each side that has moved.
    pub accuracy: [Option<f64>; 2],
    /// The last opening that the game reached.
    pub opening: Option<Opening>,
    /// The three plies that gave up most, in the order of play. There are fewer in a game with fewer faults.
    pub turning_points: Vec<usize>,
    /// For each side, the ply at which it found a move that stood out most from the others.
    pub best_moments: [Option<usize>; 2],
}

impl Review {
    /// The review that a [`Reviewer`] of this game had when it gave these [notes](Reviewer::notes), with no search.
    /// It is `None` if they do not fit the game, or are from an older version whose scores for it may be wrong.
    pub fn from_notes(start: &Position, moves: &[Move], notes: &str) -> Option<Review> {
        Some(notes::read(start, moves, notes)?.review())
    }
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    pub played: Move,
    /// The best move that there was, and the play that would follow.
    pub best_line: Vec<Move>,
    /// For White, after the move.
    pub score: Score,
    /// How bad it was, if it was.
    pub judgement: Option<Judgement>,
    /// Why, where a line proves that. A short mate that was missed has one even if the move has no judgement.
    pub reason: Option<Reason>,
}

fn calibrate(score: Score) -> Score {
    if let Score::Centipawns(centipawns) = score { Score::Centipawns(centipawns * CALIBRATION / 100) } else { score }
}
