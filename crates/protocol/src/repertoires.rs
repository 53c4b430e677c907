//! Repertoires: drilling one, and where games have left it.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::NamedOpening,
    board::{Board, Ply},
    ids::{CollectionId, RepertoireId},
    preparation::GameAtPly,
    puzzles::PuzzleTurn,
    timestamp::Timestamp,
    types::{Color, PieceLetters},
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RepertoireList {
    pub repertoires: Vec<Repertoire>,
}

/// The games and variations of a collection, as the moves to play with one colour.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Repertoire {
    pub id: RepertoireId,
    pub name: String,
    pub color: Color,
    /// Null once that collection has been deleted.
    pub collection: Option<CollectionId>,
    /// Null if the collection is gone, is no longer shared, or has grown past the limits.
    pub progress: Option<RepertoireProgress>,
}

/// It counts the positions in which the player has a move to know.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RepertoireProgress {
    pub positions: u32,
    pub learned: u32,
    pub due: u32,
    /// The soonest of those that are not due yet.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub next_due_at: Option<Timestamp>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct NewRepertoire {
    pub name: String,
    pub color: Color,
    pub collection: CollectionId,
    /// Any random text. A second request with the same key gives the same repertoire.
    pub key: String,
}

/// What is left out stays as it is, and so does the progress.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct RepertoireChange {
    pub name: Option<String>,
    pub collection: Option<CollectionId>,
}

/// By default, the line leads to the position that has been due for longest.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct LineRequest {
    /// Whether to give new moves if nothing is due.
    pub may_learn: Option<bool>,
    /// Asks for the line to this position, whether or not it is due.
    pub fen: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NextLine {
    pub repertoire: Repertoire,
    /// Null if there is nothing to drill.
    pub line: Option<RepertoireLine>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RepertoireLine {
    pub start: Board,
    /// The first moves of a long line, which are not asked. The steps follow them.
    pub skipped: Vec<Ply>,
    pub steps: Vec<RepertoireStep>,
}

/// One turn of the player's.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RepertoireStep {
    /// The other side's move that leads here.
    pub reply: Option<CommentedPly>,
    pub turn: PuzzleTurn,
    pub opening: Option<NamedOpening>,
    /// Whether the player has yet to be shown the move.
    pub is_new: bool,
    /// The repertoire's moves. The line goes on with the first.
    pub right: Vec<CommentedPly>,
    /// The moves that the PGN marks as mistakes.
    pub mistakes: Vec<CommentedPly>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CommentedPly {
    pub ply: Ply,
    pub comment: Option<String>,
}

/// The server keeps no line in progress, so an attempt brings its step. It changes only the sender's own progress.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct RepertoireAttempt {
    pub fen: String,
    /// The step's right moves, in UCI.
    pub right: Vec<String>,
    /// The move to try. Leaving it out gives up, which is a miss.
    #[serde(rename = "move")]
    pub text: Option<String>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub language: Option<PieceLetters>,
    /// Whether the right move was on the screen.
    pub was_shown: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RepertoireVerdict {
    pub played: Option<Ply>,
    pub is_right: bool,
}

/// Which games to compare with a repertoire. By default they are the player's own on this server.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct DepartureRequest {
    pub collection: Option<CollectionId>,
    /// The player's name in that collection.
    pub player: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Departures {
    /// Those with the most games first.
    pub departures: Vec<Departure>,
    /// How many games with the repertoire's colour were read.
    pub games: u32,
    /// Whether there are older ones.
    pub is_cut: bool,
    /// How many of them never were in the repertoire.
    pub unrelated: u32,
    /// How many are left out, because a game in play is at their position.
    pub withheld: u32,
}

/// The games that left a repertoire in the same position, by the same move.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Departure {
    pub kind: DepartureKind,
    /// The newest game's moves to the position.
    pub plies: Vec<Ply>,
    pub board: Board,
    pub opening: Option<NamedOpening>,
    /// Missing unless a player left it.
    pub played: Option<Ply>,
    pub expected: Vec<Ply>,
    /// Whether the player has a move to find on the way to the position, or in it.
    pub can_drill: bool,
    /// The newest first.
    pub games: Vec<GameAtPly>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DepartureKind {
    You,
    Opponent,
    /// The repertoire has no move for either side here.
    RepertoireEnded,
    /// The game was over before anybody left.
    GameEnded,
}
