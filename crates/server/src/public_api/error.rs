//! The error of the public API. Its sentences are for the server's operator, and are in English like the commands.

use std::{io, net::SocketAddr};

use crate::{
    backup::DamageReport,
    bots::{BotStartError, EngineError},
    http::InvalidProxyError,
    library::LibraryError,
    puzzles::file::FileError,
    store::{OpenError, StoreError},
};

/// Why a server cannot start, or a database cannot be copied. It displays as a sentence that names the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("Cannot listen on {0}: {1}.")]
    Listen(SocketAddr, io::Error),
    #[error("A trusted proxy must be an address or a network such as 10.0.0.0/8, not {0:?}.")]
    Proxy(String),
    // Not `{0:?}`, which would double the backslashes of a Windows path.
    #[error("Cannot use the engine \"{0}\": {1}.")]
    Engine(String, EngineError),
    #[error("Cannot start a thread: {0}.")]
    Threads(io::Error),
    #[error("A database must be a file or an address that begins with postgres://.")]
    Location,
    #[error("Cannot open the database {0}: {1}.")]
    Open(String, OpenError),
    #[error("Cannot read the database {0}: {1}.")]
    Read(String, StoreError),
    #[error("Cannot change the database {0}: {1}.")]
    Change(String, StoreError),
    #[error("This player has as many links and devices as they may. Revoke them first.")]
    TooManyLinks,
    #[error("Cannot copy the games to {0}: {1}.")]
    Copy(String, OpenError),
    #[error("Cannot write the games: {0}.")]
    Write(io::Error),
    #[error("Cannot read the puzzles: {0}.")]
    PuzzleFile(FileError),
    #[error("Cannot write the puzzles: {0}.")]
    WritePuzzles(io::Error),
    #[error("Cannot use the library of {0}: {1}.")]
    Library(String, LibraryError),
    #[error("The database {0} has no library yet. Import some games first.")]
    NoLibrary(String),
    #[error("The backup was interrupted, and nothing of it is left.")]
    Interrupted,
    #[error("{0}")]
    Damaged(DamageReport),
}

impl Error {
    /// The kind of failure, if listening or writing the output failed.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        match &self.0 {
            Cause::Listen(_, error) | Cause::Write(error) | Cause::WritePuzzles(error) => Some(error.kind()),
            _ => None,
        }
    }

    pub(super) fn new(cause: Cause) -> Error {
        Error(cause)
    }
}

impl From<BotStartError> for Error {
    fn from(BotStartError { command, error }: BotStartError) -> Error {
        Error(Cause::Engine(command, error))
    }
}

impl From<InvalidProxyError> for Error {
    fn from(InvalidProxyError(given): InvalidProxyError) -> Error {
        Error(Cause::Proxy(given))
    }
}
