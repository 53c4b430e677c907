//! Computer opponents.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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

/// The piece that the computer plays without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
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

impl From<Odds> for touchmove_rules::Role {
    fn from(odds: Odds) -> Self {
        match odds {
            Odds::Queen => Self::Queen,
            Odds::Rook => Self::Rook,
            Odds::Knight => Self::Knight,
        }
    }
}
