//! The wall: all of a club's boards on one socket, and what a coach can do and learn there. It is for the page only.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::Evaluation,
    board::{Board, Move},
    ids::{ClubId, PlayerId, TournamentId},
    small_games::SmallGame,
    state::Clock,
    timestamp::Timestamp,
    tournaments::{BoardResult, BoardView},
    types::{Color, Hold, Status},
};

/// What a coach does to one game. Results are entered in the tournament.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Directive {
    Adjourn,
    /// Ends a pause or an adjournment.
    Resume,
    /// Without a colour, both clocks get it.
    AddTime {
        color: Option<Color>,
        seconds: u32,
    },
    /// Takes back the last move, if the game still has this many plies.
    TakeBack {
        plies: usize,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WallUpdate {
    pub club: ClubId,
    /// If it is not whole, each board replaces the one of the same tournament, round and number.
    pub is_whole: bool,
    /// The server's time, from which a board's age follows.
    #[cfg_attr(test, ts(type = "number"))]
    pub now: Timestamp,
    /// The boards without a result, and the others of each unfinished tournament's latest round.
    pub boards: Vec<WallBoard>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WallBoard {
    pub tournament: TournamentId,
    pub round: u32,
    #[serde(flatten)]
    pub pairing: BoardView,
    /// Null on wood.
    pub live: Option<LiveBoard>,
    /// Who has no page open on a game that is going on.
    pub away: Vec<Color>,
    /// How many illegal moves White and Black have tried in this game.
    pub refusals: [u32; 2],
}

/// A game, in as few bytes as a small board needs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LiveBoard {
    pub board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub small_game: Option<SmallGame>,
    /// In UCI.
    pub last_move: Option<String>,
    pub plies: usize,
    pub status: Status,
    pub hold: Option<Hold>,
    /// As it stood `at` that time.
    pub clock: Option<Clock>,
    #[cfg_attr(test, ts(type = "number"))]
    pub at: Timestamp,
    /// Since when the side to move has been free to move. It is null while the game is held, paused or over.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub thinking_since: Option<Timestamp>,
}

/// The engine's view of a game that is to be adjudicated. It has no moves, which could help a player.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    /// How many plies the game had.
    pub plies: usize,
    pub evaluation: Evaluation,
    pub result: BoardResult,
}

/// What the class does not know.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Insights {
    /// Those that concern the most players first.
    pub insights: Vec<Insight>,
    /// How many finished games have been reviewed, and how many are still to be. Asking again carries that on.
    pub reviewed: u32,
    pub unreviewed: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Insight {
    pub kind: InsightKind,
    /// A refusal's code, such as `castle_through_check`, or a review's theme, such as `fork`.
    pub topic: String,
    pub players: Vec<PlayerId>,
    pub times: u32,
    /// A position in which it happened, to put on the coach's board.
    pub fen: String,
    /// The move that was played there, unless it was refused.
    pub played: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum InsightKind {
    /// They tried an illegal move.
    Refused,
    /// Their mistake gave the opponent this, or was this.
    Allowed,
    /// They overlooked this chance.
    Missed,
}
