//! The lessons' exercises. Like the socket, these are the page's own, and change with it.

use serde::{Deserialize, Serialize};

use super::{Board, LegalMoves, Ply, Role, Square};

/// What an exercise asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Goal {
    AnyMove,
    /// Land on each of these squares with such a piece. The other side waits, unless it is in check.
    Visit {
        role: Role,
        squares: Vec<Square>,
    },
    /// Move such a piece to one of these squares.
    Arrive {
        role: Role,
        squares: Vec<Square>,
    },
    Capture,
    /// A capture that gains as much as any, once the reply is counted.
    BestCapture,
    /// Leave nothing that the other side can take with a gain.
    Protect,
    Promote,
    Castle,
    EnPassant,
    Check,
    /// Answer a check by moving the king, blocking or capturing.
    Flee,
    Block,
    TakeChecker,
    Mate,
    Stalemate,
    DeadPosition,
    /// Try a move that is refused with this code.
    Refusal {
        code: String,
    },
    /// Mate a king that the computer defends.
    Hunt,
    /// Find the move that a review found, or a mate.
    Best {
        #[serde(rename = "move")]
        best: String,
    },
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Attempt {
    pub fen: String,
    pub goal: Goal,
    /// Without it, the answer shows the position as it stands.
    #[serde(rename = "move")]
    pub text: Option<String>,
}

/// `go_on`, `solved`, or why a legal move is not the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    GoOn,
    Solved,
    NotThat,
    NoCapture,
    Defended,
    MoreToWin,
    InDanger,
    NoCheck,
    NoMate,
    Stalemate,
    HasMove,
    OtherWay,
    StillAlive,
    Allowed,
    Drawn,
    NotBest,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marked {
    pub verdict: Verdict,
    /// The move and any reply, which after a wrong move shows what is wrong with it.
    pub plies: Vec<Ply>,
    pub board: Board,
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub legal: LegalMoves,
    pub castling: Vec<String>,
    /// What is left of the goal.
    pub goal: Goal,
}
