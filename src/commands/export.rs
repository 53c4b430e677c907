use std::io::{self, BufWriter};

use super::{DatabaseArgs, runtime};
use crate::process::error::CommandError;

/// Write every game as PGN, the oldest first, also while the database is being served
#[derive(clap::Args)]
#[command(after_help = "Example:\n  touchmove export > games.pgn")]
pub struct Args {
    #[command(flatten)]
    database: DatabaseArgs,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    let mut out = BufWriter::new(io::stdout().lock());
    let saved = runtime()?.block_on(touchmove_server::export(&args.database.location()?, &mut out))?;
    Ok(saved.damage.map_or(Ok(()), Err)?)
}
