//! The ways in which a command fails, and the exit status of each.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use touchmove_rules::FenError;

#[derive(Debug)]
pub enum CommandError {
    /// A chess fault that the command's own output has already reported. Exits with 1.
    ChessReported,
    /// A chess fault in the input, such as an illegal move. Exits with 1.
    Chess(String),
    /// Wrong usage, or something that cannot be read or opened. Exits with 2.
    Usage(String),
    /// An error like `Usage` that has already been reported. Exits with 2.
    UsageReported,
    /// Standard output could not be written. Exits with 2, or with 0 if it is a closed pipe.
    Output(io::Error),
}

impl CommandError {
    /// Prints the message, if there is one, and returns the exit status.
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            CommandError::ChessReported => return ExitCode::from(1),
            CommandError::UsageReported => return ExitCode::from(2),
            // A reader such as `head` closed the pipe on purpose.
            CommandError::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            CommandError::Chess(message) => (1, message),
            CommandError::Usage(message) => (2, message),
            CommandError::Output(error) => (2, format!("Cannot write the output: {error}.")),
        };
        // Return the right status even if standard error cannot be written.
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
