//! Computer opponents.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{board::Move, types::Color};

/// The computer opponents that this server offers.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotList {
    /// The built-in levels, the easiest first.
    pub levels: Vec<BotLevel>,
    /// The names of the UCI engines that the server was started with.
    pub engines: Vec<String>,
    /// Where the following level stands for the request's player, or else where it starts.
    pub following: FollowingPlace,
    /// The openings that a new game can name.
    pub openings: Vec<BotOpening>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotLevel {
    /// What a new game takes as `bot`. The easiest is 0.
    pub level: u32,
    pub name: &'static str,
    pub description: &'static str,
    /// An estimated Elo rating.
    pub rating: u32,
    /// Whether it resigns and offers draws in a game that allows that.
    pub may_resign: bool,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotOpening {
    /// In English.
    pub name: &'static str,
    /// The side whose choice it is. It can be played from either side.
    pub color: Color,
    /// As PGN.
    pub lines: &'static str,
}

/// Where the level that follows a player stands. This is a stored format too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FollowingPlace {
    /// In tenths, such as 3.4 for a strength between those of levels 3 and 4.
    pub level: f64,
    /// How far its steps have shrunk, from 0.
    #[serde(default)]
    pub settled: usize,
    /// The player's wins in a row or, below zero, their losses.
    #[serde(default)]
    pub run: i32,
}

/// The following level in one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Following {
    /// Where it stands in this game.
    pub place: FollowingPlace,
    /// Where it stands afterwards, once the game is over.
    pub next: Option<FollowingPlace>,
    /// Why the game does not move it, if that is so.
    pub uncounted: Option<Uncounted>,
}

/// Why a game does not move the following level: it was `aborted`, it was won or drawn with a hint or a takeback
/// (`helped`), or it had odds, a chosen position or the host's own lines (`uneven`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Uncounted {
    Aborted,
    Helped,
    Uneven,
}

/// How a game stands to the lines of its chosen opening.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningProgress {
    /// The English name of the moves that all the lines share, if they have one.
    pub name: Option<String>,
    /// The number of the move that left the lines or finished one. It is null while they go on.
    pub ended_at_move: Option<u32>,
    /// Who played a move that the lines lack. It is null if a line was played to its end.
    pub left_by: Option<Color>,
    /// The moves that the lines had instead.
    pub expected: Vec<Move>,
}

/// The piece that the computer plays without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Odds {
    Queen,
    Rook,
    Knight,
}

/// Why an engine gave no move: the server no longer has it (`missing`), it exited (`stopped`), it did not answer
/// (`silent`), or its answer was not a legal move (`nonsense`).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BotFailure {
    Missing,
    Stopped,
    Silent,
    Nonsense,
}

impl From<Odds> for touchmove_rules::Role {
    fn from(odds: Odds) -> Self {
        match odds {
            Odds::Queen => Self::Queen,
            Odds::Rook => Self::Rook,
            Odds::Knight => Self::Knight,
        }
    }
}
