use std::{
    ffi::OsString,
    io::{self, Write},
};

use super::{Database, runtime};
use crate::failure::Failure;

/// Copy the database, also while it is being served
///
/// The copy is one consistent moment, and can be served as it is. Either side may be SQLite or PostgreSQL,
/// so this also restores a backup and moves the games from one to the other.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove backup sunday.db
  touchmove backup --db games.db postgres://localhost/touchmove")]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// A new file, or a PostgreSQL database that holds no games
    #[arg(value_name = "FILE|URL")]
    target: OsString,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let games = runtime()?.block_on(touchmove_server::back_up(&args.database.location()?, &args.target))?;
    Ok(writeln!(io::stdout(), "Copied {games} game{}.", if games == 1 { "" } else { "s" })?)
}
