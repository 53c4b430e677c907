//! Preparing for an opponent: their lines, and their sparring double.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{analysis::NamedOpening, board::Ply, ids::CollectionId, types::Color};

/// One person's games with one colour, from the library.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct OpponentGames {
    /// As in a search of the library.
    pub player: String,
    /// The colour that this person had.
    pub color: Color,
    /// Keeps only the games in which the name is written exactly like one of these.
    pub spellings: Option<Vec<String>>,
    /// By default, every collection that the request's player can read.
    pub collections: Option<Vec<CollectionId>>,
    /// A year, a month or a day, such as `2025`, `2025-06` or `2025-06-24`.
    pub since: Option<String>,
    pub until: Option<String>,
}

/// A computer opponent that plays somebody's openings.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewDouble {
    pub games: OpponentGames,
    /// How well it plays once it is out of those games. By default it is the person's latest rating there, or else 1500.
    pub rating: Option<u32>,
}

/// Whose openings a computer opponent plays. This is a stored format too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Double {
    pub name: String,
    /// The strength at which it plays once it is out of their games.
    pub rating: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preparation {
    /// Every spelling that the name matched, the most frequent first.
    pub spellings: Vec<Spelling>,
    /// Set if more games matched than this, so that only the newest were read.
    pub cut_at: Option<u32>,
    /// This and all below are about the chosen spellings.
    pub tally: Tally,
    /// Their rating in the latest game that has one.
    pub rating: Option<u32>,
    /// The rating that their double has by default, and the lowest and the highest that it can have.
    pub double_rating: u32,
    pub double_ratings: [u32; 2],
    /// A tree, in the order in which it is read: each line is followed by those that go on from it.
    pub usual: Vec<UsualLine>,
    pub worst: Vec<WorstLine>,
    /// The fewest results that a line needs to count among the worst.
    pub min_results: u32,
    /// How many lines are left out, because they pass through the position of a game in play.
    pub withheld: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spelling {
    pub name: String,
    pub games: u32,
    pub is_chosen: bool,
}

/// Results from one person's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    /// This also counts the games that have no result.
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpponentLine {
    /// From the usual start.
    pub plies: Vec<Ply>,
    pub opening: Option<NamedOpening>,
    /// Of all the games that reach the line's last position.
    pub tally: Tally,
    /// How many of those reach it by other moves.
    pub transposed: u32,
    /// The newest few.
    pub games: Vec<GameAtPly>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct UsualLine {
    pub line: OpponentLine,
    /// How many lines lie above it in the tree.
    pub depth: u32,
    /// How many of its plies are those of the line that it goes on from.
    pub shared_plies: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorstLine {
    pub line: OpponentLine,
    /// Whether the score is lower than chance would make the worst of so many lines.
    pub is_beyond_chance: bool,
}

/// A position in a game of the library.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameAtPly {
    pub collection: CollectionId,
    pub number: u32,
    pub ply: u32,
    pub white: Option<String>,
    pub black: Option<String>,
    /// As far as it is known: `2025`, `2025-06` or `2025-06-24`.
    pub date: Option<String>,
    pub result: &'static str,
}
