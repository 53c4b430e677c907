//! The games library: collections, their games, searching and the explorer.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    board::Move,
    ids::{ClubId, CollectionId},
    pgn::{GameDraft, PgnFault, PgnGame},
    types::Color,
};

/// The collections that a player can read: their own first, and then those shared with them.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CollectionList {
    pub collections: Vec<Collection>,
    /// What the player's own collections take.
    #[cfg_attr(test, ts(type = "number"))]
    pub used_bytes: u64,
    #[cfg_attr(test, ts(type = "number"))]
    pub max_bytes: u64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Collection {
    /// For somebody who came by a link, this is the link's secret. Every route takes that in place of the id.
    pub id: CollectionId,
    /// Empty unless the kind is `named`.
    pub name: String,
    pub kind: CollectionKind,
    pub games: u32,
    #[cfg_attr(test, ts(type = "number"))]
    pub bytes: u64,
    /// Only its owner can change a collection.
    pub is_mine: bool,
    pub owner_name: Option<String>,
    /// The secret that lets anybody read it, while it is shared by link. Only the owner is told.
    pub link: Option<CollectionId>,
    /// The clubs whose members can read it. Only the owner is told.
    pub clubs: Vec<ClubId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum CollectionKind {
    /// The games that its owner has finished on this server. It fills by itself, and cannot be renamed or deleted.
    Played,
    /// The work done on the analysis board that has not been put elsewhere. It cannot be renamed or deleted.
    Analysis,
    Named,
    /// The one that `touchmove library import` fills.
    Host,
}

#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewCollection {
    /// Up to 80 characters.
    pub name: String,
    /// Any random text of up to 64 characters. A second request with the same key gives the same collection.
    pub key: Option<String>,
}

/// What is left out stays as it is.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct CollectionChange {
    pub name: Option<String>,
    /// Turning it off ends the link for good: turning it on again makes another.
    pub by_link: Option<bool>,
    /// The owner must be in each of them.
    pub clubs: Option<Vec<ClubId>>,
}

#[derive(Debug, Default, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportReport {
    pub added: u32,
    pub duplicates: u32,
    /// How many games were left out for a fault.
    pub faulty: u32,
    /// The first hundred of those.
    pub faults: Vec<ImportFault>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportFault {
    /// The game's place in the file, from 1.
    pub game: u32,
    #[schema(value_type = Vec<Vec<String>>)]
    pub tags: Vec<(String, String)>,
    pub fault: PgnFault,
}

/// The conditions that a game must meet, all at once. A blank text is the same as none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct GameFilter {
    /// By default, every collection in the player's list.
    pub collections: Option<Vec<CollectionId>>,
    /// What a person types in a search box: names, an event, an opening, an ECO code, a date, a result, material, moves
    /// or a FEN.
    pub text: Option<String>,
    pub player: Option<String>,
    /// The colour of `player`. With no `player`, it is the owner's colour in a game played on this server.
    pub color: Option<Color>,
    pub opponent: Option<String>,
    /// Part of the event or the site.
    pub event: Option<String>,
    /// A year, a month or a day, such as `2025`, `2025-06` or `2025-06-24`.
    pub since: Option<String>,
    pub until: Option<String>,
    /// For both players.
    pub min_rating: Option<u16>,
    pub max_rating: Option<u16>,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Option<String>,
    /// Part of an opening's name, an ECO code, or a range such as `B20-B99`. Openings are worked out from the moves.
    pub opening: Option<String>,
    /// A position that the main line reaches, by any order of moves.
    pub fen: Option<String>,
    /// Whether `fen` is a position of Chess960.
    pub chess960: Option<bool>,
    /// The pieces of the two sides at some point of the main line, with either side first, such as `KRP v KR`.
    pub material: Option<String>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct SearchRequest {
    pub filter: Option<GameFilter>,
    pub order: Option<GameOrder>,
    pub offset: Option<u32>,
    /// 50 by default, and 200 at most.
    pub limit: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameOrder {
    /// As they were added.
    #[default]
    Number,
    /// By date, and the last added first within one.
    Newest,
    /// By the sum of the two ratings, the highest first.
    Rating,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SearchResult {
    pub total: u32,
    pub games: Vec<FoundGame>,
    /// How the filter's `text` was read.
    pub terms: Vec<SearchTerm>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SearchTerm {
    pub kind: SearchTermKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SearchTermKind {
    /// Each must be in a player's name, the event, the site or the opening's name.
    Words,
    Date,
    Result,
    Eco,
    Material,
    Moves,
    Fen,
}

/// What a list shows of a game. A tag that is missing or unknown is null.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoundGame {
    pub collection: CollectionId,
    /// Its place in the collection, from 1. It never changes.
    pub number: u32,
    pub white: Option<String>,
    pub black: Option<String>,
    pub white_rating: Option<u16>,
    pub black_rating: Option<u16>,
    pub event: Option<String>,
    /// As far as it is known: `2025`, `2025-06` or `2025-06-24`.
    pub date: Option<String>,
    pub result: &'static str,
    pub plies: u32,
    pub eco: Option<&'static str>,
    pub opening: Option<&'static str>,
    /// Whether it has variations, glyphs, or comments other than clock times and evaluations.
    pub is_annotated: bool,
    /// How many plies lead to the position or the material that was searched for.
    pub ply: Option<u32>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ExploreRequest {
    /// Its `fen` is the position to explore, and by default the usual start.
    pub filter: Option<GameFilter>,
}

/// The games that reach a position. Each counts once, with the move that it played there first.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exploration {
    /// These also count the games that end in the position.
    #[serde(flatten)]
    pub results: ResultCounts,
    /// The most played first.
    pub moves: Vec<ExploredMove>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExploredMove {
    #[serde(flatten)]
    pub played: Move,
    #[serde(flatten)]
    pub results: ResultCounts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResultCounts {
    /// This also counts the games that have no result.
    pub games: u32,
    pub white: u32,
    pub draws: u32,
    pub black: u32,
}

/// A game of a collection, with the position after each of its moves.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LibraryGame {
    pub collection: Collection,
    pub number: u32,
    /// It rises with each change.
    pub revision: u32,
    #[schema(value_type = Vec<Vec<String>>)]
    pub tags: Vec<(String, String)>,
    pub game: PgnGame,
    /// The game in PGN's export format.
    pub pgn: String,
    /// The owner's colour, in a game played on this server.
    pub color: Option<Color>,
}

/// A game to store, as either `pgn` or `draft`.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct SaveGame {
    pub pgn: Option<String>,
    pub draft: Option<GameDraft>,
    /// For a change: the revision that it was made to. If the game has changed since, and is not already the same as
    /// this one, the answer is `game_changed`.
    pub revision: Option<u32>,
    /// For a new game: any random text of up to 64 characters. A second request with the same key adds nothing, and
    /// gives the number and the first revision again.
    pub key: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedGame {
    pub collection: CollectionId,
    pub number: u32,
    pub revision: u32,
}
