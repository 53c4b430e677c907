//! Why an uploaded PGN cannot be read.

use std::io;

use touchmove_rules::{FenError, Refusal, pgn};

/// Why an uploaded PGN cannot be read.
#[derive(Debug)]
pub enum ImportError {
    NoGame,
    /// The file has more than `max` of what `limit` counts.
    TooLarge {
        max: usize,
        limit: PgnLimit,
    },
    /// The file is not text, or its compressed data is damaged.
    Unpack(pgn::UnpackError),
    /// The game that was asked for has a fault.
    Fault(pgn::Fault),
    SeveralGames,
    Draft(DraftError),
}

#[derive(Debug)]
pub enum DraftError {
    Fen(FenError),
    Move(Refusal),
    /// A null move in check, or a variation that cannot begin or end at this token.
    Misplaced {
        index: usize,
    },
}

impl From<DraftError> for ImportError {
    fn from(error: DraftError) -> ImportError {
        ImportError::Draft(error)
    }
}

/// A file that is being received fails only when nobody is left to tell, so any other error is the decoder's.
impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> ImportError {
        ImportError::Unpack(error.downcast().unwrap_or_else(pgn::UnpackError::Corrupt))
    }
}

impl From<pgn::Fault> for ImportError {
    fn from(error: pgn::Fault) -> ImportError {
        ImportError::Fault(error)
    }
}

/// What a limit on an uploaded PGN counts.
#[derive(Clone, Copy, Debug)]
pub enum PgnLimit {
    Games,
    Tags,
    PliesInOneGame,
    UnpackedBytes,
    SecondsOfReading,
}
