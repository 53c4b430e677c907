//! The lessons' exercises. Like the socket's messages, these types are for the page only, and may change with it.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, LegalMoves, Move, Ply},
    types::{Role, Square},
};

/// What an exercise asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Goal {
    AnyMove,
    /// Land on each of these squares with a piece of this `role`. The other side waits, unless it is in check.
    Visit {
        role: Role,
        squares: Vec<Square>,
    },
    /// Move a piece of this `role` to one of these squares.
    Arrive {
        role: Role,
        squares: Vec<Square>,
    },
    /// Move a piece of this `role` to the square from which it reaches the most squares.
    BestSquare {
        role: Role,
    },
    Capture,
    /// Make a capture that gains the most material, once the reply is counted.
    BestCapture,
    /// Win this much material, in pawns, within two moves. After the first, the goal becomes `Gain`.
    Tactic {
        points: i32,
    },
    /// Win this much with one move, once the captures that follow are counted.
    Gain {
        points: i32,
    },
    /// Leave no mate in one, and nothing that the other side can take with a gain.
    Protect,
    /// Bring a knight or a bishop off the first rank, not to the edge, and meet `Protect` too.
    Develop,
    /// Promote to this piece, or to any.
    Promote {
        #[cfg_attr(test, ts(optional))]
        #[serde(default, skip_serializing_if = "Option::is_none")]
        role: Option<Role>,
    },
    Castle,
    EnPassant,
    Check,
    /// Answer a check by moving the king, blocking or capturing.
    Flee,
    Block,
    TakeChecker,
    Mate,
    /// After the first move, the goal becomes `Mate`.
    MateInTwo,
    Stalemate,
    DeadPosition,
    /// Try a move that is refused with this code.
    Refusal {
        code: String,
    },
    /// Mate a king that the computer defends.
    Hunt,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Attempt {
    pub fen: String,
    pub goal: Goal,
    /// The move to try. If it is left out, the response shows the position as it stands.
    #[serde(rename = "move")]
    pub text: Option<String>,
    pub wants_hint: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    GoOn,
    Solved,
    Wrong,
}

/// One of the three answers to a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WayOut {
    Flee,
    Block,
    Take,
}

/// Why a legal move is not the answer. The page has a sentence for each.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Miss {
    WrongPiece {
        moved: Role,
        wanted: Role,
    },
    WrongSquare {
        role: Role,
        square: Square,
        wanted: Vec<Square>,
    },
    /// The piece reaches `reach` squares from `square`, but would reach `best_reach` from `best`.
    FewerSquares {
        role: Role,
        square: Square,
        reach: u32,
        best: Square,
        best_reach: u32,
    },
    NoPromotion,
    WrongPromotion {
        chosen: Role,
        wanted: Role,
    },
    /// The king or a rook moved without castling.
    NoCastling {
        moved: Role,
    },
    /// The capture en passant goes between these squares.
    NotEnPassant {
        from: Square,
        to: Square,
    },
    NoCapture,
    /// The reply takes back on the same square.
    Defended {
        taken: Role,
        lost: Role,
    },
    /// Taking this piece gains more.
    MoreToWin {
        role: Role,
        square: Square,
    },
    /// The reply takes this piece with a gain.
    InDanger {
        role: Role,
        square: Square,
    },
    /// The move wins less than was asked. The reply, if there is one, is the best defence.
    TooLittle,
    /// The reply is mate.
    AllowsMate,
    NoDevelopment,
    /// After the reply, there is no mate in one.
    NoForcedMate,
    NoCheck,
    /// The reply gets out of the check, by a move to this square.
    NoMate {
        way: WayOut,
        square: Square,
    },
    Stalemate,
    /// The move gives check, but the goal is stalemate.
    GivesCheck,
    /// The reply moves this piece to this square, so it is no stalemate.
    HasMove {
        role: Role,
        square: Square,
    },
    OtherWay {
        used: WayOut,
        wanted: WayOut,
    },
    /// A mate is still possible, with this piece on the board.
    StillAlive {
        role: Role,
        square: Square,
    },
    /// The move is legal, but the goal is to try an illegal one.
    Allowed,
    /// The other king takes the piece that the exercise needs.
    PieceLost {
        role: Role,
    },
    FiftyMoves,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AttemptResult {
    pub verdict: Verdict,
    /// Present when the verdict is `wrong`.
    pub miss: Option<Miss>,
    /// The move and any reply. After a wrong move, the reply shows why it is wrong.
    pub plies: Vec<Ply>,
    pub board: Board,
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub legal: LegalMoves,
    pub castling: Vec<String>,
    /// What is left of the goal.
    pub goal: Goal,
    /// A right move on `board`, if a hint was asked for and the exercise goes on.
    pub hint: Option<Move>,
}
