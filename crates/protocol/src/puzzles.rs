//! Puzzles, for the page and the terminal.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, LegalMoves, Move, Ply},
    types::PieceLetters,
};

/// Which puzzle to give. With no field set, it is a new one at the player's rating.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PuzzleChoice {
    /// This very puzzle.
    pub id: Option<String>,
    /// A missed one that is due again.
    pub is_due: Option<bool>,
    pub theme: Option<String>,
    /// Instead of the player's rating.
    pub rating: Option<u16>,
    /// Added to the rating.
    pub offset: Option<i16>,
    /// The ids of puzzles to leave out.
    pub skip: Option<Vec<String>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChosenPuzzle {
    /// Missing if none is left.
    pub puzzle: Option<PuzzleInfo>,
    pub rating: PuzzleRating,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleInfo {
    pub id: String,
    pub rating: u16,
    pub themes: Vec<String>,
    pub start: PuzzleStart,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleStart {
    /// The position before `setup`, or the solver's if that is not known.
    pub before: Board,
    /// The opponent's move that leads to the puzzle.
    pub setup: Option<Ply>,
    pub chess960: bool,
    pub turn: PuzzleTurn,
}

/// A position in which the solver is to move.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleTurn {
    pub board: Board,
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub legal: LegalMoves,
    pub castling: Vec<String>,
}

/// The server keeps no puzzle in progress, so each attempt brings the moves so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PuzzleAttempt {
    /// The solver's right moves, without the replies.
    pub moves: Vec<String>,
    /// The move to try. If it is left out, the answer is a hint.
    #[serde(rename = "move")]
    pub text: Option<String>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub language: Option<PieceLetters>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleRequest {
    pub id: String,
    pub attempt: PuzzleAttempt,
    /// Whether a first result changes the player's rating and the puzzle's.
    pub is_rated: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PuzzleStatus {
    GoOn {
        turn: PuzzleTurn,
    },
    Solved {
        /// The solution's move, if the solver has found another that is as good.
        intended: Option<Move>,
    },
    /// The move forces mate too, but later. It is no miss, and the solver tries again.
    SlowerMate,
    Wrong {
        reason: String,
    },
    Hint {
        right: Move,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleResult {
    pub status: PuzzleStatus,
    /// The move and its reply or, after a wrong move, the play that shows why.
    pub plies: Vec<Ply>,
    /// The player's rating, once this puzzle has a result.
    pub rating: Option<PuzzleRating>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleRating {
    pub value: i32,
    pub is_provisional: bool,
    /// What this request has changed.
    pub change: i32,
}

/// How a player has done. A puzzle counts as solved only at the first try, with no hint.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleRecord {
    pub rating: PuzzleRating,
    pub tried: u32,
    pub solved: u32,
    /// How many missed puzzles are due again.
    pub due: u32,
    /// Every theme that can be chosen.
    pub themes: Vec<ThemeRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThemeRecord {
    pub theme: String,
    pub tried: u32,
    pub solved: u32,
}
