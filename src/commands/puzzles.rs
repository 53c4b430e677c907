//! `touchmove puzzles`: solve puzzles in the terminal, and import or export them.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use clap::builder::PossibleValuesParser;
use touchmove_engine::puzzles::THEMES;
use touchmove_protocol::PuzzleChoice;
use touchmove_rules::pgn::unpack;
use touchmove_server::{ImportedPuzzles, export_puzzles, import_puzzles};

use super::arguments::DatabaseArgs;
use crate::{
    format::{plural, printable},
    pgn_files::progress_bar,
    process::{error::CommandError, runtime},
    terminal::{self, Address, puzzles::BoardStyle},
};

const MAX_SHOWN_FAULTS: u64 = 20;

/// Solve puzzles at your level, or import and export them in lichess's format
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  touchmove puzzles
  touchmove puzzles --theme fork
  touchmove puzzles import lichess_db_puzzle.csv.zst
  touchmove puzzles export > puzzles.csv")]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// Only puzzles with this theme
    #[arg(long, value_parser = PossibleValuesParser::new(THEMES), ignore_case = true)]
    theme: Option<String>,
    /// Begin with this puzzle
    #[arg(long)]
    id: Option<String>,
    /// The server whose puzzles to solve, if you are signed in at several
    #[arg(long)]
    server: Option<Address>,
    /// Keep your rating on this computer, even if you are signed in at a server
    #[arg(long, conflicts_with = "server")]
    local: bool,
    /// Speak in lines instead of drawing a board, for a screen reader
    #[arg(long)]
    plain: bool,
    /// Draw the pieces as letters
    #[arg(long)]
    ascii: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add the puzzles of a CSV file, also while the database is being served
    Import {
        /// It may be compressed with zstd or gzip ("-" reads standard input)
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseArgs,
    },
    /// Write the built-in and the imported puzzles as CSV
    Export {
        #[command(flatten)]
        database: DatabaseArgs,
    },
}

pub fn run(args: Args) -> Result<(), CommandError> {
    match args.command {
        Some(Command::Import { file, database }) => import(&file, database),
        Some(Command::Export { database }) => export(database),
        None => solve(args),
    }
}

fn solve(args: Args) -> Result<(), CommandError> {
    let theme = args.theme.and_then(|given| THEMES.into_iter().find(|theme| theme.eq_ignore_ascii_case(&given)));
    let choice = PuzzleChoice { id: args.id, theme: theme.map(String::from), ..PuzzleChoice::default() };
    let style = match (args.plain || !io::stdout().is_terminal(), args.ascii) {
        (_, true) => BoardStyle::Letters,
        (true, false) => BoardStyle::Words,
        (false, false) => BoardStyle::Figures,
    };
    runtime::start()?.block_on(terminal::puzzles::solve(args.server, args.local, choice, style))
}

fn import(file: &Path, database: DatabaseArgs) -> Result<(), CommandError> {
    let name = printable(&file.to_string_lossy());
    let progress = progress_bar(&[file.into()]);
    let open = || {
        let source: Box<dyn Read + Send> =
            if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
        unpack(progress.wrap_read(source))
    };
    let source = open().map_err(|error| CommandError::Usage(format!("Cannot read {name}: {error}.")))?;
    let (mut counts, mut faults) = (ImportedPuzzles::default(), 0);
    let on_fault = |line, reason: String| {
        faults += 1;
        if faults <= MAX_SHOWN_FAULTS {
            // The import goes on even if nobody reads its messages.
            let _ = progress.suspend(|| writeln!(io::stderr(), "{name}:{line}: {}", printable(&reason)));
        }
    };
    let outcome = runtime::start()?.block_on(import_puzzles(&database.location()?, source, &mut counts, on_fault));
    progress.finish_and_clear();
    if outcome.is_ok() || counts.stored > 0 {
        writeln!(io::stdout(), "{}", summary(counts))?;
    }
    outcome?;
    if counts.faulty > 0 { Err(CommandError::ChessReported) } else { Ok(()) }
}

fn summary(ImportedPuzzles { stored, built_in, faulty }: ImportedPuzzles) -> String {
    let mut text = format!("Imported {}.", plural(stored, "puzzle", "puzzles"));
    if built_in > 0 {
        text += &format!(" {} built in already.", plural(built_in, "is", "are"));
    }
    if faulty > 0 {
        text += &format!(" Left out {}.", plural(faulty, "row with a fault", "rows with faults"));
    }
    if faulty > MAX_SHOWN_FAULTS {
        text += &format!(" Only the first {MAX_SHOWN_FAULTS} are shown.");
    }
    text
}

fn export(database: DatabaseArgs) -> Result<(), CommandError> {
    let is_named = database.is_given();
    let has_database = runtime::start()?.block_on(export_puzzles(&database.location()?, io::stdout().lock()))?;
    if is_named && !has_database {
        writeln!(io::stderr(), "touchmove: There is no such database, so these are only the built-in puzzles.")?;
    }
    Ok(())
}
