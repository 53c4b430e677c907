//! Why a game cannot be set up, a command is refused, or a log does not replay.

use touchmove_protocol::Hold;
use touchmove_rules::{FenError, Refusal, ReplayError, TimeControlError, pgn};

/// Why a request for a new game, or for a seat in one, is invalid.
#[derive(Debug)]
pub enum SetupError {
    /// Odds or a handicap were asked for together with a FEN.
    OddsWithFen,
    /// A handicap names something that the seat does not have, or cannot give up.
    NoPieceToGive {
        piece: String,
    },
    /// A handicap leaves too little for either side to mate.
    NothingLeftToPlay,
    /// A clock has both seconds and days, or neither.
    UnclearClock,
    /// An option that is for two people was asked for against the computer.
    NotAgainstBot,
    /// A rated game was asked for with odds, assists or a FEN.
    NotRatable,
    /// A small game was asked for with an option that is only for chess.
    NotInSmallGame {
        option: &'static str,
    },
    /// A rated game or a challenge was asked for without a player's token.
    NeedsPlayer,
    /// The guest was given a clock, and the host none.
    GuestClockAlone,
    NameTooLong {
        max_chars: usize,
    },
    NoSuchLevel {
        highest: usize,
    },
    /// An opening has no moves.
    NoLines,
    NoSuchOpening {
        known: Vec<&'static str>,
    },
    /// The text is the start of each of these names.
    AmbiguousOpening {
        known: Vec<&'static str>,
    },
    LinesTooLong {
        max_positions: usize,
    },
    LinesWithChess960,
    LinesWithOdds,
    /// No line of the opening goes on from the game's first position.
    LinesMissStart,
    /// An opening's lines cannot be read.
    Pgn(pgn::Fault),
    /// A paired game would begin in a final position.
    AlreadyOver,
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
    NotChallenged,
    SeatTaken,
    /// The seat that a player claims is another player's.
    SeatClaimed,
    TooManyInvites {
        max: usize,
    },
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
    OpponentDeleted,
    HintsAlreadyRefused,
    NoHintsWhenRated,
    /// Hints were asked for in a small game.
    OnlyInChess,
    TooManyPhrases {
        max: u32,
    },
    /// The log is full, so the game can only be ended.
    TooManySteps {
        max: u32,
    },
    /// A coach has stopped the game.
    Held(Hold),
    /// The game's tournament does not allow this.
    NotInTournament,
    /// Only the two people of a paired game can share a device in this way.
    NoPartner,
    NoClocks,
    TooMuchTime {
        max_seconds: u32,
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
