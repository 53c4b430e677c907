//! Computer opponents.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The computer opponents that this server offers.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotList {
    /// The built-in levels, the easiest first.
    pub levels: Vec<BotLevel>,
    /// The names of the UCI engines that the server was started with.
    pub engines: Vec<String>,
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
