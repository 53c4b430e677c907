//! A player's weaknesses. These types are for the page only, and may change with it.

use serde::{Deserialize, Serialize};

use crate::{board::Move, ids::CollectionId, types::Color};

/// The games to look at. By default they are the caller's own on this server.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct WeaknessSource {
    pub collection: Option<CollectionId>,
    /// Whose games, by name. Only games that were played on this server need none.
    pub player: Option<String>,
}

/// What the reviews so far have found. Each of the latest games is in one of the four counts.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Weaknesses {
    pub reviewed: u32,
    pub waiting: u32,
    /// Those that are unfinished, too short or too long, or not chess.
    pub skipped: u32,
    /// Those that are left out for now, since they would help in a game in play.
    pub withheld: u32,
    /// The player's names in these games, the commonest first. Several mean that the name fits several people.
    pub names: Vec<String>,
    /// Within a group they are in the order in which to show them.
    pub rows: Vec<WeaknessRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WeaknessGroup {
    /// One row, of all moves.
    All,
    Theme,
    Phase,
    Opening,
    Clock,
    /// One row, which counts games with a won position in place of moves, and those not won in place of errors.
    Unwon,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeaknessRow {
    /// Unique, and the same in every answer.
    pub id: String,
    pub group: WeaknessGroup,
    /// Such as `allowed_fork`, `endgame`, `under_tenth` or `Sicilian Defense`.
    pub name: &'static str,
    /// The player's colour, for an opening.
    pub color: Option<Color>,
    /// How many games the player's moves come from.
    pub games: u32,
    /// The player's points in those games.
    pub points: f32,
    pub own: ErrorRate,
    /// The same count for the other side of the same games.
    pub opponents: ErrorRate,
    /// Null unless the difference is more than chance would explain.
    pub verdict: Option<WeaknessVerdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ErrorRate {
    pub errors: u32,
    pub out_of: u32,
    /// Null if there are too few to give one.
    pub per_hundred: Option<f32>,
}

/// An opening or a band of the clock is compared with the rest of its group, and any other row with the opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WeaknessVerdict {
    Worse,
    Better,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct WeaknessRequest {
    pub source: WeaknessSource,
    /// A row's `id`.
    pub row: String,
}

/// One row, with the games in which its errors were made.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Weakness {
    /// Null if the games have no such row.
    pub row: Option<WeaknessRow>,
    /// The newest first.
    pub games: Vec<WeaknessGame>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeaknessGame {
    pub collection: CollectionId,
    pub number: u32,
    pub white: Option<String>,
    pub black: Option<String>,
    /// As far as it is known: `2025`, `2025-06` or `2025-06-24`.
    pub date: Option<String>,
    pub result: &'static str,
    /// The player's.
    pub color: Color,
    pub chess960: bool,
    pub moments: Vec<WeakMoment>,
}

/// A position in which the player went wrong, or last stood to win.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeakMoment {
    /// How many plies lead to it.
    pub ply: u32,
    pub move_number: u32,
    pub fen: String,
    /// The move that led to it, in UCI.
    pub last: Option<String>,
    /// The player's winning chance there.
    pub chance: f32,
    /// Null where a win went with no single error.
    pub error: Option<PlayedError>,
    /// Whether the game ended, on time or by agreement or resignation, while the player was still winning.
    pub ended_winning: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedError {
    pub played: Move,
    pub better: Move,
    /// The player's winning chance after the move.
    pub chance: f32,
    /// The review's reason and its theme, if it has one.
    pub reason: Option<String>,
    pub theme: Option<&'static str>,
    /// Whether the reason is a chance that was missed, and not something that the move allowed.
    pub missed: bool,
}
