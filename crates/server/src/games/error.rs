//! Why a game cannot be loaded or acted in.

use touchmove_session::CommandError;

use crate::store::StoreError;

/// Why a game cannot be loaded or acted in.
#[derive(Debug)]
pub enum GameError {
    NoSuchGame,
    /// The token belongs to neither seat.
    WrongToken,
    /// The game was claimed, but the opponent has not been away for long enough.
    NotAbandoned,
    /// The game was not won by forfeit, or no mate was found.
    NoMateToShow,
    /// The challenged player does not exist, or has never played the host. The two are not told apart.
    UnknownOpponent,
    TooManyChallenges {
        max: usize,
    },
    /// This node holds as many games as it may.
    CacheFull,
    /// This node is stopping, or is not receiving the database's notifications.
    Disconnected,
    /// The game's log does not replay. The cause has been logged.
    CorruptLog,
    Command(CommandError),
    Store(StoreError),
}

impl From<CommandError> for GameError {
    fn from(error: CommandError) -> GameError {
        GameError::Command(error)
    }
}

impl From<StoreError> for GameError {
    fn from(error: StoreError) -> GameError {
        GameError::Store(error)
    }
}

/// Which half of bringing a game up to date failed.
#[derive(Debug)]
pub enum SyncError {
    /// The session may be behind its log.
    CatchUp(GameError),
    /// The session is current, but an entry that is due was not stored.
    DueEntries(GameError),
}

impl From<SyncError> for GameError {
    fn from(error: SyncError) -> GameError {
        match error {
            SyncError::CatchUp(error) | SyncError::DueEntries(error) => error,
        }
    }
}
