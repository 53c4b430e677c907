//! Setting up, joining and the hidden pawns.

use touchmove_protocol::{Color, Odds, Status};

use super::*;
use crate::{SetupError, sha256_hex};

#[test]
fn a_token_finds_only_its_own_seat() {
    let game = Fixture::joined(untimed());
    let seats = ["token", "guest token", "invite", ""].map(|token| game.session.seat_for(token));
    assert_eq!(seats, [Some(Seat::Host), Some(Seat::Guest), None, None]);
}

#[test]
fn joining_needs_the_invite_and_a_free_seat_and_can_be_repeated() {
    let mut game = Fixture::create(untimed(), None);
    assert!(matches!(game.join("wrong", "first"), Err(CommandError::WrongInvite)));
    assert_eq!(game.terms().status, Status::Waiting);

    game.join("invite", "first").unwrap();
    assert_eq!(game.terms().status, Status::Ongoing);
    assert_no_change(game.join("invite", "first"));
    assert!(matches!(game.join("invite", "second"), Err(CommandError::SeatTaken)));
}

#[test]
fn a_game_with_no_guest_can_only_be_aborted() {
    let mut game = Fixture::create(NewGame::default(), None);
    assert!(matches!(game.act(Seat::Host, move_at("e4", 0)), Err(CommandError::NotStarted)));
    assert!(matches!(game.act(Seat::Host, Action::Resign), Err(CommandError::NotStarted)));

    game.act(Seat::Host, Action::Abort).unwrap();
    assert_eq!(game.terms().ended_by, None);
    assert!(matches!(game.join("invite", "guest"), Err(CommandError::GameOver)));
    assert!(matches!(game.act(Seat::Host, Action::Rematch), Err(CommandError::NoRematchYet)));
}

#[test]
fn the_guest_gets_the_colour_of_the_picked_pawn_and_keeps_their_own_clock() {
    for (hand, color, white_ms) in [(Hand::Left, Color::White, 300_000), (Hand::Right, Color::Black, 60_000)] {
        let guest_clock = Some(TimeControl { initial: 300.0, increment: 0.0 });
        let mut game = Fixture::joined(NewGame { color: None, guest_clock, ..timed(60.0) });
        assert_eq!((game.terms().status, game.details().players.guest.color), (Status::Picking, None));

        game.act(Seat::Guest, Action::PickHand { hand }).unwrap();
        assert_eq!(game.details().players.guest.color, Some(color));
        assert_eq!(game.state().standing.turn.clock.unwrap().white_ms, white_ms);
    }
}

#[test]
fn only_the_guest_picks_and_only_once() {
    let mut game = Fixture::joined(NewGame::default());
    let pick = |hand| Action::PickHand { hand };
    assert!(matches!(game.act(Seat::Host, pick(Hand::Left)), Err(CommandError::GuestPicks)));

    game.act(Seat::Guest, pick(Hand::Left)).unwrap();
    assert_no_change(game.act(Seat::Guest, pick(Hand::Left)));
    assert!(matches!(game.act(Seat::Guest, pick(Hand::Right)), Err(CommandError::NothingToPick)));
}

#[test]
fn the_pawns_stay_hidden_until_the_pick_and_then_match_the_commitment() {
    let mut game = Fixture::joined(NewGame::default());
    let hidden = game.details().hands.unwrap();
    assert_eq!((hidden.white_in, hidden.nonce), (None, None));

    game.act(Seat::Guest, Action::PickHand { hand: Hand::Right }).unwrap();
    let revealed = game.details().hands.unwrap();
    assert_eq!(revealed.white_in, Some(Hand::Left));
    assert_eq!(hidden.commitment, sha256_hex(&format!("left:{}", revealed.nonce.unwrap())));
}

#[test]
fn a_name_is_made_one_line_and_has_a_limit() {
    let name = |text: &str| new_occupant(Some(text), "token").map(|occupant| occupant.name);
    assert_eq!(name(" Ann\n\u{202e}Lee ").unwrap().as_deref(), Some("Ann Lee"));
    assert_eq!(name(" \t").unwrap(), None);
    assert!(name(&"é".repeat(64)).is_ok());
    assert!(matches!(name(&"é".repeat(65)), Err(SetupError::NameTooLong { max_chars: 64 })));
}

#[test]
fn an_invalid_request_creates_no_game() {
    let error = |request| {
        first_game(&request, None, new_occupant(None, "token").unwrap(), "invite", START, &mut FixedRandom::default())
            .unwrap_err()
    };
    let fen = Some("8/8/8/8/8/8/8/8 w".to_owned());
    assert!(matches!(error(NewGame { fen: fen.clone(), ..untimed() }), SetupError::Fen(_)));
    assert!(matches!(error(NewGame { fen, odds: Some(Odds::Rook), ..untimed() }), SetupError::OddsWithFen));
    assert!(matches!(
        error(NewGame { guest_clock: Some(TimeControl { initial: 60.0, increment: 0.0 }), ..untimed() }),
        SetupError::GuestClockAlone
    ));
    assert!(matches!(error(timed(-1.0)), SetupError::Clock(_)));
}
