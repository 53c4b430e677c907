//! Finds the games whose recorded result the Laws contradict.

use touchmove_rules::{Color, Game, Winnability, pgn::GameTree};

use crate::format::scoresheet;

/// A sentence on what the result should have been, or `None` unless the recorded result is proved wrong.
pub fn contradiction(tree: &GameTree) -> Option<String> {
    let recorded = tree.result();
    if tree.has_other_rules() || recorded == "*" {
        return None;
    }
    let mut game = Game::new(*tree.start());
    for node in tree.main_line().nodes() {
        if game.outcome().is_some() {
            break;
        }
        // Only a null move fails here. A game with one is analysis, to which the Laws do not apply.
        game.play(&node.uci()).ok()?;
    }
    let when = last_move(&game);
    if let Some(outcome) = game.outcome() {
        return (game.result() != recorded)
            .then(|| format!("It is recorded as {recorded}, but it ended {when}. {outcome}"));
    }
    let winner = match recorded {
        "1-0" => Color::White,
        "0-1" => Color::Black,
        _ => return wrong_draw_on_time(tree, &game),
    };
    let Winnability::Unwinnable(why) = game.position().winnability(winner, Game::RULING_NODES) else { return None };
    Some(format!("It is recorded as {recorded}, but is a draw: {when}, {winner} cannot give checkmate, as {why}."))
}

/// Some sites call a fallen flag a draw if the opponent has only a minor piece, even where that piece can mate.
fn wrong_draw_on_time(tree: &GameTree, game: &Game) -> Option<String> {
    let termination = tree.tag("Termination")?.to_lowercase();
    if !termination.contains("time forfeit") && !termination.contains("timeout") {
        return None;
    }
    let (flagged, opponent) = (game.position().turn(), !game.position().turn());
    let Winnability::Winnable(_) = game.position().winnability(opponent, Game::RULING_NODES) else { return None };
    let when = last_move(game);
    Some(format!(
        "It is recorded as a draw, but {flagged} ran out of time {when}, and {opponent} could still give checkmate."
    ))
}

/// Where the game stopped, as in "after 41... Kh8".
fn last_move(game: &Game) -> String {
    match game.plies().last() {
        Some(ply) => format!("after {}", scoresheet(ply.before(), &[ply.played()])),
        None => "in its first position".into(),
    }
}
