//! Why the library refuses.

use touchmove_library::{Damaged, QueryError};

use crate::store::{MAX_ROW_BYTES, StoreError, Unstored};

/// It displays as the operator reads it after a command. Players get the sentences in `http`.
#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    /// Also for one that exists and may not be read.
    #[error("there is no such collection")]
    NoSuchCollection,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the collection is somebody else's")]
    NotOwner,
    /// It fills by itself, so it keeps its name and cannot be deleted.
    #[error("the collection is built in")]
    BuiltIn,
    #[error("the collection has no name")]
    NoName,
    #[error("the name or key is over {max} characters long")]
    NameTooLong { max: usize },
    #[error("a player can have {max} collections")]
    TooManyCollections { max: usize },
    #[error("the owner is not in that club")]
    NoSuchClub,
    #[error("the game has changed")]
    GameChanged,
    #[error("the collection's owner may store {max_mb} MB")]
    Full { max_mb: u64 },
    #[error("a collection holds {max_mb} MB of games that were added or changed one by one")]
    RowsFull { max_mb: u64 },
    #[error("the search cannot be read")]
    Query(QueryError),
    #[error("the search took too long")]
    Busy,
    #[error("the import stood still for so long that it was given up")]
    Abandoned,
    #[error("some of its games are damaged; restore a backup, or import them again")]
    Damaged,
    #[error("{0}")]
    Store(#[from] StoreError),
}

impl From<Damaged> for LibraryError {
    fn from(_: Damaged) -> LibraryError {
        LibraryError::Damaged
    }
}

impl From<QueryError> for LibraryError {
    fn from(error: QueryError) -> LibraryError {
        LibraryError::Query(error)
    }
}

impl LibraryError {
    pub(super) fn unstored(why: Unstored, max_bytes: u64) -> LibraryError {
        match why {
            Unstored::NoCollection => LibraryError::NoSuchCollection,
            Unstored::NoGame => LibraryError::NoSuchGame,
            Unstored::Outdated => LibraryError::GameChanged,
            Unstored::OwnerFull => LibraryError::Full { max_mb: max_bytes / 1_000_000 },
            Unstored::RowsFull => LibraryError::RowsFull { max_mb: MAX_ROW_BYTES as u64 / 1_000_000 },
        }
    }
}
