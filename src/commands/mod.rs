//! One module for each command.

pub mod backup;
pub mod bench;
pub mod completions;
pub mod diagram;
pub mod export;
pub mod judge;
mod move_list;
pub mod perft;
pub mod pgn;
pub mod play;
pub mod review;
pub mod serve;
pub mod uci;
pub mod winnable;

use std::ffi::OsString;

use touchmove_rules::{FenError, Position, Variant};

use crate::process::{error::CommandError, stdin};

/// The position that a command starts from.
#[derive(clap::Args)]
pub struct StartArgs {
    /// Start from this position instead of the usual set-up ("-" reads it from standard input)
    #[arg(long)]
    fen: Option<String>,
    #[command(flatten)]
    rules: VariantArgs,
}

impl StartArgs {
    /// The outer error is about reading; the inner one is about chess.
    fn position(&self) -> Result<Result<Position, FenError>, CommandError> {
        Ok(match self.fen.as_deref() {
            None if self.rules.chess960 => Ok(Position::default().into_chess960()),
            None => Ok(Position::default()),
            Some("-") => self.rules.read_fen(&stdin::read_all()?),
            Some(fen) => self.rules.read_fen(fen),
        })
    }
}

/// The rules with which a command reads its FENs.
#[derive(clap::Args)]
pub struct VariantArgs {
    /// Castle as in Chess960, where the FEN alone does not show that
    #[arg(long)]
    chess960: bool,
}

impl VariantArgs {
    fn read_fen(&self, fen: &str) -> Result<Position, FenError> {
        Position::from_fen(fen, self.chess960.then_some(Variant::Chess960))
    }
}

/// The database that a command works on.
#[derive(clap::Args)]
pub struct DatabaseArgs {
    /// A SQLite file or a postgres:// address [default: touchmove/games.db in the platform's data folder]
    #[arg(long, value_name = "FILE|URL", env = "TOUCHMOVE_DB", hide_env_values = true)]
    db: Option<OsString>,
}

impl DatabaseArgs {
    fn location(self) -> Result<OsString, CommandError> {
        let default = || Some(dirs::data_local_dir()?.join("touchmove").join("games.db").into());
        match self.db.or_else(default) {
            Some(location) if !location.is_empty() => Ok(location),
            _ => Err(CommandError::Usage("There is no place for the games: give --db FILE.".into())),
        }
    }
}

fn runtime() -> Result<tokio::runtime::Runtime, CommandError> {
    tokio::runtime::Runtime::new().map_err(|error| CommandError::Usage(format!("Cannot start: {error}.")))
}

/// The arguments, with standard input in the place of "-".
fn read_arguments(arguments: Vec<String>) -> Result<Vec<String>, CommandError> {
    arguments.into_iter().map(|argument| if argument == "-" { stdin::read_all() } else { Ok(argument) }).collect()
}
