//! Arguments that several commands share.

use std::{env, ffi::OsString};

use touchmove_engine::{SyzygyFiles, use_syzygy};
use touchmove_rules::{FenError, Position, Variant};

use crate::process::{error::CommandError, stdin};

/// The position that a command starts from.
#[derive(clap::Args)]
pub struct StartArgs {
    /// Start from this position instead of the usual set-up ("-" reads it from standard input)
    #[arg(long)]
    pub fen: Option<String>,
    #[command(flatten)]
    variant: VariantArgs,
}

impl StartArgs {
    pub fn new(fen: Option<String>, chess960: bool) -> StartArgs {
        StartArgs { fen, variant: VariantArgs { chess960 } }
    }

    /// The start position. An impossible FEN is a [`CommandError::Chess`].
    pub fn position(&self) -> Result<Position, CommandError> {
        Ok(match self.fen.as_deref() {
            None if self.variant.chess960 => Position::default().into_chess960(),
            None => Position::default(),
            Some("-") => self.variant.read_fen(&stdin::read_all()?)?,
            Some(fen) => self.variant.read_fen(fen)?,
        })
    }
}

/// The variant in which a command reads its FENs.
#[derive(clap::Args)]
pub struct VariantArgs {
    /// Castle as in Chess960, where the FEN alone does not show that
    #[arg(long)]
    chess960: bool,
}

impl VariantArgs {
    pub fn read_fen(&self, fen: &str) -> Result<Position, FenError> {
        Position::from_fen(fen, self.chess960.then_some(Variant::Chess960))
    }
}

/// The database that a command works on.
#[derive(Clone, clap::Args)]
pub struct DatabaseArgs {
    /// A SQLite file or a postgres:// address [default: touchmove/games.db in the platform's data folder]
    #[arg(long, value_name = "FILE|URL", env = "TOUCHMOVE_DB", hide_env_values = true)]
    db: Option<OsString>,
}

impl DatabaseArgs {
    pub fn is_given(&self) -> bool {
        self.db.is_some()
    }

    /// The file or address that was given, or else the default file in the data folder.
    pub fn location(self) -> Result<OsString, CommandError> {
        let default = || Some(dirs::data_local_dir()?.join("touchmove").join("games.db").into());
        match self.db.or_else(default) {
            Some(location) if !location.is_empty() => Ok(location),
            _ => Err(CommandError::Usage("There is no place for the games: give --db FILE.".into())),
        }
    }
}

/// The endgame tables that a command's searches use besides the engine's own.
#[derive(clap::Args)]
pub struct SyzygyArgs {
    /// A folder of Syzygy tables, for exact endings of five men or more (may be repeated)
    #[arg(long, value_name = "FOLDER")]
    syzygy: Vec<OsString>,
}

impl SyzygyArgs {
    /// Puts the tables to use, if any were given. A value may list several folders, as `PATH` does.
    pub fn load(&self) -> Result<Option<SyzygyFiles>, CommandError> {
        let folders: Vec<_> = self.syzygy.iter().flat_map(env::split_paths).collect();
        let files = use_syzygy(&folders).map_err(|error| CommandError::Usage(error.to_string()))?;
        Ok((files.count > 0).then_some(files))
    }
}

/// Replaces each "-" among the arguments with the text of standard input.
pub fn read_arguments(arguments: Vec<String>) -> Result<Vec<String>, CommandError> {
    arguments.into_iter().map(|argument| if argument == "-" { stdin::read_all() } else { Ok(argument) }).collect()
}
