//! What a computer opponent does besides choosing moves.

use std::time::Duration;

use touchmove_rules::Game;

use crate::{
    search::{
        engine::{Engine, RootPosition},
        limits::Limits,
    },
    types::value::Value,
};

/// With the time that it takes to store and show a move, this stays under three seconds.
const MAX_MOVE_TIME: Duration = Duration::from_millis(2600);

const DRAW_NODES: u64 = 30_000;
/// A side that is this far behind takes any draw.
const CLEARLY_WORSE: Value = -160;
/// A side that is no further ahead than this takes a draw once the game has been played out.
const MAX_EQUAL_VALUE: Value = 50;

/// The most that a computer opponent should spend on the move that is due at `now`, to keep its clock.
pub fn time_for_move(game: &Game, now: Duration) -> Duration {
    let turn = game.position().turn();
    let Some((left, control)) = game.time_left(turn, now).zip(game.time_control(turn)) else { return MAX_MOVE_TIME };
    // The last two seconds are for storing the moves of a long game.
    let spare = left.saturating_sub(Duration::from_secs(2));
    (spare / 35 + control.increment().mul_f32(0.7)).min(left / 5).min(MAX_MOVE_TIME)
}

/// Whether the side to move should take a draw that it has been offered or may claim.
///
/// It does when it stands clearly worse, or no better in a game that has been played out.
pub fn welcomes_draw(game: &Game) -> bool {
    let (position, limits) = (game.position(), Limits { nodes: Some(DRAW_NODES), ..Limits::default() });
    let is_played_out =
        position.fullmove_number() >= 30 || position.pieces().count() <= 12 || !game.claims().is_empty();
    let value = Engine::for_nodes(DRAW_NODES).search(&RootPosition::from_game(game), &limits, &|| false, |_| {}).value;
    value <= if is_played_out { MAX_EQUAL_VALUE } else { CLEARLY_WORSE }
}
