use std::io::{self, Write};

use crate::{
    failure::Failure,
    pgn_files::{FaultsAre, Input, Origin, plural},
};

/// Check every move of every game, in the variations too
///
/// Shows where each faulty game goes wrong and why, and then exits with status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove pgn check club.pgn archive.pgn.zst
  touchmove pgn check --language de --threads 1 - < partien.pgn")]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut plies = 0;
    let count = |_: &mut dyn Write, game: Result<usize, &_>, _: Origin| {
        plies += game.unwrap_or(0) as u64;
        Ok(())
    };
    let totals = args.input.for_each_game(FaultsAre::Results, |batch| batch.check().collect(), count)?;
    let (games, plies) = (plural(totals.games, "game", "games"), plural(plies, "ply", "plies"));
    match totals.faults {
        0 => writeln!(io::stdout(), "{games}, {plies}, no faults.")?,
        faults => writeln!(io::stdout(), "{games}: {faults} with a fault, and {} with none.", totals.games - faults)?,
    }
    totals.status()
}
