//! Game review: how good each move was, and why.
//!
//! A [`Reviewer`] searches a game's positions into a `GameAnalysis`, which `notes` stores as text. A [`Review`] is computed
//! from that analysis with no further search: `scale` judges each move, `reason` explains it, and `sentences` words that.
//! At a mistake, `alternatives` scores the moves that people play there, and `comparison` says how they fare.

mod alternatives;
mod candidates;
mod comparison;
mod forecast;
mod game_analysis;
mod notes;
mod opening;
mod proofs;
pub mod reason;
mod report;
mod reviewer;
mod scale;
mod sentences;

pub use candidates::{Candidate, analyse};
pub use comparison::{COMPARED_RATINGS, Comparison, Slip, ratings_to_compare};
pub use forecast::forecast;
pub use game_analysis::PositionAnalysis;
pub use opening::Opening;
pub use proofs::allowed_by;
pub use reason::{Reason, SHOWN_PLIES};
pub use report::{Review, ReviewedMove};
pub use reviewer::{Reviewer, search_position};
pub use scale::{Judgement, accuracy, winning_chance};
