//! When a computer opponent takes a draw, offers one, or resigns.

use std::{iter, time::Duration};

use touchmove_rules::{Game, Ply};

use crate::{
    search::{Engine, Limits, RootPosition},
    types::value::{Value, mated_at},
};

/// The number of the easiest level that may resign or offer a draw. Those who play the easier ones need the practice.
pub const FIRST_LEVEL_TO_RESIGN: u32 = 6;

const NODES: u64 = 30_000;
/// At this value or below, a draw is always accepted.
const CLEARLY_WORSE: Value = -160;
/// At this value or below, a draw is accepted once the game has been played out.
const MAX_EQUAL_VALUE: Value = 50;
/// About a rook down, with nothing for it.
const HOPELESS: Value = -1000;
/// A game that began at this value or below, as at the odds of a piece, was set up to be played to the end.
const LOST_START: Value = -400;
/// For how many of its turns in a row a position must have been hopeless, or level.
const TURNS_TO_BE_SURE: usize = 3;
/// An opponent who can mate within this many moves is left the pleasure.
const NEAR_MATE_MOVES: usize = 5;
/// An opponent with less time than this may yet lose on time, and is not to be disturbed.
const SHORT_OF_TIME: Duration = Duration::from_secs(30);
/// A draw is offered only after this many plies without a capture or a pawn's move.
const QUIET_PLIES: u32 = 16;
const MAX_OFFERS: usize = 2;
const PLIES_BETWEEN_OFFERS: usize = 40;

/// Whether the side to move should take a draw that it has been offered or may claim.
///
/// It should if it stands clearly worse, or stands no better in a game that has been played out.
pub fn welcomes_draw(game: &Game) -> bool {
    value(game) <= if is_played_out(game) { MAX_EQUAL_VALUE } else { CLEARLY_WORSE }
}

/// Whether the side to move should offer a draw with its move: the game is played out, level, and going nowhere.
pub fn offers_draw(game: &Game, now: Duration) -> bool {
    let own_plies = game.plies().iter().rev().enumerate().skip(1).step_by(2);
    let offers_ago: Vec<usize> = own_plies.filter(|(_, ply)| ply.offered_draw()).map(|(ago, _)| ago + 1).collect();
    let may_offer = game.moves_until_draw_offer(game.position().turn()) == 0
        && offers_ago.len() < MAX_OFFERS
        && offers_ago.iter().all(|&ago| ago >= PLIES_BETWEEN_OFFERS);
    may_offer
        && is_played_out(game)
        && game.position().halfmove_clock() >= QUIET_PLIES
        && !is_opponent_short_of_time(game, now)
        && has_stayed(game, |value| value.abs() <= MAX_EQUAL_VALUE)
}

/// Whether the side to move should resign: it has been lost for some moves, and no flag or mate is near.
pub fn resigns(game: &Game, now: Duration) -> bool {
    !is_opponent_short_of_time(game, now)
        && has_stayed(game, |value| value <= HOPELESS && value > mated_at(2 * NEAR_MATE_MOVES))
        && own_turns(game).next().is_some_and(|first| value_before(first) > LOST_START)
}

fn is_played_out(game: &Game) -> bool {
    let position = game.position();
    position.fullmove_number() >= 30 || position.pieces().count() <= 12 || !game.claims().is_empty()
}

fn is_opponent_short_of_time(game: &Game, now: Duration) -> bool {
    game.time_left(!game.position().turn(), now).is_some_and(|left| left < SHORT_OF_TIME)
}

/// Whether the value has passed this test at each of the latest turns of the side to move. Mostly one search settles it.
fn has_stayed(game: &Game, test: impl Fn(Value) -> bool) -> bool {
    let values = iter::once_with(|| value(game)).chain(own_turns(game).rev().map(value_before));
    values.take(TURNS_TO_BE_SURE).take_while(|&value| test(value)).count() == TURNS_TO_BE_SURE
}

/// The earlier moves of the side to move.
fn own_turns(game: &Game) -> impl DoubleEndedIterator<Item = &Ply> {
    game.plies().iter().filter(|ply| ply.before().turn() == game.position().turn())
}

fn value_before(ply: &Ply) -> Value {
    value(&Game::for_replay(*ply.before()))
}

fn value(game: &Game) -> Value {
    let limits = Limits { nodes: Some(NODES), ..Limits::default() };
    Engine::for_nodes(NODES).search(&RootPosition::from_game(game), &limits, &|| false, |_| {}).value
}
