//! Review and analysis. Like the socket, these are the page's own, and change with it.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, LegalMoves, Ply},
    types::{PieceLetters, Status},
};

/// A first position, and the moves from it in UCI.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Course"))]
pub struct MoveLine {
    pub fen: String,
    pub chess960: bool,
    pub moves: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SpotRequest", optional_fields))]
pub struct PositionRequest {
    #[serde(flatten)]
    pub move_line: MoveLine,
    /// One more move, which may be typed.
    #[serde(rename = "move")]
    pub text: Option<String>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub language: Option<PieceLetters>,
}

/// Where some moves lead, and what can be played there.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Spot"))]
pub struct PositionInfo {
    pub start: Board,
    pub chess960: bool,
    pub plies: Vec<Ply>,
    pub status: Status,
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub legal: LegalMoves,
    pub castling: Vec<String>,
    pub opening: Option<NamedOpening>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisRequest {
    #[serde(flatten)]
    pub move_line: MoveLine,
    /// From 0. Each takes several times as long as the one before.
    pub effort: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// Whether more effort would change nothing.
    pub is_final: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    pub evaluation: Evaluation,
    pub plies: Vec<Ply>,
}

/// For White. It has either `centipawns` or the moves to `mate`, which is 0 once that is on the board.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evaluation {
    pub centipawns: Option<i32>,
    pub mate: Option<i32>,
    /// The winning chance, from 0 to 100.
    pub chance: f32,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewRequest {
    #[serde(flatten)]
    pub move_line: MoveLine,
    /// Whether its PGN says that it is over.
    #[serde(default)]
    pub has_result: bool,
}

/// A game, with as much of its review as there is.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Reviewed"))]
pub struct ReviewResult {
    pub start: Board,
    pub chess960: bool,
    pub plies: Vec<Ply>,
    /// From 0 to 1.
    pub progress: f32,
    pub is_final: bool,
    pub review: Option<Review>,
}

/// Each pair has White's first, and each number that names a move is an index of `moves`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    pub first_chance: f32,
    pub moves: Vec<MoveReview>,
    pub accuracy: [Option<f32>; 2],
    pub opening: Option<NamedOpening>,
    pub turning_points: Vec<usize>,
    pub best_moments: [Option<usize>; 2],
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveReview {
    pub evaluation: Evaluation,
    #[cfg_attr(test, ts(type = "'inaccuracy' | 'mistake' | 'blunder' | null"))]
    pub judgement: Option<&'static str>,
    pub is_best: bool,
    /// What should have been played, if the move has a judgement or a reason.
    pub better: Vec<Ply>,
    pub reason: Option<Reason>,
    /// Whether `better` and `reason` leave something out for now, because a game in play is at this position or near it.
    pub is_withheld: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reason {
    pub message: String,
    /// Whether the line is one that was missed, and not what the move allows.
    pub missed: bool,
    /// From the position before the move.
    pub line: Vec<Ply>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedOpening {
    pub code: &'static str,
    pub name: &'static str,
}

/// Another try at the position in which a mistake was made. Moves are in UCI or SAN.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct RetryRequest {
    pub fen: String,
    pub chess960: bool,
    #[serde(rename = "move")]
    pub text: String,
    pub mistake: String,
    /// The move that the review found, if it has shown one.
    pub best: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Retried"))]
pub struct RetryResult {
    pub holds: bool,
    /// Whether it is the review's move, or a mate.
    pub is_best: bool,
    /// The move and, unless it holds, its refutation.
    pub plies: Vec<Ply>,
    /// What the refutation achieves.
    pub reason: Option<String>,
    /// Unless the move holds, the player's winning chance after the best move and after this one.
    pub chances: Option<[f32; 2]>,
}
