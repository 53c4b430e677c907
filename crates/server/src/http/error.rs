//! Every refusal that a client can get, its status and code, and how each part's errors map to one.

use std::io;

use touchmove_rules::{FenError, Refusal, TimeControlError, pgn};
use touchmove_session::{CommandError, SetupError};

use crate::{
    analysis::AnalysisError,
    bots::BotChoiceError,
    games::GameError,
    pgn_import::{ImportError, PgnLimit},
    store::StoreError,
    training::ExerciseError,
};

/// Why a request is refused. `sentences` has the words for each variant.
#[derive(Debug)]
pub enum ApiError {
    Malformed(String),
    KeyTooShort(usize),
    NameTooLong(usize),
    OddsWithFen,
    OddsWithoutBot,
    BotAndEngine,
    GuestClockAlone,
    NoGameInPgn,
    NoToken,
    WrongToken,
    WrongInvite,
    GuestPicks,
    NoSuchGame,
    NoMateToShow,
    NoSuchRoute,
    WrongMethod,
    SeatTaken,
    StalePly { sent: usize, current: usize },
    StaleMove,
    BodyTooLarge(usize),
    PgnTooLarge(usize, PgnLimit),
    NotText(io::Error),
    BrokenArchive(io::Error),
    Pgn(pgn::Fault),
    Rules(Refusal),
    Fen(FenError),
    Clock(TimeControlError),
    NotStarted,
    GameOver,
    NothingToPick,
    NoRematchYet,
    NotAbandoned,
    TooManyActions(u32),
    NoSuchLevel(usize),
    NoSuchEngine,
    NoHelp,
    HelpAlreadyAsked,
    InPlay,
    NotOver,
    TooManyMoves(usize),
    NoChess960,
    ForeignOrigin,
    BodyTooSlow,
    RateLimited(&'static str),
    ServerFull(Capacity),
    Disconnected,
    Storage,
    CorruptLog,
}

/// What the server has run out of room for.
#[derive(Clone, Copy, Debug)]
pub enum Capacity {
    Connections,
    Games,
    Analyses,
    Reviews,
    Exercises,
    Uploads,
}

impl ApiError {
    pub fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            ApiError::Malformed(_)
            | ApiError::KeyTooShort(_)
            | ApiError::NameTooLong(_)
            | ApiError::OddsWithFen
            | ApiError::OddsWithoutBot
            | ApiError::BotAndEngine
            | ApiError::GuestClockAlone
            | ApiError::NoGameInPgn
            | ApiError::NotText(_)
            | ApiError::BrokenArchive(_) => (400, "malformed"),
            ApiError::NoToken => (401, "no_token"),
            ApiError::WrongToken => (403, "wrong_token"),
            ApiError::WrongInvite => (403, "wrong_invite"),
            ApiError::GuestPicks => (403, "guest_picks"),
            ApiError::NoSuchGame | ApiError::NoSuchRoute | ApiError::NoMateToShow => (404, "not_found"),
            ApiError::WrongMethod => (405, "wrong_method"),
            ApiError::SeatTaken => (409, "seat_taken"),
            ApiError::StalePly { .. } | ApiError::StaleMove => (409, "stale_ply"),
            ApiError::BodyTooLarge(_) | ApiError::PgnTooLarge(..) | ApiError::TooManyMoves(_) => (413, "too_large"),
            ApiError::Rules(refusal) => (422, refusal.code().as_str()),
            ApiError::Fen(_) => (422, "bad_fen"),
            ApiError::Pgn(_) => (422, "bad_pgn"),
            ApiError::Clock(_) => (422, "bad_clock"),
            ApiError::NotStarted => (422, "not_started"),
            ApiError::GameOver => (422, "game_over"),
            ApiError::NothingToPick => (422, "nothing_to_pick"),
            ApiError::NoRematchYet => (422, "no_rematch_yet"),
            ApiError::NotAbandoned => (422, "not_abandoned"),
            ApiError::NoHelp => (422, "no_help"),
            ApiError::HelpAlreadyAsked => (422, "help_already_asked"),
            ApiError::InPlay | ApiError::NotOver => (422, "in_play"),
            ApiError::TooManyActions(_) => (422, "game_too_long"),
            ApiError::NoSuchLevel(_) | ApiError::NoSuchEngine | ApiError::NoChess960 => (422, "no_bot"),
            ApiError::ForeignOrigin => (403, "foreign_origin"),
            ApiError::BodyTooSlow => (408, "too_slow"),
            ApiError::RateLimited(_) => (429, "rate_limited"),
            ApiError::ServerFull(_) => (429, "server_full"),
            ApiError::CorruptLog => (500, "damaged"),
            ApiError::Storage | ApiError::Disconnected => (503, "unavailable"),
        }
    }
}

