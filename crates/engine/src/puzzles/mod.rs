//! Puzzles: the [built-in](built_in) ones, an [`Attempt`] at any puzzle, and the [`Finder`] that makes new ones.
//!
//! The `puzzles` example mines and rates those in `puzzles.csv`.

mod attempt;
mod built_in;
mod finder;
mod puzzle;
mod refutation;
mod sentences;
mod themes;

pub use attempt::{Answer, Attempt};
pub use built_in::{BuiltIn, built_in};
pub use finder::Finder;
pub use puzzle::Puzzle;
pub use refutation::Refutation;
pub use themes::{THEMES, themes};
