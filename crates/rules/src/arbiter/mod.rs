//! Saying why: the move that a text means, the reason that one is refused, and the ways out of check.
//!
//! The generator alone decides what is legal. The arbiter is asked only once it has said no.

mod code;
mod explain;
mod read;
mod reason;
mod refusal;
mod resolve;
mod style;
mod ways_out;

pub use code::Code;
pub(crate) use reason::{PlacedPiece, Reason};
pub use refusal::Refusal;
pub(crate) use style::{AmbiguousLanguageError, NotationStyle, Trial, choose_language};
pub use ways_out::WaysOut;
