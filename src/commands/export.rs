//! `touchmove export`: write every stored game as PGN.

use std::io::{self, BufWriter};

use super::arguments::DatabaseArgs;
use crate::process::{error::CommandError, runtime};

/// Write every game as PGN, the oldest first, also while the database is being served
#[derive(clap::Args)]
#[command(after_help = "Example:\n  touchmove export > games.pgn")]
pub struct Args {
    #[command(flatten)]
    database: DatabaseArgs,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    let mut out = BufWriter::new(io::stdout().lock());
    let saved = runtime::start()?.block_on(touchmove_server::export(&args.database.location()?, &mut out))?;
    match saved.damage {
        Some(damage) => Err(damage.into()),
        None => Ok(()),
    }
}
