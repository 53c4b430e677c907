//! Saying why: the move that a text means, the reason that one is refused, and the ways out of check.
//!
//! The generator alone decides what is legal. The arbiter is asked only once it has said no.

mod explain;
mod handwriting;
mod read;
mod reason;
mod refusal;
mod ways_out;

pub(crate) use handwriting::{Handwriting, Trial, Undecided, choose_language};
pub(crate) use reason::{Placed, Reason};
pub use refusal::{Code, Refusal};
pub use ways_out::WaysOut;
