//! `touchmove winnable`: decide which sides can still mate.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use serde_json::{Value, json};
use touchmove_rules::{Color, Position, Winnability};

use super::arguments::VariantArgs;
use crate::{
    format::scoresheet,
    process::{
        error::CommandError,
        stdin::{Line, Lines},
    },
};

/// Many times the longest FEN.
const MAX_LINE_BYTES: usize = 4096;

/// Say which sides can still mate, with any help from the other
///
/// Reads one FEN a line from standard input. A position is dead when neither side can mate. Repetition and the
/// 75-move rule are ignored.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove winnable \"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w\"
  touchmove winnable --quick --json < positions.txt")]
pub struct Args {
    /// Positions to use instead of standard input, each in quotes
    #[arg(value_name = "FEN")]
    positions: Vec<String>,
    #[command(flatten)]
    variant: VariantArgs,
    /// Use the test that runs after every move of a game, which looks for no mate
    #[arg(long)]
    quick: bool,
    /// The budget for each side; a million nodes take about 25 MB, and the search stops short of 1 GB
    #[arg(long, default_value_t = 10_000_000, conflicts_with = "quick", value_parser = clap::value_parser!(u64).range(..=1_000_000_000))]
    nodes: u64,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), CommandError> {
    let mut report = Report { args, out: BufWriter::new(io::stdout().lock()), has_errors: false };
    if args.positions.is_empty() || args.positions == ["-"] {
        report.add_stdin()?;
    } else {
        for (number, fen) in (1..).zip(&args.positions) {
            report.add_fen(number, fen)?;
        }
    }
    report.out.flush()?;
    if report.has_errors { Err(CommandError::ChessReported) } else { Ok(()) }
}

/// Writes one answer for each position.
struct Report<'a> {
    args: &'a Args,
    out: BufWriter<StdoutLock<'static>>,
    has_errors: bool,
}

impl Report<'_> {
    /// Answers each line of standard input, except blank lines and `#` comments.
    fn add_stdin(&mut self) -> Result<(), CommandError> {
        if io::stdin().is_terminal() {
            let _ = writeln!(io::stderr(), "Type or paste one FEN a line. Ctrl+D ends.");
        }
        let (mut lines, mut number) = (Lines::new(MAX_LINE_BYTES), 0);
        while let Some(line) = lines.next() {
            number += 1;
            match line? {
                Line::TooLong => {
                    self.add_error(number, &format!("The line is longer than the limit of {MAX_LINE_BYTES} bytes."))?
                }
                Line::Text(text) => {
                    let fen = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
                    if !fen.is_empty() && !fen.starts_with('#') {
                        self.add_fen(number, fen)?;
                    }
                }
            }
            // Flush before blocking, so that a program can write one FEN and wait for its answer.
            if !lines.is_ready() {
                self.out.flush()?;
            }
        }
        Ok(())
    }

    fn add_fen(&mut self, number: usize, fen: &str) -> io::Result<()> {
        match self.args.variant.read_fen(fen) {
            Ok(position) if self.args.json => {
                let [white, black] = Color::ALL.map(|winner| verdict_to_json(self.args, &position, winner));
                writeln!(self.out, "{}", json!({ "white": white, "black": black }))
            }
            Ok(position) => explain(&mut self.out, self.args, &position),
            Err(error) => self.add_error(number, &error.to_string()),
        }
    }

    fn add_error(&mut self, number: usize, message: &str) -> io::Result<()> {
        self.has_errors = true;
        if self.args.json {
            writeln!(self.out, "{}", json!({ "error": { "line": number, "message": message } }))
        } else {
            writeln!(self.out, "Line {number}: {message}")
        }
    }
}

fn verdict(args: &Args, position: &Position, winner: Color) -> Winnability {
    if args.quick && !position.is_checkmate() {
        position.obstacle_to_mate(winner).map_or(Winnability::Unknown, Winnability::Unwinnable)
    } else {
        position.winnability(winner, args.nodes)
    }
}

fn verdict_to_json(args: &Args, position: &Position, winner: Color) -> Value {
    match verdict(args, position, winner) {
        Winnability::Winnable(line) => {
            json!({ "verdict": "winnable", "line": position.walk(&line).map(|(before, legal)| before.uci(legal)).collect::<Vec<_>>() })
        }
        Winnability::Unwinnable(obstacle) => json!({ "verdict": "unwinnable", "reason": obstacle.as_str() }),
        Winnability::Unknown => json!({ "verdict": "unknown" }),
    }
}

fn explain(out: &mut impl Write, args: &Args, position: &Position) -> io::Result<()> {
    writeln!(out, "{}", position.fen())?;
    let verdicts = Color::ALL.map(|winner| (winner, verdict(args, position, winner)));
    for (winner, verdict) in &verdicts {
        match verdict {
            Winnability::Winnable(line) if line.is_empty() => writeln!(out, "  {winner} has given mate."),
            Winnability::Winnable(line) => {
                writeln!(out, "  {winner} can mate: {}", scoresheet(position, &position.tidy_mate(line)))
            }
            Winnability::Unwinnable(obstacle) => writeln!(out, "  {winner} cannot mate: {obstacle}."),
            Winnability::Unknown if args.quick => writeln!(out, "  {winner} may be able to mate."),
            Winnability::Unknown => {
                writeln!(
                    out,
                    "  {winner} may be able to mate: a search of up to {} nodes did not settle it.",
                    args.nodes
                )
            }
        }?;
    }
    if verdicts.iter().all(|(_, verdict)| matches!(verdict, Winnability::Unwinnable(_))) {
        writeln!(out, "  The position is {}.", if position.is_stalemate() { "stalemate" } else { "dead" })?;
    }
    Ok(())
}
