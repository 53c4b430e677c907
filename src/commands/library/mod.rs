//! `touchmove library`: import, search, explore and export the games of a database's library.

mod conditions;
mod output;

use std::{
    io::{self, Write},
    thread,
};

use conditions::Conditions;
use tokio::runtime::Runtime;
use touchmove_engine::Opening;
use touchmove_library::Record;
use touchmove_protocol::GameOrder;
use touchmove_rules::{
    Position,
    pgn::{Batch, Fault},
};
use touchmove_server::{ImportCounts, LibraryAdmin};

use super::arguments::DatabaseArgs;
use crate::{
    format::plural,
    pgn_files::{FaultOutput, Input, Origin},
    process::{error::CommandError, runtime},
};

/// Keep, search and explore a million games
///
/// These work on the host's collection, also while the database is being served.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove library import twic*.pgn archive.pgn.zst
  touchmove library explore 1. e4 c5
  touchmove library search --player \"Menchik, Vera\" --opening \"Queen's Gambit\" --since 1930
  touchmove library export KRP v KR > rook-endings.pgn
  touchmove library share")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add the games of PGN files, all at once or not at all
    ///
    /// A faulty game is reported on standard error and left out. The exit status is then 1.
    Import(ImportArgs),
    /// Show the moves that were played in a position, and how they scored
    Explore {
        #[command(flatten)]
        conditions: Conditions,
        /// Write JSON
        #[arg(long)]
        json: bool,
    },
    /// List the games that meet every condition given
    Search {
        #[command(flatten)]
        conditions: Conditions,
        /// Which games come first
        #[arg(long, default_value = "number")]
        order: Order,
        /// How many to list at most
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: usize,
        /// Write JSON
        #[arg(long)]
        json: bool,
    },
    /// Write the games that meet every condition given, as PGN
    Export(Conditions),
    /// List every collection, the players' too
    List(DatabaseArgs),
    /// Let the server's players read the host's collection
    Share {
        /// Make it private again
        #[arg(long)]
        stop: bool,
        #[command(flatten)]
        database: DatabaseArgs,
    },
    /// Delete the host's collection
    Clear {
        /// Confirm that its games are to be deleted
        #[arg(long, required = true)]
        yes: bool,
        #[command(flatten)]
        database: DatabaseArgs,
    },
}

#[derive(clap::Args)]
struct ImportArgs {
    /// Also add the games that the collection already has
    #[arg(long)]
    keep_duplicates: bool,
    /// Add them to this collection, by its id in `library list`, and not to the host's
    #[arg(long, value_name = "ID")]
    collection: Option<String>,
    #[command(flatten)]
    database: DatabaseArgs,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    /// As they were added
    Number,
    /// By date
    Newest,
    /// By the players' ratings
    Rating,
}

pub fn run(Args { command }: Args) -> Result<(), CommandError> {
    let (runtime, out) = (runtime::start()?, &mut io::BufWriter::new(io::stdout()));
    match command {
        Command::Import(args) => import(&runtime, args)?,
        Command::Explore { conditions, json } => {
            let filter = conditions.filter()?;
            let found = read(&runtime, conditions.database, async |library| library.explore(&filter).await)?;
            if json { output::json(out, &found)? } else { output::moves(out, &found)? }
        }
        Command::Search { conditions, order, limit, json } => {
            let order = match order {
                Order::Number => GameOrder::Number,
                Order::Newest => GameOrder::Newest,
                Order::Rating => GameOrder::Rating,
            };
            let filter = conditions.filter()?;
            let found =
                read(&runtime, conditions.database, async |library| library.search(&filter, order, limit).await)?;
            if json { output::json(out, &found)? } else { output::games(out, &found)? }
        }
        Command::Export(conditions) => {
            let filter = conditions.filter()?;
            read(&runtime, conditions.database, async |library| library.export(&filter, &mut *out).await)?;
        }
        Command::List(database) => {
            output::collections(out, &read(&runtime, database, async |library| library.collections().await)?)?;
        }
        Command::Share { stop, database } => {
            change(&runtime, database, |library| Ok(runtime.block_on(library.share(!stop))?))?;
            writeln!(
                out,
                "The host's collection is {}.",
                if stop { "private" } else { "open to the server's players" }
            )?;
        }
        Command::Clear { database, .. } => {
            let games = change(&runtime, database, |library| Ok(runtime.block_on(library.clear())?))?;
            writeln!(out, "Deleted {}.", plural(games.into(), "game", "games"))?;
        }
    }
    Ok(out.flush()?)
}

fn read<T>(
    runtime: &Runtime,
    database: DatabaseArgs,
    work: impl AsyncFnOnce(&LibraryAdmin) -> Result<T, touchmove_server::Error>,
) -> Result<T, CommandError> {
    runtime.block_on(async {
        let library = LibraryAdmin::open_to_read(&database.location()?).await?;
        let outcome = work(&library).await;
        library.close().await;
        Ok(outcome?)
    })
}

fn change<T>(
    runtime: &Runtime,
    database: DatabaseArgs,
    work: impl FnOnce(&LibraryAdmin) -> Result<T, CommandError>,
) -> Result<T, CommandError> {
    let library = runtime.block_on(LibraryAdmin::open_to_change(&database.location()?))?;
    let outcome = work(&library);
    runtime.block_on(library.close());
    outcome
}

fn import(runtime: &Runtime, mut args: ImportArgs) -> Result<(), CommandError> {
    // Indexes the openings while the database is being opened.
    thread::spawn(|| Opening::of(&Position::default()));
    change(runtime, args.database.clone(), |library| {
        if library.is_beside_server() {
            args.input.prefer_one_thread();
        }
        let collection = args.collection.clone().map(Into::into);
        let mut import = runtime.block_on(library.begin_import(collection, args.keep_duplicates))?;
        let mut has_failed = false;
        let add = |_: &mut dyn Write, game: Result<Record, &Fault>, _: Origin| {
            has_failed = game.is_ok_and(|record| !import.add(&record));
            if has_failed { Err(io::ErrorKind::Other.into()) } else { Ok(()) }
        };
        let prepare = |batch: &Batch| Record::read(batch).collect();
        let outcome = match args.input.for_each_game(FaultOutput::Stderr, prepare, add) {
            Ok(totals) if totals.unreadable_files == 0 => {
                import.finish().map(|counts| (counts, totals)).map_err(Into::into)
            }
            _ if has_failed => Err(import.finish().map_or_else(Into::into, |_| CommandError::UsageReported)),
            read => {
                import.cancel();
                read.and(Err(CommandError::Usage("Nothing was imported.".into())))
            }
        };
        // If this fails too, the next import or server frees the space.
        let _ = runtime.block_on(library.remove_unused());
        let (counts, totals) = outcome?;
        writeln!(io::stdout(), "{}", summary(counts, totals.faults))?;
        totals.status()
    })
}

fn summary(ImportCounts { added, duplicates }: ImportCounts, faults: u64) -> String {
    let mut text = format!("Imported {}.", plural(added.into(), "game", "games"));
    if duplicates > 0 {
        text += &format!(" Skipped {}.", plural(duplicates.into(), "duplicate", "duplicates"));
    }
    if faults > 0 {
        text += &format!(" Left out {}.", plural(faults, "game with a fault", "games with faults"));
    }
    text
}
