//! Why an uploaded PGN cannot be read.

use std::io;

use touchmove_rules::pgn;

/// Why an uploaded PGN cannot be read.
#[derive(Debug)]
pub enum ImportError {
    NoGame,
    /// It has more than `max` of what `limit` counts.
    TooLarge {
        max: usize,
        limit: PgnLimit,
    },
    /// It is a document, or an archive of a kind that is not unpacked.
    NotText(io::Error),
    /// It is compressed, and cut short or damaged.
    BrokenArchive(io::Error),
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
