//! Why a game cannot be set up, a command is refused, or a log does not replay.

use touchmove_rules::{FenError, Refusal, ReplayError, TimeControlError};

/// Why a request for a new game, or for a seat in one, is invalid.
#[derive(Debug)]
pub enum SetupError {
    /// Odds were asked for together with a FEN.
    OddsWithFen,
    /// The guest was given a clock, and the host none.
    GuestClockAlone,
    NameTooLong {
        max_chars: usize,
    },
    Fen(FenError),
    Clock(TimeControlError),
}

impl From<FenError> for SetupError {
    fn from(error: FenError) -> SetupError {
        SetupError::Fen(error)
    }
}

impl From<TimeControlError> for SetupError {
    fn from(error: TimeControlError) -> SetupError {
        SetupError::Clock(error)
    }
}

/// Why a session refuses a command.
#[derive(Debug)]
pub enum CommandError {
    WrongInvite,
    SeatTaken,
    /// The seat that hid the pawns tried to pick one.
    GuestPicks,
    NothingToPick,
    NotStarted,
    GameOver,
    /// The move was meant for another ply than the current one.
    StalePly {
        sent: usize,
        current: usize,
    },
    /// The move was chosen before a takeback.
    StaleMove,
    NoRematchYet,
    HintsAlreadyRefused,
    /// The log is full, so the game can only be ended.
    TooManySteps {
        max: u32,
    },
    Rules(Refusal),
    /// Entries that the session itself produced do not apply.
    CorruptLog,
}

impl From<Refusal> for CommandError {
    fn from(error: Refusal) -> CommandError {
        CommandError::Rules(error)
    }
}

/// Why a stored log does not replay. The text is for the server's log, and never for a client.
#[derive(Debug, thiserror::Error)]
pub enum CorruptLogError {
    #[error("the log is empty")]
    Empty,
    #[error("the log does not begin with the opening of a game")]
    NotOpened,
    #[error("the game is opened twice")]
    OpenedTwice,
    #[error("the piece for the odds is missing")]
    NoPieceForOdds,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error(transparent)]
    Clock(#[from] TimeControlError),
    #[error(transparent)]
    Event(#[from] ReplayError),
}
