//! Deadlines, outages and the entries that need no command.

use touchmove_protocol::Status;
use touchmove_rules::{Color, Ending};

use super::*;
use crate::RunningClock;

#[test]
fn the_deadline_follows_the_clock_that_runs() {
    let mut game = Fixture::joined(timed(60.0));
    assert_eq!(game.session.flag_time(), None);

    game.play("e4 e5");
    game.wait(10);
    game.play("Nf3");
    assert_eq!(game.session.flag_time(), Some(game.after(60)));
    game.play("Nc6");
    assert_eq!(game.session.flag_time(), Some(game.after(50)));

    game.act(Seat::Host, Action::Resign).unwrap();
    assert_eq!(game.session.flag_time(), None);
}

#[test]
fn a_flag_is_called_only_once_the_time_is_up() {
    let mut game = Fixture::joined(timed(60.0));
    game.play("e4 e5");
    game.wait(59);
    assert_eq!(game.store_due_entries(&[]), 0);

    game.wait(2);
    assert_eq!(game.store_due_entries(&[]), 1);
    assert_eq!(game.terms().status, Status::Ended(Ending::Timeout));
    assert_eq!((game.session.winner_by_forfeit(), game.terms().slim_win), (Some(Color::Black), false));
}

#[test]
fn an_outage_is_refunded_once_and_before_any_flag() {
    let mut game = Fixture::joined(timed(60.0));
    game.play("e4 e5");
    let outage = Outage { began: game.after(10), ended: game.after(500) };
    game.wait(500);
    assert_eq!(game.store_due_entries(&[outage]), 1);
    assert_eq!(game.session.flag_time(), Some(game.after(50)));
}

#[test]
fn a_game_that_begins_in_stalemate_ends_once_it_has_started() {
    let mut game = Fixture::create(NewGame { fen: Some("7k/5Q2/8/8/8/8/8/K7 b - - 0 1".into()), ..untimed() }, None);
    assert_eq!(game.store_due_entries(&[]), 0);

    game.join("invite", "guest").unwrap();
    game.store_due_entries(&[]);
    assert_eq!(game.terms().status, Status::Ended(Ending::Stalemate));
}

#[test]
fn a_player_may_be_away_for_a_quarter_of_their_time_within_bounds() {
    for (initial, seconds) in [(60.0, 30), (600.0, 150), (7200.0, 900)] {
        let mut game = Fixture::joined(timed(initial));
        assert_eq!(game.session.running_clock(), None);

        game.play("e4 e5 Nf3");
        let expected = RunningClock { seat: Seat::Guest, abandonment_timeout: Duration::from_secs(seconds) };
        assert_eq!(game.session.running_clock(), Some(expected));
    }
}
