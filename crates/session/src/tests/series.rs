//! Rematches and the score of a series.

use touchmove_protocol::Color;

use super::*;

fn scores(game: &Fixture) -> [f64; 2] {
    let players = game.details().players;
    [players.host.score, players.guest.score]
}

#[test]
fn a_rematch_needs_both_seats_and_is_created_once() {
    let mut game = Fixture::joined(untimed());
    game.act(Seat::Host, Action::Resign).unwrap();
    assert!(game.act(Seat::Host, Action::Rematch).unwrap().next_game.is_none());
    assert_no_change(game.act(Seat::Host, Action::Rematch));
    assert_eq!(game.terms().rematch, Some(Seat::Host));

    let next = game.act(Seat::Guest, Action::Rematch).unwrap().next_game.unwrap();
    assert_eq!((game.terms().rematch, game.terms().next), (None, Some(next.id)));
    assert_no_change(game.act(Seat::Guest, Action::Rematch));
}

#[test]
fn a_declined_request_cannot_be_accepted() {
    let mut game = Fixture::joined(untimed());
    game.act(Seat::Host, Action::Resign).unwrap();
    game.act(Seat::Host, Action::Rematch).unwrap();
    game.act(Seat::Guest, Action::DeclineRematch).unwrap();
    assert_no_change(game.act(Seat::Guest, Action::DeclineRematch));

    game.act(Seat::Guest, Action::Rematch).unwrap();
    assert_eq!((game.terms().rematch, game.terms().next), (Some(Seat::Guest), None));
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_tokens_and_the_score() {
    let mut game = Fixture::joined(untimed());
    game.play("f3 e5 g4 Qh4");
    game.rematch();
    assert_eq!((game.details().players.host.color, scores(&game)), (Some(Color::Black), [0.0, 1.0]));
    assert_eq!(game.session.seat_for("guest token"), Some(Seat::Guest));

    game.play("e4 e5");
    let offer = Action::Move { text: "Nf3".into(), ply: 2, offer_draw: Some(true), seq: None, language: None };
    game.act(Seat::Guest, offer).unwrap();
    game.act(Seat::Host, Action::AcceptDraw).unwrap();
    assert_eq!(scores(&game), [0.5, 1.5]);
}

#[test]
fn an_aborted_game_is_played_again_as_it_was() {
    let mut game = Fixture::joined(untimed());
    game.act(Seat::Guest, Action::Abort).unwrap();
    game.rematch();
    let details = game.details();
    assert_eq!((details.game_number, details.players.host.color, scores(&game)), (1, Some(Color::White), [0.0, 0.0]));
}

#[test]
fn a_random_chess960_set_up_lasts_for_two_games() {
    let mut game = Fixture::joined(NewGame { chess960: Some(true), ..untimed() });
    let [first, second, third, fourth] = std::array::from_fn(|_| {
        let start = game.session.position().fen();
        game.act(Seat::Host, Action::Resign).unwrap();
        game.rematch();
        start
    });
    assert_eq!((&first, &third), (&second, &fourth));
    assert_ne!(second, third);
}
