//! `touchmove perft`: count positions, to test or time the move generator.

use std::{
    io::{self, Write},
    time::Instant,
};

use rayon::prelude::*;
use touchmove_rules::Position;

use super::arguments::StartArgs;
use crate::process::error::CommandError;

/// Count the positions that are DEPTH plies away, to test or time the move generator
///
/// Prints the count after each legal move, then the total alone on the last line. No hash table is used.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  touchmove perft 6 --threads 2")]
pub struct Args {
    /// The number of plies, up to 64
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    #[command(flatten)]
    start: StartArgs,
    /// The number of threads
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    let position = args.start.position()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build();
    let pool = pool.map_err(|error| CommandError::Usage(format!("Cannot start {} threads: {error}.", args.threads)))?;
    let started = Instant::now();
    let mut out = io::stdout().lock();
    let Some(below) = args.depth.checked_sub(1) else {
        return Ok(writeln!(out, "{}", position.perft(0))?);
    };
    let mut counts: Vec<(String, u64)> = pool.install(|| {
        let count = |&legal| (position.uci(legal), count_in_parallel(&position.play_unchecked(legal), below));
        position.legal_moves().par_iter().map(count).collect()
    });
    let seconds = started.elapsed().as_secs_f64();
    counts.sort();
    for (uci, count) in &counts {
        writeln!(out, "{uci}: {count}")?;
    }
    let total: u64 = counts.iter().map(|(_, count)| count).sum();
    let _ = writeln!(io::stderr(), "{seconds:.3} s, {:.0} million nodes a second", total as f64 / seconds / 1e6);
    Ok(writeln!(out, "{total}")?)
}

/// Splits the tree into parts of about a millisecond, so that no thread is left waiting at the end.
fn count_in_parallel(position: &Position, depth: u32) -> u64 {
    if depth <= 4 {
        return position.perft(depth);
    }
    position.legal_moves().par_iter().map(|&legal| count_in_parallel(&position.play_unchecked(legal), depth - 1)).sum()
}
