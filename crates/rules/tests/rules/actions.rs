//! Offers, claims, takebacks and resignation.

use std::time::Duration;

use touchmove_rules::{
    Action::{self, *},
    Code,
    Color::{self, Black, White},
    Ending, Game,
};

use crate::game;

fn act(game: &mut Game, by: Color, action: Action<'_>) -> Result<(), Code> {
    game.act(by, action, Duration::ZERO).map_err(|refusal| refusal.code())
}

fn ending(game: &Game) -> Option<(Ending, &'static str)> {
    game.outcome().map(|outcome| (outcome.ending(), game.result()))
}

#[test]
fn only_the_opponent_can_accept_an_offer() {
    let mut game = game("", "e4 e5");
    assert_eq!(act(&mut game, Black, AcceptDraw), Err(Code::NoDrawOffer));
    act(&mut game, White, MoveAndOfferDraw("Nf3")).unwrap();
    assert_eq!(act(&mut game, White, AcceptDraw), Err(Code::NoDrawOffer));
    assert_eq!(act(&mut game, White, DeclineDraw), Err(Code::NoDrawOffer));
    act(&mut game, Black, AcceptDraw).unwrap();
    assert_eq!(ending(&game), Some((Ending::Agreement, "1/2-1/2")));
}

#[test]
fn a_move_declines_an_offer_but_an_illegal_one_does_not() {
    let mut game = game("", "e4 e5");
    act(&mut game, White, MoveAndOfferDraw("Nf3")).unwrap();
    assert_eq!(act(&mut game, Black, Move("e4")), Err(Code::PawnBlocked));
    assert_eq!(game.draw_offer(), Some(White));
    act(&mut game, Black, Move("Nc6")).unwrap();
    assert_eq!(game.draw_offer(), None);
}

#[test]
fn an_offer_goes_with_the_takeback_of_its_move() {
    for asker in [White, Black] {
        let mut game = game("", "e4 e5 Nc3 Nc6");
        for (by, action) in [(White, MoveAndOfferDraw("Nf3")), (asker, RequestTakeback), (!asker, AcceptTakeback)] {
            act(&mut game, by, action).unwrap();
        }
        assert_eq!(act(&mut game, Black, AcceptDraw), Err(Code::NoDrawOffer));
        game.play(if asker == White { "a3" } else { "a6" }).unwrap();
        assert_eq!(act(&mut game, Black, AcceptDraw), Err(Code::NoDrawOffer));
        assert_eq!(game.moves_until_draw_offer(White), 0);
    }
}

#[test]
fn a_takeback_of_a_later_move_does_not_allow_another_offer() {
    let mut game = game("", "e4 e5");
    for (by, action) in
        [(White, MoveAndOfferDraw("a3")), (Black, Move("a6")), (Black, RequestTakeback), (White, AcceptTakeback)]
    {
        act(&mut game, by, action).unwrap();
    }
    assert_eq!((game.draw_offer(), game.moves_until_draw_offer(White)), (None, 9));
}

#[test]
fn a_draw_is_agreed_only_once_both_have_moved() {
    let mut game = Game::default();
    act(&mut game, White, MoveAndOfferDraw("e4")).unwrap();
    assert_eq!(act(&mut game, Black, AcceptDraw), Err(Code::AgreementTooEarly));
}

#[test]
fn a_player_offers_once_in_ten_moves() {
    let mut game = game("", "e4 e5");
    act(&mut game, White, MoveAndOfferDraw("a3")).unwrap();
    assert_eq!((game.moves_until_draw_offer(White), game.moves_until_draw_offer(Black)), (9, 0));
    for text in "a6 b3 b6 c3 c6 d3 d6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5".split(' ') {
        game.play(text).unwrap();
    }
    assert_eq!(act(&mut game, White, MoveAndOfferDraw("c4")), Err(Code::DrawOfferTooSoon));
    act(&mut game, White, Move("c4")).unwrap();
    act(&mut game, Black, Move("c5")).unwrap();
    act(&mut game, White, MoveAndOfferDraw("d4")).unwrap();
}

