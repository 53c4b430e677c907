//! How long a level may take over a move.

use std::time::Duration;

use touchmove_rules::{Game, GamePosition};

/// This leaves time to store and show the move within three seconds.
const MAX_MOVE_TIME: Duration = Duration::from_millis(2600);

/// The longest that a computer opponent may spend on the move that is due at `now`, so that it does not lose on time.
pub fn time_for_move(game: &Game<impl GamePosition>, now: Duration) -> Duration {
    let turn = game.position().turn();
    let Some((left, control)) = game.time_left(turn, now).zip(game.time_control(turn)) else { return MAX_MOVE_TIME };
    // The last two seconds are for storing the moves of a long game.
    let spare = left.saturating_sub(Duration::from_secs(2));
    (spare / 35 + control.increment().mul_f32(0.7)).min(left / 5).min(MAX_MOVE_TIME)
}
