use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};

use serde_json::{Value, json};
use touchmove_rules::{Color, Position, Winnability};

use crate::{failure::Failure, typed_moves::scoresheet};

/// Many times the longest FEN.
const LONGEST_LINE: u64 = 4096;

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
    /// Use the test that runs after every move of a game, which looks for no mate
    #[arg(long)]
    quick: bool,
    /// The budget for each side; a million nodes take about 25 MB
    #[arg(long, default_value_t = 10_000_000, conflicts_with = "quick", value_parser = clap::value_parser!(u64).range(..=1_000_000_000))]
    nodes: u64,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (mut out, mut all_are_positions) = (BufWriter::new(io::stdout().lock()), true);
    let mut answer = |out: &mut BufWriter<_>, line: Result<&str, String>, number: usize| {
        let position = line.and_then(|fen| fen.parse::<Position>().map_err(|why| why.to_string()));
        all_are_positions &= position.is_ok();
        match position {
            Ok(position) if args.json => writeln!(
                out,
                "{}",
                json!({ "white": as_json(args, &position, Color::White), "black": as_json(args, &position, Color::Black) })
            ),
            Ok(position) => explain(out, args, &position),
            Err(message) if args.json => {
                writeln!(out, "{}", json!({ "error": { "line": number, "message": message } }))
            }
            Err(message) => writeln!(out, "Line {number}: {message}"),
        }
    };
    if args.positions.is_empty() || args.positions == ["-"] {
        read_lines(&mut out, answer)?;
    } else {
        (1..).zip(&args.positions).try_for_each(|(number, fen)| answer(&mut out, Ok(fen), number))?;
    }
    out.flush()?;
    if all_are_positions { Ok(()) } else { Err(Failure::Ruled) }
}

/// Skips blank lines and `#` comments. `out` is flushed before each wait, so that a program can ask and then listen.
fn read_lines<W: Write>(
    out: &mut W,
    mut answer: impl FnMut(&mut W, Result<&str, String>, usize) -> io::Result<()>,
) -> Result<(), Failure> {
    if io::stdin().is_terminal() {
        eprintln!("Type or paste one FEN a line. Ctrl+D ends.");
    }
    let unreadable = |error| Failure::Usage(format!("Cannot read standard input: {error}."));
    // After a byte-order mark, this reads UTF-16 as Windows saves it.
    let (mut input, mut number) = (BufReader::new(encoding_rs_io::DecodeReaderBytes::new(io::stdin())), 0);
    loop {
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).map_err(unreadable)? == 0 {
            return Ok(());
        }
        number += 1;
        if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            answer(out, Err(format!("The line is longer than the limit of {LONGEST_LINE} bytes.")), number)?;
            input.skip_until(b'\n').map_err(unreadable)?;
            continue;
        }
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.split('\r').map(|line| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'));
        lines
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .try_for_each(|line| answer(out, Ok(line), number))?;
    }
}

fn verdict(args: &Args, position: &Position, winner: Color) -> Winnability {
    if args.quick && !position.is_checkmate() {
        position.obstacle_to_mate(winner).map_or(Winnability::Unknown, Winnability::Unwinnable)
    } else {
        position.winnability(winner, args.nodes)
    }
}

fn as_json(args: &Args, position: &Position, winner: Color) -> Value {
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
                writeln!(out, "  {winner} may be able to mate: {} nodes did not settle it.", args.nodes)
            }
        }?;
    }
    if verdicts.iter().all(|(_, verdict)| matches!(verdict, Winnability::Unwinnable(_))) {
        writeln!(out, "  The position is {}.", if position.is_stalemate() { "stalemate" } else { "dead" })?;
    }
    Ok(())
}
