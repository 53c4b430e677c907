//! `touchmove pgn convert`: rewrite games as clean PGN or as JSON lines.

use std::io::{self, Write};

use serde_json::{Map, Value, json};
use touchmove_rules::pgn::{Batch, Fault, GameTree, Node};

use crate::{
    pgn_files::{FaultOutput, Input, Origin},
    process::error::CommandError,
};

/// Write the games again, clean
///
/// A faulty game is reported on standard error and, in JSON, gets a line that says why. The exit status is then 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove pgn convert --to pgn untidy.pgn > clean.pgn
  touchmove pgn convert --to jsonl *.pgn | head")]
pub struct Args {
    /// What to write
    #[arg(long, value_name = "FORMAT", default_value = "pgn")]
    to: Format,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// PGN's export format, in UTF-8, with all comments and variations
    Pgn,
    /// A line of JSON for each game: its tags, its main line in UCI and its result
    Jsonl,
}

impl Format {
    /// The game in this format, with its closing line break.
    pub fn text(self, game: &GameTree) -> String {
        if self == Format::Pgn {
            return game.to_string();
        }
        let tags: Map<_, _> = game.tags().iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect();
        let uci = game.main_line().nodes().iter().map(Node::uci).collect();
        let fields = [("tags", Value::Object(tags)), ("uci", uci), ("result", game.result().into())];
        let mut line = serde_json::to_string(&Value::from_iter(fields)).expect("a value is valid JSON");
        line.push('\n');
        line
    }
}

pub fn run(args: &Args) -> Result<(), CommandError> {
    let read = |batch: &Batch| batch.games().map(|game| Ok(args.to.text(&game?))).collect();
    let write = |out: &mut dyn Write, game: Result<String, &Fault>, origin: Origin| match game {
        Ok(text) => out.write_all(text.as_bytes()),
        Err(fault) if args.to == Format::Jsonl => write_error(out, fault, origin),
        Err(_) => Ok(()),
    };
    args.input.for_each_game(FaultOutput::Stderr, read, write)?.status()
}

/// Writes the line of JSON that stands in for a faulty game.
pub fn write_error(out: &mut dyn Write, fault: &Fault, origin: Origin) -> io::Result<()> {
    let error = json!({
        "file": origin.file,
        "line": fault.line(),
        "column": fault.column(),
        "token": fault.token(),
        "code": fault.refusal().map(|refusal| refusal.code().as_str()),
        "message": fault.to_string(),
    });
    writeln!(out, "{}", json!({ "error": error }))
}
