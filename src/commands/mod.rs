//! One module for each command.

pub mod backup;
pub mod bench;
pub mod completions;
pub mod diagram;
pub mod export;
pub mod judge;
pub mod perft;
pub mod pgn;
pub mod play;
pub mod review;
pub mod serve;
pub mod uci;
pub mod winnable;

use std::{
    ffi::OsString,
    io::{self, Read},
};

use touchmove_rules::{FenError, Position};

use crate::failure::Failure;

/// Several times the longest game that the Laws allow.
const LARGEST_INPUT: u64 = 1 << 20;

/// The position that a command starts from.
#[derive(clap::Args)]
pub struct Start {
    /// Start from this position instead of the usual set-up ("-" reads it from standard input)
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    /// The outer error is about reading; the inner one is about chess.
    fn position(&self) -> Result<Result<Position, FenError>, Failure> {
        Ok(match self.fen.as_deref() {
            None => Ok(Position::default()),
            Some("-") => read_standard_input()?.parse(),
            Some(fen) => fen.parse(),
        })
    }
}

/// The database that a command works on.
#[derive(clap::Args)]
pub struct Database {
    /// A SQLite file or a postgres:// address [default: touchmove/games.db in the platform's data folder]
    #[arg(long, value_name = "FILE|URL", env = "TOUCHMOVE_DB", hide_env_values = true)]
    db: Option<OsString>,
}

impl Database {
    fn location(self) -> Result<OsString, Failure> {
        let default = || Some(dirs::data_local_dir()?.join("touchmove").join("games.db").into());
        match self.db.or_else(default) {
            Some(location) if !location.is_empty() => Ok(location),
            _ => Err(Failure::Usage("There is no place for the games: give --db FILE.".into())),
        }
    }
}

fn runtime() -> Result<tokio::runtime::Runtime, Failure> {
    tokio::runtime::Runtime::new().map_err(|error| Failure::Usage(format!("Cannot start: {error}.")))
}

/// The arguments, with standard input in the place of "-".
fn read_arguments(arguments: Vec<String>) -> Result<Vec<String>, Failure> {
    arguments.into_iter().map(|argument| if argument == "-" { read_standard_input() } else { Ok(argument) }).collect()
}

/// Reads UTF-8 or, after a byte-order mark, UTF-16 as Windows saves it. Anything else is read as Windows-1252.
fn read_standard_input() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read = io::stdin().take(LARGEST_INPUT + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Failure::Usage(format!("Cannot read standard input: {error}.")))? as u64 > LARGEST_INPUT {
        return Err(Failure::Usage("Standard input is larger than the limit of 1 MiB.".into()));
    }
    let encoding = if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    Ok(encoding.decode(&bytes).0.into_owned())
}
