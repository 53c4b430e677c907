//! Computer opponents.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Move, Square};

/// The opponents that this server has.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotList {
    /// The easiest first.
    pub levels: Vec<BotLevel>,
    /// The names of the host's own engines.
    pub engines: Vec<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotLevel {
    pub level: u32,
    pub name: &'static str,
    pub description: &'static str,
    /// An estimate.
    pub rating: u32,
}

/// The computer in the guest's seat.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatedBot {
    /// Null for one of the host's engines.
    pub level: Option<u32>,
    pub odds: Option<Odds>,
    /// After a game that leaves one side two points ahead in the series: the level to try next.
    pub suggested_level: Option<u32>,
}

/// The piece that the computer plays without.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Odds {
    Queen,
    Rook,
    Knight,
}

/// Why an engine gave no move: the server no longer has it, it ended, it did not answer, or its answer was no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BotFailure {
    Missing,
    Stopped,
    Silent,
    Nonsense,
}

impl From<touchmove_engine::Level> for BotLevel {
    fn from(level: touchmove_engine::Level) -> BotLevel {
        BotLevel { level: level.number(), name: level.name(), description: level.description(), rating: level.rating() }
    }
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

/// Help with the position on the board, for the person whose turn it is.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Help)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Help"))]
pub struct Hints {
    /// The position that it is for.
    pub fen: String,
    pub hint: Option<Move>,
    pub risks: Vec<RiskyMove>,
    /// Each square that is attacked or defended.
    pub control: Vec<SquareControl>,
}

/// A move that leaves a piece to be taken.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Risk)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Risk"))]
pub struct RiskyMove {
    #[serde(rename = "move")]
    pub risky: Move,
    pub reply: Move,
}

/// How many pieces of each side bear on a square.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Control)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Control"))]
pub struct SquareControl {
    pub square: Square,
    pub white: u32,
    pub black: u32,
}
