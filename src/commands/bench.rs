//! `touchmove bench`: time the engine on a fixed search.

use std::{
    io::{self, Write},
    time::Instant,
};

use crate::process::error::CommandError;

/// Time the engine on a fixed search
///
/// Prints the number of nodes, which is the same on every machine.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  touchmove bench")]
pub struct Args {}

pub fn run(_: Args) -> Result<(), CommandError> {
    let (started, nodes) = (Instant::now(), touchmove_engine::bench());
    let seconds = started.elapsed().as_secs_f64();
    let _ = writeln!(io::stderr(), "{seconds:.3} s, {:.0} nodes a second", nodes as f64 / seconds);
    Ok(writeln!(io::stdout(), "{nodes}")?)
}
