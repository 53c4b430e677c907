//! Why a request about homework is refused.

use crate::{analysis::AnalysisError, clubs::ClubError, puzzles::PuzzleError, store::StoreError};

#[derive(Debug)]
pub enum HomeworkError {
    /// There is no such set in this club, or no such task in it.
    NoSuchHomework,
    BadTaskCount {
        max: usize,
    },
    TooManySets {
        max: usize,
    },
    NoSuchLesson,
    /// The side to move has no move.
    NothingToFind,
    /// The title is missing or too long.
    Title(ClubError),
    /// A position or a move is wrong, or the answer would help in a game in play.
    Analysis(AnalysisError),
    Puzzle(PuzzleError),
    Store(StoreError),
}

impl From<AnalysisError> for HomeworkError {
    fn from(error: AnalysisError) -> HomeworkError {
        HomeworkError::Analysis(error)
    }
}

impl From<PuzzleError> for HomeworkError {
    fn from(error: PuzzleError) -> HomeworkError {
        HomeworkError::Puzzle(error)
    }
}

impl From<StoreError> for HomeworkError {
    fn from(error: StoreError) -> HomeworkError {
        HomeworkError::Store(error)
    }
}
