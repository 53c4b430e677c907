use std::time::Duration;

use touchmove_rules::{
    Action::{AcceptTakeback, Move, RequestTakeback, Resign},
    Code,
    Color::{self, Black, White},
    Ending, Game, TimeControl,
};

use crate::position;

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// White has 60 seconds and gains 2 a move; Black has 30 and gains none. Both have moved by second 100.
fn started(game: Game, first_moves: [&str; 2]) -> Game {
    let mut game = game.with_clocks(TimeControl::new(at(60), at(2)).unwrap(), TimeControl::new(at(30), at(0)).unwrap());
    game.act(White, Move(first_moves[0]), at(50)).unwrap();
    assert_eq!(game.deadline(), None);
    game.act(Black, Move(first_moves[1]), at(100)).unwrap();
    game
}

fn clocks(game: &Game, now: u64) -> [u64; 2] {
    Color::ALL.map(|color| game.time_left(color, at(now)).unwrap().as_secs())
}

#[test]
fn clocks_start_once_each_side_has_moved() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    assert_eq!((clocks(&game, 100), game.deadline()), ([60, 30], Some(at(160))));
    game.act(White, Move("Nf3"), at(110)).unwrap();
    assert_eq!(clocks(&game, 115), [52, 25]);
}

#[test]
fn a_move_at_the_deadline_is_too_late() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    assert!(game.judge(White, Move("Nf3"), at(160) - Duration::from_millis(1)).is_ok());
    assert_eq!(game.act(White, Move("Nf3"), at(160)).unwrap_err().code(), Code::GameOver);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.ending(), outcome.winner(), outcome.by()), (Ending::Timeout, Some(Black), Some(White)));
    assert_eq!(clocks(&game, 999), [0, 30]);
}

#[test]
fn a_flag_draws_if_the_opponent_cannot_mate() {
    let mut game = started(Game::new(position("4k3/8/8/8/8/8/8/R3K3 w")), ["Ra2", "Kd8"]);
    game.apply(&game.observe(at(500)).unwrap()).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "Draw: forfeit on time by White, but Black cannot give checkmate.");
}

#[test]
fn the_clocks_stop_with_the_game() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    game.act(Black, Resign, at(120)).unwrap();
    assert_eq!((clocks(&game, 999), game.observe(at(999))), ([40, 30], None));
}

#[test]
fn a_takeback_turns_the_clocks_back() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    game.act(White, Move("Nf3"), at(110)).unwrap();
    game.act(Black, Move("Nc6"), at(115)).unwrap();
    game.act(Black, RequestTakeback, at(116)).unwrap();
    game.act(White, AcceptTakeback, at(130)).unwrap();
    assert_eq!(clocks(&game, 131), [52, 29]);
}

#[test]
fn an_interruption_is_charged_to_nobody() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    assert_eq!(game.interruption(at(160), at(5000)), None, "the flag had already fallen");
    game.apply(&game.interruption(at(110), at(5000)).unwrap()).unwrap();
    assert_eq!(clocks(&game, 5001), [49, 30]);
    assert_eq!(game.interruption(at(110), at(5000)), None, "it is given back once");
}

#[test]
fn a_time_control_runs_from_one_second_to_three_hours() {
    let allowed = |initial, increment| TimeControl::new(at(initial), at(increment)).is_ok();
    assert!(allowed(1, 0) && allowed(10_800, 10_800));
    assert!(!allowed(0, 5) && !allowed(10_801, 0) && !allowed(60, 10_801));
}

#[test]
fn an_event_from_another_game_is_refused() {
    let events = Game::default().judge(White, Move("e4"), at(0)).unwrap();
    let mut other = Game::new(position("4k3/8/8/8/8/8/8/R3K3 w"));
    assert!(other.apply(&events[0]).is_err());
    assert!(other.plies().is_empty());
}
