//! What is known about a bad move, from which its reason is found.

use touchmove_rules::{Color, Move, Position, Square};

use super::line::Line;
use crate::types::value::Score;

/// Beyond this, a score grows more slowly than the material does.
const DECISIVE_CENTIPAWNS: i32 = 450;

/// A bad move, compared with the best one.
pub struct Evidence<'a> {
    /// The part of the game that matters for repetitions: where that part starts, and its moves.
    pub history: (&'a Position, &'a [Move]),
    /// The square on which the opponent has just captured.
    pub recapture_square: Option<Square>,
    /// The move and its refutation. Like `best`, it starts from the position before the move.
    pub played: Line,
    pub best: Line,
    /// Both scores are for the side that made the move.
    pub played_score: Score,
    pub best_score: Score,
    /// The winning chance that the move gave up.
    pub drop: f64,
}

impl Evidence<'_> {
    /// The position before the move.
    pub fn before(&self) -> &Position {
        &self.played.positions[0]
    }

    /// The side that made the move.
    pub fn side(&self) -> Color {
        self.before().turn()
    }

    /// The most material, in pawns, that the move can have cost according to the scores.
    pub fn scored_pawns(&self) -> i32 {
        match (self.best_score, self.played_score) {
            (Score::Centipawns(best), Score::Centipawns(played)) if best.max(-played) < DECISIVE_CENTIPAWNS => {
                (best - played) / 100
            }
            _ => i32::MAX,
        }
    }
}
