//! Dead positions, and forfeits against a side that cannot mate.

use std::time::Duration;

use touchmove_rules::{Action, Color::*, Ending, Game, Obstacle, TimeControl, Winnability};

use crate::{game, position};

/// The pawn wall is complete only after ...a5.
const NEARLY_LOCKED: &str = "4k3/8/p7/2p1p1p1/P1P1P1P1/8/8/4K3 b";
/// Black's bishops can check on h4, but its king cannot guard h3 without stalemating first. The quick test misses that.
const NEEDS_FULL_TEST: &str = "1b1b4/2b5/7p/5p1P/5p2/5PpK/6P1/2b2k2 b";

#[test]
fn a_game_ends_with_the_move_that_locks_it() {
    assert_eq!(game(NEARLY_LOCKED, "Kd7").outcome(), None);
    let outcome = game(NEARLY_LOCKED, "a5").outcome().unwrap();
    assert_eq!((outcome.ending(), outcome.obstacle()), (Ending::DeadPosition, Some(Obstacle::Blockade)));
    assert!(outcome.to_string().contains("the pawns are locked"));
}

#[test]
fn a_capture_en_passant_keeps_a_wall_alive() {
    let walled = "4k3/p7/1p6/1Pp1p1p1/P1P1P1P1/8/8/4K3 b";
    assert_eq!(game(walled, "a5").outcome(), None);
    assert_eq!(game(walled, "a5 Kd2").outcome().map(|outcome| outcome.ending()), Some(Ending::DeadPosition));
}

#[test]
fn a_position_is_dead_before_a_forced_capture() {
    assert_eq!(
        game("7k/6Q1/8/8/8/8/8/K7 b", "").outcome().and_then(|outcome| outcome.obstacle()),
        Some(Obstacle::NoLine)
    );
    assert_eq!(game("8/7k/7R/8/8/8/8/K7 b", "").outcome(), None);
}

#[test]
fn a_mate_on_the_board_counts_even_if_no_move_could_give_it() {
    let mated = position("8/8/8/8/8/1b1k1b2/8/2RKR3 w");
    assert_eq!((mated.obstacle_to_mate(Black), mated.winnability(Black, 0)), (None, Winnability::Winnable(Vec::new())));
}

#[test]
fn resigning_draws_if_only_the_full_test_shows_that_the_opponent_cannot_mate() {
    let mut resigned = game(NEEDS_FULL_TEST, "");
    assert_eq!(resigned.position().obstacle_to_mate(Black), None);
    let mut events = resigned.judge(White, Action::Resign, Duration::ZERO).unwrap();
    assert_eq!(events[0].winner_by_forfeit(), Some(Black));
    events[0].draw_forfeit(Obstacle::NoLine);
    let mut stored = resigned.clone();
    stored.apply(&events[0]).unwrap();

    resigned.act(White, Action::Resign, Duration::ZERO).unwrap();
    assert_eq!((resigned.result(), resigned.outcome()), ("1/2-1/2", stored.outcome()));
}

#[test]
fn a_flag_loses_only_to_the_side_that_could_get_through() {
    // White's bishop can mate a king that is shut in by its own bishop. Black's has nothing to attack.
    let control = TimeControl::new(Duration::from_secs(60), Duration::ZERO).unwrap();
    for (turn, moves, result) in [("w", ["Kb2", "Kb7"], "1/2-1/2"), ("b", ["Kb7", "Kb2"], "1-0")] {
        let mut game =
            Game::new(position(&format!("2b5/7p/2k3pP/1pBp1pP1/1P1P1P2/2K5/8/8 {turn}"))).with_clocks(control, control);
        moves.iter().for_each(|text| _ = game.play(text).unwrap());
        assert!(game.act(White, Action::Resign, Duration::from_secs(61)).is_err());
        assert_eq!((game.outcome().unwrap().ending(), game.result()), (Ending::Timeout, result));
    }
}

#[test]
fn a_budget_that_runs_out_is_unknown_and_a_tidied_line_still_mates() {
    let start = position("8/8/4k3/4n3/8/8/2B5/4K3 w");
    assert_eq!(start.winnability(White, 10), Winnability::Unknown);
    let Winnability::Winnable(line) = start.winnability(White, 1_000_000) else { panic!() };
    let detour = game(&start.fen(), "Bb1 Nc6 Bc2 Ne5")
        .plies()
        .iter()
        .map(|ply| ply.played())
        .chain(line.iter().copied())
        .collect::<Vec<_>>();
    let tidied = start.tidy_mate(&detour);
    assert!(tidied.len() < detour.len());
    assert!(tidied.iter().fold(start, |position, &legal| position.play(legal).unwrap()).is_checkmate());
    assert_eq!(start.tidy_mate(&detour[1..]), &detour[1..]);
}
