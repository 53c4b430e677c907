//! Agreeing on hints.

use super::*;

#[test]
fn hints_need_both_seats_and_are_only_for_the_seat_to_move() {
    let mut game = Fixture::joined(untimed());
    game.act(Seat::Host, Action::AllowHelp).unwrap();
    assert_no_change(game.act(Seat::Host, Action::AllowHelp));
    assert!(game.session.game_for_hints(Seat::Host).is_none());

    game.act(Seat::Guest, Action::AllowHelp).unwrap();
    assert_eq!(Seat::BOTH.map(|seat| game.session.game_for_hints(seat).is_some()), [true, false]);

    game.act(Seat::Guest, Action::RefuseHelp).unwrap();
    assert!(!game.session.assists(Seat::Host).hints);
}

#[test]
fn after_a_refusal_a_new_request_waits_for_a_move() {
    let mut game = Fixture::joined(untimed());
    game.act(Seat::Host, Action::AllowHelp).unwrap();
    game.act(Seat::Guest, Action::RefuseHelp).unwrap();
    assert!(matches!(game.act(Seat::Host, Action::AllowHelp), Err(CommandError::HintsAlreadyRefused)));

    game.play("e4");
    game.act(Seat::Host, Action::AllowHelp).unwrap();
    assert_eq!(game.terms().help_request, Some(Seat::Host));
}

#[test]
fn only_the_opponents_move_refuses_a_request() {
    let mut game = Fixture::joined(untimed());
    game.act(Seat::Host, Action::AllowHelp).unwrap();
    game.play("e4");
    assert_eq!(game.terms().help_request, Some(Seat::Host));

    game.play("e5");
    assert_eq!(game.terms().help_request, None);
    assert!(matches!(game.act(Seat::Host, Action::AllowHelp), Err(CommandError::HintsAlreadyRefused)));
}

#[test]
fn hints_can_be_asked_for_only_during_play() {
    let mut game = Fixture::create(untimed(), None);
    assert!(matches!(game.act(Seat::Host, Action::AllowHelp), Err(CommandError::NotStarted)));
    game.act(Seat::Host, Action::Abort).unwrap();
    assert!(matches!(game.act(Seat::Host, Action::AllowHelp), Err(CommandError::GameOver)));
}

#[test]
fn hints_are_always_allowed_against_a_bot() {
    let mut game = Fixture::against_level(1, untimed());
    assert_no_change(game.act(Seat::Host, Action::AllowHelp));
    assert_no_change(game.act(Seat::Host, Action::RefuseHelp));
    assert!(game.session.game_for_hints(Seat::Host).is_some());
}
