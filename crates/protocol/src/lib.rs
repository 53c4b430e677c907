//! The ids and wire types that Touchmove's server and its clients share.
//!
//! The page's TypeScript types and the OpenAPI schemas are generated from them. Some schemas were published under
//! another name, which `schema(as)` keeps.
//!
//! A client must keep working with a newer server. So responses ignore unknown fields, and an enum that may grow
//! has a fallback: a `serde(other)` or `Unknown` variant, or a deserializer in `lenient`. Requests stay strict.
//!
//! This crate is internal to Touchmove, and has no stable API.

#![allow(missing_docs, reason = "doc comments are published in the OpenAPI document, so none merely repeats a name")]

mod analysis;
mod board;
mod bots;
mod clubs;
mod drills;
mod exercises;
mod fairness;
mod game_id;
mod hints;
mod homework;
mod ids;
mod lenient;
mod library;
mod lists;
mod mate;
mod meetings;
mod pgn;
mod phrases;
mod players;
mod preparation;
mod progress;
mod push;
mod puzzles;
mod repertoires;
mod requests;
mod small_games;
mod socket;
mod state;
mod timestamp;
mod tournaments;
mod types;
#[cfg(test)]
mod typescript;
mod wall;
mod weaknesses;

pub use analysis::*;
pub use board::*;
pub use bots::*;
pub use clubs::*;
pub use drills::*;
pub use exercises::*;
pub use fairness::*;
pub use game_id::*;
pub use hints::*;
pub use homework::*;
pub use ids::*;
pub use library::*;
pub use lists::*;
pub use mate::*;
pub use meetings::*;
pub use pgn::*;
pub use phrases::*;
pub use players::*;
pub use preparation::*;
pub use progress::*;
pub use push::*;
pub use puzzles::*;
pub use repertoires::*;
pub use requests::*;
pub use small_games::*;
pub use socket::*;
pub use state::*;
pub use timestamp::*;
pub use tournaments::*;
pub use types::*;
pub use wall::*;
pub use weaknesses::*;
