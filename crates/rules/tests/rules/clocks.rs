//! Clocks, lag compensation, pauses and interruptions.

use std::time::Duration;

use touchmove_rules::{
    Action::{AcceptTakeback, ClaimAbandoned, DeclinePause, Move, Pause, RequestTakeback, Resign, Resume},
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
    assert_eq!(game.outcome().unwrap().to_string(), "Draw: White ran out of time, but Black cannot give checkmate.");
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

fn move_with_lag(game: &mut Game, text: &str, now_ms: u64, lag_ms: u64) {
    let (now, lag) = (Duration::from_millis(now_ms), Duration::from_millis(lag_ms));
    for event in game.judge_with_lag(game.position().turn(), Move(text), now, lag).unwrap() {
        game.apply(&event).unwrap();
    }
}

/// Black has 30 seconds and no increment, so g is 270 ms.
#[test]
fn feigned_lag_gains_only_the_allowance() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    let (mut now, mut charged) = (100_000, Vec::new());
    let lags = [60_000, 60_000, 100, 0, 0, 0, 0, 0, 0, 0, 60_000];
    let pawn_moves = "a3 a6 b3 b6 c3 c6 d3 d6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5".split(' ').collect::<Vec<_>>();
    for (pair, lag) in pawn_moves.chunks(2).zip(lags) {
        move_with_lag(&mut game, pair[0], now, 0);
        let before = game.time_left(Black, Duration::ZERO).unwrap();
        now += 2000;
        move_with_lag(&mut game, pair[1], now, lag);
        charged.push((before - game.time_left(Black, Duration::ZERO).unwrap()).as_millis());
    }
    assert_eq!(charged[..4], [2000 - 3 * 270, 2000 - 270, 2000 - 100, 2000]);
    assert_eq!(charged[10], 2000 - 7 * 270);
}

#[test]
fn a_refund_never_adds_time() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    move_with_lag(&mut game, "Nf3", 100_000, 0);
    move_with_lag(&mut game, "Nc6", 100_050, 500);
    assert_eq!(game.time_left(Black, at(101)), Some(at(30)));
}

#[test]
fn the_flag_waits_for_a_move_that_may_be_on_its_way() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    for (text, lag) in [("Nf3", 0), ("Nc6", 200), ("Bb5", 0)] {
        move_with_lag(&mut game, text, 100_000, lag);
    }
    assert_eq!(game.deadline(), Some(Duration::from_millis(130_200)));
    move_with_lag(&mut game, "a6", 130_150, 200);
    assert_eq!(game.time_left(Black, at(131)), Some(Duration::from_millis(50)));
}

#[test]
fn a_pause_and_its_end_each_need_both_players() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    for (by, action, now, is_paused) in
        [(White, Pause, 101, false), (White, Pause, 102, false), (Black, Pause, 110, true), (Black, Resume, 500, true)]
    {
        game.act(by, action, at(now)).unwrap();
        assert_eq!(game.is_paused(), is_paused);
    }
    for action in [Move("Nf3"), RequestTakeback, ClaimAbandoned] {
        assert_eq!(game.act(White, action, at(600)).unwrap_err().code(), Code::Paused);
    }
    assert_eq!((clocks(&game, 900), game.deadline()), ([50, 30], None));
    game.act(White, Resume, at(1000)).unwrap();
    assert_eq!(clocks(&game, 1005), [45, 30]);
}

#[test]
fn a_pause_is_asked_for_once_a_move_and_only_with_a_clock() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    game.act(Black, Pause, at(101)).unwrap();
    game.act(White, DeclinePause, at(102)).unwrap();
    assert_eq!(game.act(Black, Pause, at(103)).unwrap_err().code(), Code::PauseAlreadyAsked);
    assert_eq!(crate::game("", "e4 e5").act(White, Pause, at(0)).unwrap_err().code(), Code::NoClockRunning);
}

#[test]
fn an_abandoned_game_is_won_only_with_enough_to_mate() {
    for (claimant, result) in [(White, "1-0"), (Black, "1/2-1/2")] {
        let mut game = started(Game::new(position("4k3/8/8/8/8/8/8/R3K3 w")), ["Ra2", "Kd8"]);
        game.act(claimant, ClaimAbandoned, at(101)).unwrap();
        assert_eq!((game.outcome().unwrap().ending(), game.result()), (Ending::Abandonment, result));
    }
}

#[test]
fn the_deadline_is_known_before_the_events_are_applied() {
    let mut game = started(Game::default(), ["e4", "e5"]);
    let moves = [(White, Move("Nf3")), (Black, Move("Nc6")), (White, Move("Bb5"))];
    let rest = [
        (Black, RequestTakeback),
        (White, AcceptTakeback),
        (White, Pause),
        (Black, Pause),
        (Black, Resume),
        (White, Resume),
    ];
    for (now, (by, action)) in (101..).zip(moves.into_iter().chain(rest).chain([(White, Resign)])) {
        let foreseen = game.deadline_after(&game.judge(by, action, at(now)).unwrap()).unwrap();
        game.act(by, action, at(now)).unwrap();
        assert_eq!(foreseen, game.deadline(), "{action:?}");
    }
}

#[test]
fn with_days_per_move_no_time_is_kept_or_lost_between_moves() {
    const DAY: u64 = 86_400;
    let control = TimeControl::days_per_move(2).unwrap();
    let mut game = Game::default().with_clocks(control, control);
    for (color, text, day) in [(White, "e4", 5), (Black, "e5", 9), (White, "Nf3", 10)] {
        game.act(color, Move(text), at(day * DAY)).unwrap();
    }
    assert_eq!(clocks(&game, 11 * DAY), [2 * DAY, DAY]);
    assert_eq!(game.deadline(), Some(at(12 * DAY)));
    assert!(game.observe(at(12 * DAY - 1)).is_none() && game.observe(at(12 * DAY + 1)).is_some());
}