#[test]
fn a_repetition_is_claimed_with_the_intended_move() {
    let mut game = game("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let claiming: Vec<String> = game.claiming_moves().iter().map(|&m| game.position().san(m)).collect();
    assert_eq!(claiming, ["Ng8"]);
    assert_eq!(act(&mut game, Black, ClaimDraw(None)), Err(Code::WrongClaim));
    assert_eq!(act(&mut game, Black, ClaimDraw(Some("e5"))), Err(Code::WrongClaim));
    assert_eq!(game.plies().len(), 7);
    act(&mut game, Black, ClaimDraw(Some("Ng8"))).unwrap();
    assert_eq!((ending(&game), game.plies().len()), (Some((Ending::ThreefoldRepetition, "1/2-1/2")), 8));
}

#[test]
fn only_the_player_to_move_may_claim() {
    let mut game = game("6k1/7p/8/8/8/8/P7/R3K3 w - - 100 90", "");
    assert_eq!(act(&mut game, Black, ClaimDraw(None)), Err(Code::NotYourTurn));
    act(&mut game, White, ClaimDraw(None)).unwrap();
    assert_eq!(ending(&game), Some((Ending::FiftyMoves, "1/2-1/2")));
}

#[test]
fn an_intended_move_that_mates_wins() {
    let mut game = game("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "");
    assert!(!game.claiming_moves().contains(&game.position().read_move("Ra8").unwrap()));
    act(&mut game, White, ClaimDraw(Some("Ra8"))).unwrap();
    assert_eq!(ending(&game), Some((Ending::Checkmate, "1-0")));
}

#[test]
fn resigning_draws_if_the_opponent_cannot_mate() {
    for (fen, result) in [
        ("4k3/8/8/8/8/8/8/R3K3 w", "1/2-1/2"),
        ("4kn2/8/8/8/8/8/8/Q3K3 w", "1/2-1/2"),
        ("4kn2/8/8/8/8/8/8/R3K3 w", "0-1"),
        ("4kb2/8/8/8/8/8/8/R3K3 w", "1/2-1/2"),
        ("4kb2/8/8/8/8/8/P7/4K3 w", "0-1"),
    ] {
        let mut game = game(fen, "");
        act(&mut game, White, Resign).unwrap();
        assert_eq!(ending(&game), Some((Ending::Resignation, result)), "{fen}");
    }
}

#[test]
fn a_game_is_aborted_only_before_both_have_moved() {
    let mut early = game("", "e4");
    act(&mut early, White, Abort).unwrap();
    assert_eq!(ending(&early), Some((Ending::Aborted, "*")));
    assert_eq!(act(&mut game("", "e4 e5"), White, Abort), Err(Code::TooLateToAbort));
}

#[test]
fn a_takeback_returns_to_the_askers_last_move() {
    for (asker, plies_left) in [(White, 2), (Black, 1)] {
        let mut game = game("", "e4 e5 Nf3");
        act(&mut game, asker, RequestTakeback).unwrap();
        assert_eq!(act(&mut game, asker, AcceptTakeback), Err(Code::NoTakebackRequest));
        act(&mut game, !asker, AcceptTakeback).unwrap();
        assert_eq!((game.plies().len(), game.position().turn()), (plies_left, asker));
    }
    assert_eq!(act(&mut game("", "e4"), Black, RequestTakeback), Err(Code::NothingToTakeBack));
}

#[test]
fn a_declined_takeback_waits_for_the_next_move_and_a_request_lapses_with_it() {
    let mut game = game("", "e4");
    act(&mut game, White, RequestTakeback).unwrap();
    act(&mut game, Black, DeclineTakeback).unwrap();
    assert_eq!(act(&mut game, White, RequestTakeback), Err(Code::TakebackAlreadyAsked));
    game.play("e5").unwrap();
    act(&mut game, White, RequestTakeback).unwrap();
    game.play("Nf3").unwrap();
    assert_eq!(act(&mut game, Black, AcceptTakeback), Err(Code::NoTakebackRequest));
}
