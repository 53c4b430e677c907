//! The `touchmove` command.

// `println!` and `eprintln!` panic when the output is a closed pipe or a full disk.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod commands;
mod format;
mod pgn_files;
mod process;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{
    backup, bench, clubs, completions, diagram, export, judge, library, me, perft, pgn, play, players, puzzles, review,
    serve, tournament, uci, winnable,
};
use process::error::CommandError;

/// mimalloc replaces the system's allocator, which takes a tenth of the server's time under load.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Chess for two people of any age, on a server of their own.
///
/// With no command, Touchmove serves the game and opens it in your browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  touchmove --lan                   play, and let phones on this network in
  touchmove play --computer 3       play in the terminal
  touchmove judge e4 e5 Ke3         hear why a move is illegal
  touchmove pgn check games.pgn     find the mistakes in a file
  touchmove help pgn filter         read about one command")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(Box<play::Args>),
    Puzzles(puzzles::Args),
    Me(me::Args),
    Judge(judge::Args),
    Winnable(winnable::Args),
    Pgn(pgn::Args),
    Library(Box<library::Args>),
    Review(review::Args),
    Diagram(diagram::Args),
    Pair(tournament::pair::Args),
    Standings(tournament::standings::Args),
    Perft(perft::Args),
    Uci(uci::Args),
    Bench(bench::Args),
    Players(players::Args),
    Clubs(clubs::Args),
    Backup(backup::Args),
    Export(export::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Play(args) => play::run(*args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Me(args) => me::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Winnable(args) => winnable::run(&args),
        Command::Pgn(args) => pgn::run(args),
        Command::Library(args) => library::run(*args),
        Command::Review(args) => review::run(&args),
        Command::Diagram(args) => diagram::run(args),
        Command::Pair(args) => tournament::pair::run(&args),
        Command::Standings(args) => tournament::standings::run(&args),
        Command::Perft(args) => perft::run(args),
        Command::Uci(args) => uci::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Players(args) => players::run(args),
        Command::Clubs(args) => clubs::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Export(args) => export::run(args),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    };
    outcome.map_or_else(CommandError::report, |()| ExitCode::SUCCESS)
}
