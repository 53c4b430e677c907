//! Why an uploaded PGN cannot be read.

use touchmove_rules::pgn;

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
