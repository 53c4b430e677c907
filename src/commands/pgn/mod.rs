//! `touchmove pgn`: the subcommands for PGN files.

mod audit;
mod check;
pub mod convert;
mod criteria;
mod filter;

use crate::process::error::CommandError;

/// Check, convert and filter PGN files
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove pgn check club.pgn
  touchmove pgn convert --to pgn untidy.pgn > clean.pgn
  touchmove pgn filter --player Menchik --result 1-0 archive.pgn.gz")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Check(check::Args),
    Convert(convert::Args),
    Filter(Box<filter::Args>),
}

pub fn run(args: Args) -> Result<(), CommandError> {
    match args.command {
        Command::Check(args) => check::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Filter(args) => filter::run(&args),
    }
}
