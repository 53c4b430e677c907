//! The endgame drills. These types are for the page only, and may change with it.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, LegalMoves, Move, Ply},
    types::{Role, Square},
};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DrillTheme {
    Square,
    Opposition,
    KeySquares,
    QueenAgainstPawn,
    TwoBishops,
    Lucena,
    Philidor,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DrillRequest {
    pub theme: DrillTheme,
    /// From 0.
    pub stage: usize,
    /// Chooses the starting position.
    pub seed: u32,
    /// Both sides' moves so far.
    pub moves: Vec<String>,
    /// The move to try. If it is left out, the response shows the position as it stands.
    #[serde(rename = "move")]
    pub text: Option<String>,
}

/// A theme's idea, with its squares in the present position.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DrillIdea {
    Square { corners: [Square; 4] },
    Opposition { square: Square },
    KeySquares { squares: Vec<Square> },
    Blockade { square: Square },
    Corner { square: Square },
    Bridge { square: Square },
    SixthRank { ends: [Square; 2] },
    FromBehind { ends: [Square; 2] },
}

/// Why a move gave the result away. The engine's `Fault` says what each one claims.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DrillFault {
    Stalemate,
    CannotMate { role: Role },
    Repetition,
    FiftyMoves,
    Mated { moves: u32 },
    Falls { role: Role, moves: u32 },
    Promotes { moves: u32 },
    RookTrade,
    ForcedTrade { moves: u32 },
    OutsideSquare { corners: [Square; 4] },
    LetIntoSquare { corners: [Square; 4] },
    Opposition { squares: [Square; 2] },
    KeySquaresDenied { squares: Vec<Square> },
    KeySquaresReached { squares: Vec<Square> },
    Blockade { square: Square },
    KingReturns { square: Square },
    KingAdvances { square: Square },
    LeftPawnsPath,
    PassiveRook,
    StalematePawn,
    Unexplained,
}

/// How the goal was reached.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DrillSuccess {
    Checkmate,
    Promoted,
    LoneKing,
    PawnGone,
    Stalemate,
    Repetition,
    NoProgress,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DrillStatus {
    /// The player is to move.
    GoOn {
        #[cfg_attr(test, ts(as = "Vec<String>"))]
        legal: LegalMoves,
        idea: Option<DrillIdea>,
        hint: Option<Move>,
    },
    Solved {
        how: DrillSuccess,
    },
    /// The move gave the result away. `better` kept it.
    Mistake {
        fault: DrillFault,
        loses: bool,
        better: Option<Move>,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillResult {
    /// Otherwise a draw is the goal.
    pub is_to_win: bool,
    /// The move and any reply.
    pub plies: Vec<Ply>,
    pub board: Board,
    pub status: DrillStatus,
}
