//! Why a request about a puzzle is refused.

use touchmove_rules::Refusal;

use crate::store::StoreError;

#[derive(Debug)]
pub enum PuzzleError {
    NoSuchPuzzle,
    NoSuchTheme {
        known: &'static [&'static str],
    },
    /// The moves so far are not right ones, or go past the end.
    OutOfDate,
    /// Too many attempts are waiting for the engine, or the job failed.
    Full,
    Rules(Refusal),
    Store(StoreError),
}

impl From<Refusal> for PuzzleError {
    fn from(error: Refusal) -> PuzzleError {
        PuzzleError::Rules(error)
    }
}

impl From<StoreError> for PuzzleError {
    fn from(error: StoreError) -> PuzzleError {
        PuzzleError::Store(error)
    }
}
