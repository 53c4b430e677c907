//! `touchmove backup`: copy the database.

use std::{
    ffi::OsString,
    io::{self, Write},
};

use touchmove_server::Saved;

use super::arguments::DatabaseArgs;
use crate::process::{error::CommandError, logging::Log, runtime, signals::Signals};

/// Copy the database, also while it is being served
///
/// The copy is one consistent moment, and can be served as it is. Either side may be SQLite or PostgreSQL,
/// so this also restores a backup and moves the games from one to the other. Of a damaged file it copies all
/// that can be read, and names the rest.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove backup sunday.db
  touchmove backup --db games.db postgres://localhost/touchmove")]
pub struct Args {
    #[command(flatten)]
    database: DatabaseArgs,
    /// A new file, or a PostgreSQL database that holds no games
    #[arg(value_name = "FILE|URL")]
    target: OsString,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    let (_log, database) = (Log::start(), args.database.location()?);
    let Saved { games, damage } = runtime::start()?.block_on(async {
        let mut signals = Signals::listen()?;
        Ok::<_, CommandError>(touchmove_server::back_up(&database, &args.target, signals.recv()).await?)
    })?;
    let printed = writeln!(io::stdout(), "Copied {games} game{}.", if games == 1 { "" } else { "s" });
    // Damage matters more than a failure to print, so it is reported first.
    if let Some(damage) = damage {
        return Err(damage.into());
    }
    Ok(printed?)
}
