use std::io::{self, Write};

use touchmove_rules::pgn::{Batch, GameTree};

use super::audit;
use crate::{
    format::{pairing, plural},
    pgn_files::{FaultOutput, Input, Origin},
    process::error::CommandError,
};

/// Check every move of every game, in the variations too
///
/// Shows where each faulty game goes wrong and why, and then exits with status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove pgn check club.pgn archive.pgn.zst
  touchmove pgn check --audit tournament.pgn
  touchmove pgn check --language de --threads 1 - < partien.pgn")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Also list the games whose result the Laws contradict, such as a win on time for a side that cannot mate
    #[arg(long)]
    audit: bool,
}

pub fn run(args: &Args) -> Result<(), CommandError> {
    let (mut plies, mut contradicted) = (0, 0);
    let read = |batch: &Batch| match args.audit {
        true => batch.games().map(|game| game.map(|tree| audited(&tree))).collect(),
        false => batch.check().map(|game| game.map(|plies| (plies, None))).collect(),
    };
    let count = |out: &mut dyn Write, game: Result<(usize, Option<String>), &_>, origin: Origin| {
        let (length, finding) = game.unwrap_or_default();
        plies += length as u64;
        contradicted += u64::from(finding.is_some());
        finding.map_or(Ok(()), |found| writeln!(out, "{}: game {}{found}\n", origin.file, origin.game))
    };
    let totals = args.input.for_each_game(FaultOutput::Stdout, read, count)?;
    let (games, plies) = (plural(totals.games, "game", "games"), plural(plies, "ply", "plies"));
    match totals.faults {
        0 => writeln!(io::stdout(), "{games}, {plies}, no faults.")?,
        faults => writeln!(io::stdout(), "{games}: {faults} with a fault, and {} with none.", totals.games - faults)?,
    }
    if args.audit {
        writeln!(io::stdout(), "The Laws contradict {}.", plural(contradicted, "result", "results"))?;
    }
    totals.status()?;
    if contradicted > 0 { Err(CommandError::ChessReported) } else { Ok(()) }
}

/// The game's length and, if its result is wrong, who played it and why.
fn audited(tree: &GameTree) -> (usize, Option<String>) {
    (tree.main_line().nodes().len(), audit::contradiction(tree).map(|why| format!("{}\n  {why}", pairing(tree.tags()))))
}
