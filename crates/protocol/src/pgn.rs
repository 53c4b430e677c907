//! The games of an uploaded PGN, described for display.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    board::{Board, Move},
    types::Color,
};

/// The games of a PGN, in its order.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Listing)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PgnListing {
    pub games: Vec<ListedGame>,
    /// The codes that the `language` parameter accepts.
    pub languages: Vec<&'static str>,
}

/// One game, with either `pgn` or `fault`.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Listed)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedGame {
    /// The game's tags, each as a name and a value.
    #[schema(value_type = Vec<Vec<String>>)]
    pub tags: Vec<(String, String)>,
    pub result: &'static str,
    /// The number of plies in the main line.
    pub plies: usize,
    /// This game on its own, in PGN's export format.
    pub pgn: Option<String>,
    pub fault: Option<PgnFault>,
}

/// Why a game cannot be read.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Fault)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PgnFault {
    #[cfg_attr(test, ts(type = "number"))]
    pub line: u64,
    #[cfg_attr(test, ts(type = "number"))]
    pub column: u64,
    pub token: String,
    pub message: String,
    /// The source line before the token.
    pub before: String,
    /// The source line after the token.
    pub after: String,
}

/// A game with the position after each of its moves.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RecordedGame)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PgnGame {
    pub start: Board,
    pub chess960: bool,
    pub result: &'static str,
    pub line: PgnLine,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RecordedLine)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PgnLine {
    /// The comments before the line's first move.
    pub preface: Vec<String>,
    pub plies: Vec<PgnPly>,
    /// The comments after a variation has closed.
    pub afterword: Vec<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RecordedPly)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PgnPly {
    /// The move, or null for a null move.
    pub played: Option<Move>,
    pub color: Color,
    pub number: u32,
    pub after: Board,
    /// The numeric annotation glyphs.
    #[schema(value_type = Vec<u32>)]
    pub glyphs: Vec<u8>,
    pub comments: Vec<String>,
    /// The mover's time, from a `[%clk]` mark.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub clock_ms: Option<i64>,
    /// White's advantage, from an `[%eval]` mark.
    pub centipawns: Option<i32>,
    /// The moves to White's mate, or to Black's if negative, from an `[%eval]` mark.
    pub mate: Option<i32>,
    /// The lines that could have been played instead of this move.
    #[schema(no_recursion)]
    pub variations: Vec<PgnLine>,
}

/// A game as an editor holds it. The server checks every move.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct GameDraft {
    /// `Result` gives the result. `FEN`, `SetUp` and a `Variant` of Chess960 are made to agree with the fields below.
    #[schema(value_type = Vec<Vec<String>>)]
    pub tags: Vec<(String, String)>,
    pub fen: String,
    pub chess960: bool,
    /// In the order in which PGN writes them.
    pub tokens: Vec<DraftToken>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DraftToken {
    /// In UCI, where `0000` is a null move.
    Move(String),
    /// With any commands in it, such as `[%clk 0:05:00]` or `[%cal Ge2e4]`.
    Comment(String),
    Glyph(u8),
    /// Begins an alternative to the line's last move.
    Open,
    Close,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WrittenPgn {
    pub pgn: String,
}
