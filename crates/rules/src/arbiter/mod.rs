//! Reads moves from text, explains why a move is refused, and lists the ways out of check.
//!
//! Only the generator decides what is legal. The explanations run after it has rejected a move.

mod code;
mod explain;
mod read;
mod reason;
mod refusal;
mod resolve;
mod style;
mod subject;
mod ways_out;

pub use code::Code;
pub(crate) use reason::{PlacedPiece, Reason};
pub use refusal::Refusal;
pub(crate) use style::{AmbiguousLanguageError, NotationStyle, Trial, choose_language};
pub(crate) use subject::Subject;
pub use ways_out::WaysOut;
