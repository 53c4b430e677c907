//! Review and analysis. Like the socket's messages, these types are for the page only, and may change with it.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, LegalMoves, Ply},
    types::{Color, PieceLetters, Status},
};

/// A start position, and the moves played from it in UCI.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveLine {
    pub fen: String,
    pub chess960: bool,
    pub moves: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PositionRequest {
    #[serde(flatten)]
    pub move_line: MoveLine,
    /// One more move to play, in UCI or as people type it.
    #[serde(rename = "move")]
    pub text: Option<String>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub language: Option<PieceLetters>,
}

/// The position that a line of moves reaches, and the legal moves there.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// The effort level, from 0. Each level takes several times as long as the one before.
    pub effort: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    /// The candidate lines, the best first.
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

/// An evaluation from White's side: either `centipawns`, or the number of moves to `mate`, which is 0 at checkmate.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evaluation {
    pub centipawns: Option<i32>,
    pub mate: Option<i32>,
    /// White's winning chance, from 0 to 100.
    pub chance: f32,
    /// The side that endgame tables prove to win. `centipawns` then only ranks the ways to win.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub winner: Option<Color>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewRequest {
    #[serde(flatten)]
    pub move_line: MoveLine,
    /// Whether the game's PGN says that it is over.
    #[serde(default)]
    pub has_result: bool,
    /// White's and Black's, from the PGN's tags.
    #[serde(default)]
    pub ratings: [Option<u32>; 2],
}

/// A game, with its review as far as that has got.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewResult {
    pub start: Board,
    pub chess960: bool,
    pub plies: Vec<Ply>,
    /// How much of the review is done, from 0 to 1.
    pub progress: f32,
    pub is_final: bool,
    pub review: Option<Review>,
    /// The ratings of the people with whom White's and Black's mistakes are compared.
    pub ratings: [u32; 2],
}

/// A game's review. Pairs are `[white, black]`. Turning points and best moments are indexes into `moves`.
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
    /// Whether most people of the rating make a mistake here too, or avoid it. Only a final review says.
    #[cfg_attr(test, ts(type = "'common' | 'avoidable' | null"))]
    pub slip: Option<&'static str>,
    /// The line of the good move that they are likeliest to find, unless that is the first of `better`.
    pub easier: Vec<Ply>,
    /// Whether some of the above is withheld, because a game in play is at this position or near it.
    pub is_withheld: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reason {
    pub message: String,
    /// Such as `fork`.
    pub theme: &'static str,
    /// True if `line` is a chance that was missed, and false if it is what the move allows.
    pub missed: bool,
    /// The moves that show it, from the position before the reviewed move.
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
    /// The moves that a review has suggested as easier to find.
    pub easier: Option<Vec<String>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RetryResult {
    /// Whether the new move avoids the mistake.
    pub holds: bool,
    /// Whether the new move is the review's best move, or a mate.
    pub is_best: bool,
    /// The move and, unless it holds, its refutation.
    pub plies: Vec<Ply>,
    /// What the refutation achieves.
    pub reason: Option<String>,
    /// Unless the move holds, the player's winning chance after the best move and after this one.
    pub chances: Option<[f32; 2]>,
}
