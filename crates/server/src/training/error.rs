//! Why an attempt at an exercise cannot be judged.

use touchmove_rules::{FenError, Refusal};

/// Why an attempt at an exercise cannot be judged.
#[derive(Debug)]
pub enum ExerciseError {
    Fen(FenError),
    /// The move is illegal or cannot be read.
    Rules(Refusal),
}

impl From<FenError> for ExerciseError {
    fn from(error: FenError) -> ExerciseError {
        ExerciseError::Fen(error)
    }
}

impl From<Refusal> for ExerciseError {
    fn from(error: Refusal) -> ExerciseError {
        ExerciseError::Rules(error)
    }
}
