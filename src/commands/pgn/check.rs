//! `touchmove pgn check`: report the faults in PGN files.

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

/// What the check learns from a game with no fault.
struct Checked {
    plies: usize,
    /// If the audit finds the result wrong: the players' names, and the reason on a line of its own.
    contradiction: Option<String>,
}

pub fn run(args: &Args) -> Result<(), CommandError> {
    let (mut plies, mut contradicted) = (0, 0);
    let read = |batch: &Batch| {
        if args.audit {
            batch.games().map(|game| game.map(|tree| audit_game(&tree))).collect()
        } else {
            batch.check().map(|game| game.map(|plies| Checked { plies, contradiction: None })).collect()
        }
    };
    let count = |out: &mut dyn Write, game: Result<Checked, &_>, origin: Origin| {
        let Ok(checked) = game else { return Ok(()) };
        plies += checked.plies as u64;
        if let Some(contradiction) = checked.contradiction {
            contradicted += 1;
            writeln!(out, "{}: game {}{contradiction}\n", origin.file, origin.game)?;
        }
        Ok(())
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

fn audit_game(tree: &GameTree) -> Checked {
    Checked {
        plies: tree.main_line().nodes().len(),
        contradiction: audit::contradiction(tree).map(|why| format!("{}\n  {why}", pairing(tree.tags()))),
    }
}
