//! `touchmove review`: review the games of PGN files.

mod annotated;
mod json;

use std::io::{self, Write};

use rayon::prelude::*;
use touchmove_rules::pgn::{Batch, Fault, GameTree};

use super::{arguments::SyzygyArgs, pgn::convert::write_error};
use crate::{
    format::review::{self, parse_rating, review_main_line},
    pgn_files::{FaultOutput, Input, Origin},
    process::error::CommandError,
};

/// Review games: each side's accuracy, the mistakes, and why they were mistakes
///
/// A game of forty moves takes a few seconds. Only the main line is reviewed, up to any null move.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove review game.pgn
  touchmove review --rating 1600 game.pgn
  touchmove export | touchmove review --pgn > annotated.pgn")]
pub struct Args {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// Write the games again as PGN, with the review in comments and variations
    #[arg(long, conflicts_with = "json")]
    pgn: bool,
    /// Compare the mistakes with players of this rating [default: each side's Elo tag, or 1200]
    #[arg(long, value_parser = parse_rating)]
    rating: Option<u32>,
    #[command(flatten)]
    tables: SyzygyArgs,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args) -> Result<(), CommandError> {
    args.tables.load()?;
    let threads = args.input.thread_count();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| CommandError::Usage(format!("Cannot start {threads} threads: {error}.")))?;
    // Reviewing a whole batch on one thread would take minutes, so games go to the pool a few at a time instead.
    let mut waiting: Vec<GameTree> = Vec::new();
    let write_all = |out: &mut dyn Write, games: &mut Vec<GameTree>| {
        let texts: Vec<String> = pool.install(|| games.par_drain(..).map(|game| review_game(args, game)).collect());
        out.write_all(texts.concat().as_bytes()).and_then(|()| out.flush())
    };
    let take = |out: &mut dyn Write, game: Result<GameTree, &Fault>, origin: Origin| {
        match game {
            Ok(game) => {
                waiting.push(game);
                if waiting.len() == 2 * threads - 1 { write_all(out, &mut waiting) } else { Ok(()) }
            }
            Err(fault) => {
                // Write the earlier games first, to keep the output in file order.
                write_all(out, &mut waiting)?;
                if args.json { write_error(out, fault, origin) } else { Ok(()) }
            }
        }
    };
    let totals = args.input.for_each_game(FaultOutput::Stderr, |batch: &Batch| batch.games().collect(), take)?;
    write_all(&mut io::stdout().lock(), &mut waiting)?;
    if let Some(fault) = touchmove_engine::syzygy_fault() {
        let _ = writeln!(io::stderr(), "touchmove: {fault}");
    }
    totals.status()
}

/// Reviews a game, and returns the text to write for it.
fn review_game(args: &Args, game: GameTree) -> String {
    let review = review_main_line(&game, args.rating);
    if args.json {
        format!("{}\n", json::write(&game, &review))
    } else if args.pgn {
        annotated::write(game, &review)
    } else {
        review::write(&game, &review)
    }
}
