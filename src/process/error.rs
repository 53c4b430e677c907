//! How a command fails, and the exit status for each way.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use touchmove_rules::FenError;

#[derive(Debug)]
pub enum CommandError {
    /// The input holds a chess fault, which the command's own output has reported.
    ChessReported,
    /// The input holds a chess fault.
    Chess(String),
    /// Wrong usage, or something that cannot be read or opened.
    Usage(String),
    /// Something could not be read, which has been said already.
    UsageReported,
    Output(io::Error),
}

impl CommandError {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            CommandError::ChessReported => return ExitCode::from(1),
            CommandError::UsageReported => return ExitCode::from(2),
            // The reader has seen enough, as `head` does.
            CommandError::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            CommandError::Chess(message) => (1, message),
            CommandError::Usage(message) => (2, message),
            CommandError::Output(error) => (2, format!("Cannot write the output: {error}.")),
        };
        // The exit status must tell even if standard error cannot.
        let _ = writeln!(io::stderr(), "touchmove: {message}");
        ExitCode::from(status)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> CommandError {
        CommandError::Output(error)
    }
}

impl From<FenError> for CommandError {
    fn from(error: FenError) -> CommandError {
        CommandError::Chess(error.to_string())
    }
}

impl From<touchmove_server::Error> for CommandError {
    fn from(error: touchmove_server::Error) -> CommandError {
        match error.io_kind() {
            Some(kind @ io::ErrorKind::BrokenPipe) => CommandError::Output(kind.into()),
            _ => CommandError::Usage(error.to_string()),
        }
    }
}
