//! `touchmove uci`: run the engine over the Universal Chess Interface.

use std::io;

use crate::process::error::CommandError;

/// Be a chess engine for another program, over the Universal Chess Interface
#[derive(clap::Args)]
#[command(after_help = "Example:\n  printf 'position startpos moves e2e4\\ngo movetime 500\\n' | touchmove uci")]
pub struct Args {}

pub fn run(_: Args) -> Result<(), CommandError> {
    Ok(touchmove_engine::serve_uci(io::stdin().lock(), io::stdout())?)
}
