use std::io::{self, Write};

use serde_json::{Value, json};
use touchmove_rules::{Claim, Code, Game, Move, Position, Refusal, Square};

use super::{Start, read_standard_input};
use crate::failure::Failure;

/// Play moves and rule on the outcome
///
/// Stops at the first illegal move, says why it is illegal, and exits with status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove judge f3 e5 g4 Qh4
  touchmove judge --json --fen \"4k3/8/8/8/2b5/8/8/4K2R w K - 0 1\" O-O")]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Moves in UCI or as people type them ("-" reads them from standard input)
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

/// The first move that was refused.
struct Illegal {
    text: String,
    refusal: Refusal,
}

pub fn run(args: Args) -> Result<(), Failure> {
    if matches!(args.moves.first().map(String::as_str), Some("w" | "b")) && args.start.fen.is_some() {
        return Err(Failure::Usage("Put the whole FEN in quotes, since it has spaces in it.".into()));
    }
    let mut out = io::stdout().lock();
    let mut game = match args.start.position()? {
        Err(error) if args.json => {
            writeln!(out, "{}", json!({ "error": { "message": error.to_string() } }))?;
            return Err(Failure::Ruled);
        }
        start => Game::new(start?),
    };
    let read = |argument: String| if argument == "-" { read_standard_input() } else { Ok(argument) };
    let texts = args.moves.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let illegal =
        texts.iter().flat_map(|text| text.split(['\n', '\r'])).try_for_each(|line| play_line(&mut game, line)).err();
    if args.json {
        writeln!(out, "{}", ruling_as_json(&game, illegal.as_ref()))?;
    } else {
        write_ruling(&mut out, &game, illegal.as_ref())?;
    }
    illegal.map_or(Ok(()), |_| Err(Failure::Ruled))
}

/// Plays a line that holds one move ("knight to f3") or several ("1. e4 e5 2. Nf3").
fn play_line(game: &mut Game, line: &str) -> Result<(), Illegal> {
    let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}'));
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && !is_scoresheet_mark(word)).collect();
    let fault = |text: &str| game.position().read_move(text).err().map(|refusal| refusal.code());
    let whole = words.join(" ");
    // "e2 e4" is one move, but "e4 e5" is two when nothing stands on e4.
    let is_list = matches!(fault(&whole), Some(Code::Unreadable | Code::NoPiece))
        && words.first().is_none_or(|first| fault(first) != Some(Code::Unreadable));
    for text in if is_list { words } else { vec![whole.as_str()] } {
        game.play(text).map_err(|refusal| Illegal { text: text.into(), refusal })?;
    }
    Ok(())
}

/// A move number, a result or an en-passant mark that stands alone.
fn is_scoresheet_mark(word: &str) -> bool {
    let is_number =
        word.starts_with(|c| c != '0') && word.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | '…'));
    is_number || matches!(word.replace('–', "-").as_str(), "1-0" | "0-1" | "1/2-1/2" | "½-½" | "*" | "e.p.")
}

fn ruling_as_json(game: &Game, illegal: Option<&Illegal>) -> Value {
    let position = game.position();
    let uci = |moves: &[Move]| sorted(moves, |legal| position.uci(legal));
    let in_play = game.outcome().is_none();
    let mut ruling = json!({
        "fen": position.fen(),
        "status": game.outcome().map_or("ongoing", |outcome| outcome.ending().as_str()),
        "result": game.result(),
        "claims": game.claims().into_iter().map(Claim::as_str).collect::<Vec<_>>(),
        "legal": if in_play { uci(&position.legal_moves()) } else { Vec::new() },
    });
    if let Some(ways) = position.ways_out().filter(|_| in_play) {
        ruling["ways_out"] =
            json!({ "move": uci(&ways.king_moves), "block": uci(&ways.blocks), "capture": uci(&ways.captures) });
    }
    if let Some(Illegal { text, refusal }) = illegal {
        ruling["illegal"] = json!({
            "move": text,
            "code": refusal.code().as_str(),
            "message": refusal.to_string(),
            "squares": refusal.squares().iter().map(Square::to_string).collect::<Vec<_>>(),
        });
    }
    ruling
}

fn write_ruling(out: &mut impl Write, game: &Game, illegal: Option<&Illegal>) -> io::Result<()> {
    let position = game.position();
    writeln!(out, "{}\n{}\n", diagram(position), position.fen())?;
    if let Some(Illegal { text, refusal }) = illegal {
        let shown: String = text.trim().chars().take(24).flat_map(char::escape_debug).collect();
        writeln!(out, "{}'s move {} ({shown}) is refused.\n{refusal}\n", position.turn(), position.fullmove_number())?;
    }
    if let Some(outcome) = game.outcome() {
        return writeln!(out, "{outcome} {}", game.result());
    }
    let san =
        |moves: &[Move]| if moves.is_empty() { "none".into() } else { sorted(moves, |m| position.san(m)).join(" ") };
    if let Some(ways) = position.ways_out() {
        writeln!(out, "{} is in check. The ways out:", position.turn())?;
        writeln!(
            out,
            "  move     {}\n  block    {}\n  capture  {}",
            san(&ways.king_moves),
            san(&ways.blocks),
            san(&ways.captures)
        )?;
    } else {
        writeln!(out, "{} to move: {}", position.turn(), san(&position.legal_moves()))?;
    }
    for claim in game.claims() {
        let rule = if claim == Claim::FiftyMoves { "the fifty-move rule" } else { "threefold repetition" };
        writeln!(out, "{} may claim a draw by {rule}.", position.turn())?;
    }
    let claiming = game.claiming_moves();
    if game.claims().is_empty() && !claiming.is_empty() {
        writeln!(out, "{} may claim a draw by declaring a move: {}", position.turn(), san(&claiming))?;
    }
    Ok(())
}

fn sorted(moves: &[Move], write: impl Fn(Move) -> String) -> Vec<String> {
    let mut texts: Vec<String> = moves.iter().copied().map(write).collect();
    texts.sort();
    texts
}

fn diagram(position: &Position) -> String {
    let mut diagram = String::new();
    for (index, rank) in Square::ALL.chunks(8).enumerate().rev() {
        diagram += &format!("{} ", index + 1);
        diagram.extend(
            rank.iter().flat_map(|&square| [' ', position.piece_at(square).map_or('.', |piece| piece.letter())]),
        );
        diagram.push('\n');
    }
    diagram + "   a b c d e f g h\n"
}
