//! Why a request about a repertoire or an opponent is refused.

use touchmove_rules::{FenError, Refusal};
use touchmove_session::SetupError;

use crate::{analysis::AnalysisError, library::LibraryError, store::StoreError};

#[derive(Debug)]
pub enum PreparationError {
    NoName,
    NoSuchRepertoire,
    /// The collection is gone, or the player has only a link to it.
    NoSuchCollection,
    /// The collection has no move for the repertoire's colour.
    EmptyRepertoire,
    RepertoireTooLarge {
        max_games: usize,
        max_positions: usize,
    },
    TooManyRepertoires {
        max: usize,
    },
    TooMuchProgress {
        max: usize,
    },
    NoGamesForDouble,
    /// Too many requests are waiting, or the job failed.
    Full,
    Name(SetupError),
    Fen(FenError),
    Rules(Refusal),
    Analysis(AnalysisError),
    Library(LibraryError),
    Store(StoreError),
}

impl From<AnalysisError> for PreparationError {
    fn from(error: AnalysisError) -> PreparationError {
        PreparationError::Analysis(error)
    }
}

impl From<LibraryError> for PreparationError {
    fn from(error: LibraryError) -> PreparationError {
        PreparationError::Library(error)
    }
}

impl From<StoreError> for PreparationError {
    fn from(error: StoreError) -> PreparationError {
        PreparationError::Store(error)
    }
}
