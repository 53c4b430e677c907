//! Finding the games whose recorded result the Laws contradict.

use touchmove_rules::{Color, Game, Winnability, pgn::GameTree};

/// A sentence on what the result should have been, if that is proved to differ.
pub fn contradiction(tree: &GameTree) -> Option<String> {
    if tree.has_other_rules() {
        return None;
    }
    let (recorded, mut game) = (Some(tree.result()).filter(|&result| result != "*")?, Game::new(*tree.start()));
    for node in tree.main_line().nodes() {
        if game.outcome().is_some() {
            break;
        }
        // With a null move it is analysis, to which the Laws do not apply.
        game.play(&node.uci()).ok()?;
    }
    let (position, when) = (game.position(), last_move(&game));
    if let Some(outcome) = game.outcome() {
        return (game.result() != recorded)
            .then(|| format!("It is recorded as {recorded}, but it ended {when}. {outcome}"));
    }
    let Some(winner) = [("1-0", Color::White), ("0-1", Color::Black)]
        .into_iter()
        .find_map(|(result, winner)| (result == recorded).then_some(winner))
    else {
        // Some sites call a fallen flag a draw if the opponent has only a minor piece.
        let (fell, words) = (position.turn(), tree.tag("Termination")?.to_lowercase());
        let can_mate = || matches!(position.winnability(!fell, Game::RULING_NODES), Winnability::Winnable(_));
        return ((words.contains("time forfeit") || words.contains("timeout")) && can_mate()).then(|| {
            format!(
                "It is recorded as a draw, but {fell} ran out of time {when}, and {} could still give checkmate.",
                !fell
            )
        });
    };
    let Winnability::Unwinnable(why) = position.winnability(winner, Game::RULING_NODES) else { return None };
    Some(format!("It is recorded as {recorded}, but is a draw: {when}, {winner} cannot give checkmate, as {why}."))
}

fn last_move(game: &Game) -> String {
    game.plies().last().map_or("in its first position".into(), |ply| {
        let (before, dots) = (ply.before(), if ply.before().turn() == Color::White { "." } else { "..." });
        format!("after {}{dots} {}", before.fullmove_number(), before.san(ply.played()))
    })
}
