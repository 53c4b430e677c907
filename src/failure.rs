//! How a command fails, and the exit status for each way.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use touchmove_rules::FenError;

#[derive(Debug)]
pub enum Failure {
    /// The input holds a chess fault, which the command's own output has reported.
    Ruled,
    /// The input holds a chess fault.
    Chess(String),
    /// Wrong usage, or something that cannot be read or opened.
    Usage(String),
    /// Something could not be read, which has been said already.
    Reported,
    Output(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Failure::Ruled => return ExitCode::from(1),
            Failure::Reported => return ExitCode::from(2),
            // The reader has seen enough, as `head` does.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Chess(message) => (1, message),
            Failure::Usage(message) => (2, message),
            Failure::Output(error) => (2, format!("Cannot write the output: {error}.")),
        };
        // The exit status must tell even if standard error cannot.
        let _ = writeln!(io::stderr(), "touchmove: {message}");
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<FenError> for Failure {
    fn from(error: FenError) -> Failure {
        Failure::Chess(error.to_string())
    }
}

impl From<touchmove_server::Error> for Failure {
    fn from(error: touchmove_server::Error) -> Failure {
        match error.io_kind() {
            Some(kind @ io::ErrorKind::BrokenPipe) => Failure::Output(kind.into()),
            _ => Failure::Usage(error.to_string()),
        }
    }
}
