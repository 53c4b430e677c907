//! A bot's turns, and the requests that it grants.

use touchmove_protocol::{BotFailure, Color, Odds};

use super::*;
use crate::{BOT_TAKEOVER_DELAY, BotReply};

/// The command with which a search that begins now will end.
fn search(game: &Fixture, reply: BotReply) -> Command {
    Command::Bot { seq: game.session.seq(), began: game.session.bots_turn(game.now).unwrap().now, reply }
}

fn bot_move(game: &Fixture, text: &str) -> Command {
    search(game, BotReply::Move(game.session.position().read_move(text).unwrap()))
}

#[test]
fn a_bot_moves_in_its_turn_and_a_second_reply_is_ignored() {
    let mut game = Fixture::against_level(1, untimed());
    assert!(game.session.bots_turn(game.now).is_none());

    game.play("e4");
    let reply = bot_move(&game, "e5");
    game.perform(reply.clone()).unwrap();
    assert_no_change(game.perform(reply));
    assert_eq!(game.state().moves, ["e2e4", "e7e5"]);
}

#[test]
fn a_bot_grants_a_takeback_in_one_step_and_its_search_is_then_ignored() {
    let mut game = Fixture::against_level(1, untimed());
    game.play("e4");
    let (reply, seq) = (bot_move(&game, "e5"), game.session.seq());
    game.act(Seat::Host, Action::RequestTakeback).unwrap();
    assert_eq!((game.session.plies(), game.session.seq()), (0, seq + 1));

    game.play("d4");
    assert_no_change(game.perform(reply));
}

#[test]
fn a_bot_grants_a_pause_and_does_not_move_during_it() {
    let mut game = Fixture::against_level(1, timed(60.0));
    game.play("e4 e5 Nf3");
    game.act(Seat::Host, Action::Pause).unwrap();
    assert!(game.terms().paused && !game.session.is_bots_turn());

    game.act(Seat::Host, Action::Resume).unwrap();
    assert!(game.session.is_bots_turn());
}

#[test]
fn a_bot_is_told_of_a_draw_that_it_can_accept_or_claim() {
    let draw = |game: &Fixture| game.session.bots_turn(game.now).unwrap().draw;
    let mut game = Fixture::against_level(1, NewGame { color: Some(ColorChoice::Black), ..untimed() });
    assert!(draw(&game).is_none());

    game.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert!(matches!(draw(&game), Some(BotReply::ClaimDraw)));

    game.play("e4");
    let offer = Action::Move { text: "e5".into(), ply: 9, offer_draw: Some(true), seq: None, language: None };
    game.act(Seat::Host, offer).unwrap();
    assert!(matches!(draw(&game), Some(BotReply::AcceptDraw)));
    game.perform(search(&game, BotReply::AcceptDraw)).unwrap();
    assert_eq!(game.terms().result, "1/2-1/2");
}

#[test]
fn a_failed_search_costs_no_time_and_stops_the_bot_until_the_host_resumes() {
    for request in [timed(60.0), untimed()] {
        let mut game = Fixture::against_level(1, request);
        game.play("e4 e5 Nf3");
        let failure = search(&game, BotReply::Failed(BotFailure::Silent));
        game.wait(20);
        game.perform(failure).unwrap();
        assert_eq!(game.terms().bot_failure, Some(BotFailure::Silent));
        assert!(!game.session.is_bots_turn() && game.session.flag_time().is_none());

        game.act(Seat::Host, Action::Resume).unwrap();
        assert!(game.session.is_bots_turn());
        assert_eq!(game.session.flag_time(), game.session.is_timed().then(|| game.after(60)));
    }
}

#[test]
fn a_takeback_or_an_ending_clears_a_failure() {
    for action in [Action::RequestTakeback, Action::Resign] {
        let mut game = Fixture::against_level(1, untimed());
        game.play("e4");
        game.perform(search(&game, BotReply::Failed(BotFailure::Stopped))).unwrap();
        game.act(Seat::Host, action).unwrap();
        assert_eq!(game.terms().bot_failure, None);
    }
}

#[test]
fn a_bots_search_is_taken_over_well_before_its_flag_falls() {
    let mut game = Fixture::against_level(1, timed(60.0));
    game.play("e4 e5");
    assert_eq!(game.session.deadline(game.now), Some(game.after(60)));

    game.play("Nf3");
    assert_eq!(game.session.deadline(game.now), Some(game.now + BOT_TAKEOVER_DELAY));
    game.wait(58);
    assert_eq!(game.session.deadline(game.now), Some(game.after(1)));
}

#[test]
fn the_host_picks_against_a_bot_and_the_odds_follow_the_bots_colour() {
    let mut game = Fixture::against_level(1, NewGame { odds: Some(Odds::Queen), ..NewGame::default() });
    game.act(Seat::Host, Action::PickHand { hand: Hand::Left }).unwrap();
    assert_eq!(game.details().players.host.color, Some(Color::White));
    assert!(game.session.position().fen().starts_with("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"));

    game.act(Seat::Host, Action::Resign).unwrap();
    game.rematch();
    assert!(game.session.position().fen().starts_with("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR"));
}

#[test]
fn a_lead_of_two_games_suggests_the_next_level_if_there_is_one() {
    for (level, loser, suggested) in [(1, Seat::Host, Some(0)), (0, Seat::Guest, Some(1)), (0, Seat::Host, None)] {
        let mut game = Fixture::against_level(level, untimed());
        game.act(loser, Action::Resign).unwrap();
        assert_eq!(game.details().bot.unwrap().suggested_level, None);

        game.rematch();
        game.act(loser, Action::Resign).unwrap();
        assert_eq!(game.details().bot.unwrap().suggested_level, suggested);
    }
}

#[test]
fn only_an_upper_level_that_is_allowed_to_may_resign_or_offer_a_draw() {
    let after_e4 = |level, may_resign| {
        let mut game = Fixture::against_level(level, NewGame { may_resign, ..untimed() });
        game.play("e4");
        game
    };
    let may_resign = |level, is_allowed| after_e4(level, is_allowed).session.bots_turn(START).unwrap().may_resign;
    assert_eq!([may_resign(6, Some(true)), may_resign(5, Some(true)), may_resign(14, None)], [true, false, false]);

    let mut game = after_e4(6, Some(true));
    let reply = game.session.position().read_move("e5").unwrap();
    game.perform(search(&game, BotReply::MoveAndOfferDraw(reply))).unwrap();
    assert_eq!(game.terms().draw_offer, Some(Color::Black));
    game.play("Nf3");
    game.perform(search(&game, BotReply::Resign)).unwrap();
    assert_eq!(game.terms().result, "1-0");
}
