//! When a computer opponent accepts a draw.

use touchmove_rules::Game;

use crate::{
    search::{Engine, Limits, RootPosition},
    types::value::Value,
};

const DRAW_NODES: u64 = 30_000;
/// At this value or below, a draw is always accepted.
const CLEARLY_WORSE: Value = -160;
/// At this value or below, a draw is accepted once the game has been played out.
const MAX_EQUAL_VALUE: Value = 50;

/// Whether the side to move should take a draw that it has been offered or may claim.
///
/// It should if it stands clearly worse, or stands no better in a game that has been played out.
pub fn welcomes_draw(game: &Game) -> bool {
    let (position, limits) = (game.position(), Limits { nodes: Some(DRAW_NODES), ..Limits::default() });
    let is_played_out =
        position.fullmove_number() >= 30 || position.pieces().count() <= 12 || !game.claims().is_empty();
    let value = Engine::for_nodes(DRAW_NODES).search(&RootPosition::from_game(game), &limits, &|| false, |_| {}).value;
    value <= if is_played_out { MAX_EQUAL_VALUE } else { CLEARLY_WORSE }
}
