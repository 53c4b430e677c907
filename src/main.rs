//! The `touchmove` command.

mod commands;
mod failure;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use commands::{backup, export, judge, perft, serve};

/// Under load the system's allocator took a tenth of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Chess for two people of any age, on a server of their own.
///
/// With no command, Touchmove serves the game and opens it in your browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Judge(judge::Args),
    Perft(perft::Args),
    Backup(backup::Args),
    Export(export::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Export(args) => export::run(args),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