impl From<SetupError> for ApiError {
    fn from(error: SetupError) -> ApiError {
        match error {
            SetupError::OddsWithFen => ApiError::OddsWithFen,
            SetupError::GuestClockAlone => ApiError::GuestClockAlone,
            SetupError::NameTooLong { max_chars } => ApiError::NameTooLong(max_chars),
            SetupError::Fen(error) => ApiError::Fen(error),
            SetupError::Clock(error) => ApiError::Clock(error),
        }
    }
}

impl From<CommandError> for ApiError {
    fn from(error: CommandError) -> ApiError {
        match error {
            CommandError::WrongInvite => ApiError::WrongInvite,
            CommandError::SeatTaken => ApiError::SeatTaken,
            CommandError::GuestPicks => ApiError::GuestPicks,
            CommandError::NothingToPick => ApiError::NothingToPick,
            CommandError::NotStarted => ApiError::NotStarted,
            CommandError::GameOver => ApiError::GameOver,
            CommandError::StalePly { sent, current } => ApiError::StalePly { sent, current },
            CommandError::StaleMove => ApiError::StaleMove,
            CommandError::NoRematchYet => ApiError::NoRematchYet,
            CommandError::HintsAlreadyRefused => ApiError::HelpAlreadyAsked,
            CommandError::TooManySteps { max } => ApiError::TooManyActions(max),
            CommandError::Rules(refusal) => refusal.into(),
            CommandError::CorruptLog => ApiError::CorruptLog,
        }
    }
}

impl From<GameError> for ApiError {
    fn from(error: GameError) -> ApiError {
        match error {
            GameError::NoSuchGame => ApiError::NoSuchGame,
            GameError::WrongToken => ApiError::WrongToken,
            GameError::NotAbandoned => ApiError::NotAbandoned,
            GameError::NoMateToShow => ApiError::NoMateToShow,
            GameError::CacheFull => ApiError::ServerFull(Capacity::Games),
            GameError::Disconnected => ApiError::Disconnected,
            GameError::CorruptLog => ApiError::CorruptLog,
            GameError::Command(error) => error.into(),
            GameError::Store(error) => error.into(),
        }
    }
}

impl From<BotChoiceError> for ApiError {
    fn from(error: BotChoiceError) -> ApiError {
        match error {
            BotChoiceError::OddsWithoutBot => ApiError::OddsWithoutBot,
            BotChoiceError::BotAndEngine => ApiError::BotAndEngine,
            BotChoiceError::NoSuchLevel { levels } => ApiError::NoSuchLevel(levels),
            BotChoiceError::NoSuchEngine => ApiError::NoSuchEngine,
            BotChoiceError::NoChess960 => ApiError::NoChess960,
        }
    }
}

impl From<AnalysisError> for ApiError {
    fn from(error: AnalysisError) -> ApiError {
        match error {
            AnalysisError::InPlay => ApiError::InPlay,
            AnalysisError::TooManyMoves { max } => ApiError::TooManyMoves(max),
            AnalysisError::AnalysesFull => ApiError::ServerFull(Capacity::Analyses),
            AnalysisError::ReviewsFull => ApiError::ServerFull(Capacity::Reviews),
            AnalysisError::NoHint => ApiError::NoHelp,
            AnalysisError::Fen(error) => ApiError::Fen(error),
            AnalysisError::Rules(refusal) => refusal.into(),
            AnalysisError::Game(error) => error.into(),
            AnalysisError::Store(error) => error.into(),
        }
    }
}

impl From<ExerciseError> for ApiError {
    fn from(error: ExerciseError) -> ApiError {
        match error {
            ExerciseError::Fen(error) => ApiError::Fen(error),
            ExerciseError::Rules(refusal) => refusal.into(),
        }
    }
}

impl From<ImportError> for ApiError {
    fn from(error: ImportError) -> ApiError {
        match error {
            ImportError::NoGame => ApiError::NoGameInPgn,
            ImportError::TooLarge { max, limit } => ApiError::PgnTooLarge(max, limit),
            ImportError::NotText(error) => ApiError::NotText(error),
            ImportError::BrokenArchive(error) => ApiError::BrokenArchive(error),
            ImportError::Fault(fault) => ApiError::Pgn(fault),
        }
    }
}

impl From<StoreError> for ApiError {
    /// The database's own message is for the host, and is not passed on.
    fn from(_: StoreError) -> ApiError {
        ApiError::Storage
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        // A client asks for a promotion piece on `promotion_required`, so that code must mean that a piece would help.
        ApiError::Rules(refusal.into_deepest())
    }
}

impl From<FenError> for ApiError {
    fn from(error: FenError) -> ApiError {
        ApiError::Fen(error)
    }
}
