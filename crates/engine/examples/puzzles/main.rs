//! Mines the built-in puzzles, and fits the model that rates them.

mod features;
mod fit;
mod lichess;
mod mine;
mod model;

use std::{error::Error, path::PathBuf};

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Fits the model of difficulty to lichess's puzzles, and measures it and the themes on those that it holds back
    Fit {
        /// Lichess's puzzles, as CSV
        file: PathBuf,
        /// How many of them to use
        #[arg(long, default_value_t = 60_000)]
        puzzles: usize,
        /// Where to write the model
        #[arg(long)]
        output: PathBuf,
    },
    /// Finds puzzles in games between the levels
    Mine(mine::Args),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Fit { file, puzzles, output } => fit::run(&file, puzzles, &output),
        Command::Mine(args) => mine::run(&args),
    }
}
