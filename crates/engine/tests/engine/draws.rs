//! When a level resigns, and when it offers a draw.

use std::time::Duration;

use touchmove_engine::{offers_draw, resigns};
use touchmove_rules::{Action, Game, Position, TimeControl};

const NOW: Duration = Duration::ZERO;
/// Black gives up the queen for nothing, and is to move for the third time since.
const QUEEN_LOST: &str = "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 d6 Nc3";
/// The rooks go round in cycles of different lengths, so that no position comes a third time for long.
const ROOK_ENDING: &str = "r5k1/5pp1/7p/8/8/7P/5PP1/1R4K1 w - - 20 40";

/// A move with `=` after it offers a draw.
fn play(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        let action = text.strip_suffix('=').map_or(Action::Move(text), Action::MoveAndOfferDraw);
        game.act(game.position().turn(), action, NOW).unwrap();
    }
    game
}

fn from(fen: &str) -> Game {
    Game::new(fen.parse().unwrap())
}

fn with_seconds(game: Game, white: u64) -> Game {
    let control = |seconds| TimeControl::new(Duration::from_secs(seconds), Duration::ZERO).unwrap();
    game.with_clocks(control(white), control(600))
}

#[test]
fn it_resigns_once_it_has_been_lost_for_three_turns() {
    assert!(resigns(&play(Game::default(), QUEEN_LOST), NOW));
    assert!(!resigns(&play(Game::default(), "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3"), NOW));
    assert!(!resigns(&play(Game::default(), "e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nc6 Nc3"), NOW));
}

#[test]
fn it_plays_on_against_a_flag_a_near_mate_and_from_a_lost_start() {
    assert!(resigns(&play(with_seconds(Game::default(), 40), QUEEN_LOST), NOW));
    assert!(!resigns(&play(with_seconds(Game::default(), 20), QUEEN_LOST), NOW));

    // White's knight, queen and bishop cannot be kept from mating.
    let near_mate = "e4 e5 Nf3 Qh4 Nxh4 a6 Bc4 a5 Qh5 a4 Qxf7+";
    assert!(!resigns(&play(Game::default(), near_mate), NOW));

    let odds = Position::default().giving_odds(touchmove_rules::Color::Black, touchmove_rules::Role::Queen).unwrap();
    assert!(!resigns(&play(Game::new(odds), "e4 e5 Nf3 Nc6 Nc3 d6 d4"), NOW));
}

#[test]
fn it_offers_a_draw_only_in_a_level_game_that_is_played_out() {
    let quiet = "Rc1 Rb8 Rd1 Rc8 Re1";
    assert!(offers_draw(&play(from(ROOK_ENDING), quiet), NOW));
    assert!(!offers_draw(&play(from(ROOK_ENDING), "Rc1 Rb8 Rd1 Rc8 g3"), NOW));
    assert!(!offers_draw(&play(with_seconds(from(ROOK_ENDING), 20), quiet), NOW));
    assert!(!offers_draw(&play(from(&ROOK_ENDING.replace("7P/", "6NP/")), quiet), NOW));
    assert!(!offers_draw(
        &play(Game::default(), "Nf3 Nf6 Nc3 Nc6 Rb1 Rb8 Rg1 Rg8 Ra1 Ra8 Rh1 Rh8 Ng1 Ng8 Nb1 Nb8 Nf3"),
        NOW
    ));
}

#[test]
fn it_offers_twice_at_most_and_twenty_moves_apart() {
    let (mut game, mut offered_at) = (from(&ROOK_ENDING.replace("20 40", "12 40")), Vec::new());
    for turn in 0..60 {
        game = play(game, &format!("R{}1", ["c", "d", "e", "f", "b"][turn % 5]));
        let offers = offers_draw(&game, NOW);
        offered_at.extend(offers.then_some(turn));
        game = play(game, &format!("R{}8{}", ["b", "c", "d", "e", "f", "a"][turn % 6], if offers { "=" } else { "" }));
    }
    assert!(matches!(offered_at[..], [first, second] if second >= first + 20 && second < 35), "{offered_at:?}");
}
