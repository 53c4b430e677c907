//! `touchmove uci`: run the engine over the Universal Chess Interface.

use std::io;

use super::arguments::SyzygyArgs;
use crate::process::error::CommandError;

/// Be a chess engine for another program, over the Universal Chess Interface
#[derive(clap::Args)]
#[command(after_help = "Example:\n  printf 'position startpos moves e2e4\\ngo movetime 500\\n' | touchmove uci")]
pub struct Args {
    #[command(flatten)]
    tables: SyzygyArgs,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    args.tables.load()?;
    Ok(touchmove_engine::serve_uci(io::stdin().lock(), io::stdout())?)
}
