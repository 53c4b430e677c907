//! `touchmove judge`: play moves and rule on the outcome.

use std::io::{self, Write};

use serde_json::{Value, json};
use touchmove_rules::{Claim, Game, Language, Move, Position, Square};

use super::{
    arguments::{StartArgs, read_arguments},
    move_list::{IllegalMove, MoveList},
};
use crate::process::error::CommandError;

/// Play moves and rule on the outcome
///
/// Stops at the first illegal move, says why it is illegal, and exits with status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove judge f3 e5 g4 Qh4
  touchmove judge --json --fen \"4k3/8/8/8/2b5/8/8/4K2R w K - 0 1\" O-O")]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The language of the piece letters, such as de or french [default: found out from all the moves]
    #[arg(long, visible_alias = "lang")]
    language: Option<Language>,
    /// Moves in UCI or as people type them ("-" reads them from standard input)
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    // The shell has split an unquoted FEN, so its side to move arrives as the first move.
    if matches!(args.moves.first().map(String::as_str), Some("w" | "b")) && args.start.fen.is_some() {
        return Err(CommandError::Usage("Put the whole FEN in quotes, since it has spaces in it.".into()));
    }
    let mut out = io::stdout().lock();
    let mut game = match args.start.position() {
        Err(CommandError::Chess(message)) if args.json => {
            writeln!(out, "{}", json!({ "error": { "message": message } }))?;
            return Err(CommandError::ChessReported);
        }
        start => Game::new(start?),
    };
    let illegal = MoveList::new(&game, &read_arguments(args.moves)?, args.language)?.play(&mut game).err();
    if args.json {
        writeln!(out, "{}", ruling_to_json(&game, illegal.as_ref()))?;
    } else {
        write_ruling(&mut out, &game, illegal.as_ref(), args.language.unwrap_or_default())?;
    }
    if illegal.is_some() { Err(CommandError::ChessReported) } else { Ok(()) }
}

fn ruling_to_json(game: &Game, illegal: Option<&IllegalMove>) -> Value {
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
    if let Some(obstacle) = game.outcome().and_then(|outcome| outcome.obstacle()) {
        ruling["reason"] = json!(obstacle.as_str());
    }
    if let Some(ways) = position.ways_out().filter(|_| in_play) {
        ruling["ways_out"] =
            json!({ "move": uci(&ways.king_moves), "block": uci(&ways.blocks), "capture": uci(&ways.captures) });
    }
    if let Some(IllegalMove { text, refusal, .. }) = illegal {
        ruling["illegal"] = json!({
            "move": text,
            "code": refusal.code().as_str(),
            "message": refusal.to_string(),
            "squares": refusal.squares().iter().map(Square::to_string).collect::<Vec<_>>(),
        });
    }
    ruling
}

fn write_ruling(out: &mut impl Write, game: &Game, illegal: Option<&IllegalMove>, letters: Language) -> io::Result<()> {
    let position = game.position();
    writeln!(out, "{}\n{}\n", diagram(position), position.fen())?;
    if let Some(illegal) = illegal {
        writeln!(out, "{illegal}\n")?;
    }
    if let Some(outcome) = game.outcome() {
        return writeln!(out, "{outcome} {}", game.result());
    }
    let san = |moves: &[Move]| {
        if moves.is_empty() { "none".into() } else { sorted(moves, |m| letters.respell(&position.san(m))).join(" ") }
    };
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

/// Writes each move with `write`, and sorts the texts.
fn sorted(moves: &[Move], write: impl Fn(Move) -> String) -> Vec<String> {
    let mut texts: Vec<String> = moves.iter().copied().map(write).collect();
    texts.sort();
    texts
}

/// The board in letters, with White at the bottom.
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
