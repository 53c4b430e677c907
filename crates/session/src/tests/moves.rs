//! Moves that are sent again, late or in another language, and the updates that they cause.

use super::*;

#[test]
fn a_move_that_is_sent_again_succeeds_and_stores_nothing() {
    let mut game = Fixture::joined(untimed());
    game.play("e4 e5");
    assert_no_change(game.act(Seat::Host, move_at("e2e4", 0)));

    game.act(Seat::Guest, Action::Resign).unwrap();
    assert_no_change(game.act(Seat::Guest, move_at("e5", 1)));
}

#[test]
fn any_other_move_for_the_wrong_ply_is_stale() {
    let mut game = Fixture::joined(untimed());
    game.play("e4 e5");
    for (seat, text, ply) in [(Seat::Host, "d4", 0), (Seat::Guest, "e4", 0), (Seat::Host, "Nf3", 4)] {
        let result = game.act(seat, move_at(text, ply));
        assert!(matches!(result, Err(CommandError::StalePly { sent, current: 2 }) if sent == ply), "{result:?}");
    }
}

#[test]
fn a_move_that_was_chosen_before_a_takeback_is_stale() {
    let mut game = Fixture::joined(untimed());
    let chosen_at = |seq| Action::Move { text: "e4".into(), ply: 0, offer_draw: None, seq: Some(seq), language: None };
    game.act(Seat::Host, chosen_at(game.session.seq())).unwrap();
    game.act(Seat::Host, Action::RequestTakeback).unwrap();
    let before_takeback = game.session.seq();
    game.act(Seat::Guest, Action::AcceptTakeback).unwrap();

    assert!(matches!(game.act(Seat::Host, chosen_at(before_takeback)), Err(CommandError::StaleMove)));
    game.act(Seat::Host, chosen_at(game.session.seq())).unwrap();
    assert_eq!(game.state().moves, ["e2e4"]);
}

#[test]
fn a_move_in_german_letters_is_judged_as_in_english() {
    let mut game = Fixture::joined(untimed());
    let german = |text: &str, ply| {
        let language = Some(serde_json::from_str(r#""de""#).unwrap());
        Action::Move { text: text.into(), ply, offer_draw: None, seq: None, language }
    };
    assert_eq!(refusal_code(game.act(Seat::Guest, german("Sf6", 0))), Code::NotYourTurn);
    assert_eq!(refusal_code(game.act(Seat::Host, german("Lc4", 0))), Code::PathBlocked);

    game.act(Seat::Host, german("Sf3", 0)).unwrap();
    assert_no_change(game.act(Seat::Host, german("Sf3", 0)));
    assert_eq!(game.state().moves, ["g1f3"]);
}

#[test]
fn an_update_holds_only_what_the_client_lacks() {
    let mut game = Fixture::joined(untimed());
    game.play("e4 e5 Nf3");
    let full = game.session.update(None, game.now);
    assert_eq!((full.keep, full.plies.len(), full.details.is_some()), (0, 3, true));
    let partial = game.session.update(Some(2), game.now);
    assert_eq!((partial.keep, partial.plies.len(), partial.details.is_some()), (2, 1, false));

    game.act(Seat::Guest, Action::Resign).unwrap();
    assert_eq!(game.session.update(Some(3), game.now).details.unwrap().players.host.score, 1.0);
}
