//! How a game ended.

use super::players::name_by_color;
use crate::terminal::{game::Game, text::sentences};

/// Who won, and why.
pub fn result_line(game: &Game) -> String {
    let headline = match game.terms.winner {
        Some(winner) if game.is_you(winner) => "You win!".into(),
        Some(winner) => format!("{} wins", name_by_color(game, winner)),
        None if game.terms.status == "aborted" => "Game aborted".into(),
        None => "Draw".into(),
    };
    sentences([headline, reason(game), why_no_mate(game)])
}

fn reason(game: &Game) -> String {
    let who = name_by_color(game, game.terms.ended_by.unwrap_or(game.turn()));
    match game.terms.status.as_str() {
        _ if game.terms.abandoned => format!("{who} left the game."),
        "checkmate" => format!("Checkmate: {who}'s king is attacked and has no way out."),
        "stalemate" => format!("Stalemate: {who} has no legal move, but is not in check."),
        "fivefold_repetition" => "The same position came up five times.".into(),
        "seventy_five_moves" => "Each side made 75 moves with no capture or pawn move.".into(),
        "threefold_repetition" => format!("{who} claimed it: the same position came up three times."),
        "fifty_moves" => format!("{who} claimed it: 50 moves each with no capture or pawn move."),
        "agreement" => "The players agreed to a draw and shook hands.".into(),
        "resignation" => format!("{who} resigned."),
        "timeout" => format!("{who} ran out of time."),
        "aborted" => "It was called off before both players had moved.".into(),
        _ => String::new(),
    }
}

/// Why no mate is possible, in a dead position or where that turns a loss into a draw.
fn why_no_mate(game: &Game) -> String {
    let Some(obstacle) = game.terms.obstacle.as_deref() else { return String::new() };
    let who = name_by_color(game, !game.terms.ended_by.unwrap_or(game.turn()));
    match (game.terms.status == "dead_position", obstacle) {
        (true, "material") => "Neither side has enough left to give checkmate.".into(),
        (true, "blockade") => "The pawns are locked, and neither side can get through to give checkmate.".into(),
        (true, _) => "Whatever is played from here, neither side can ever give checkmate.".into(),
        (false, "material") => format!("But {who} has too little left to give checkmate."),
        (false, "blockade") => format!("But the pawns are locked, so {who} can never give checkmate."),
        (false, _) => format!("But no moves from here would let {who} give checkmate."),
    }
}
