//! Small games in a session.

use touchmove_protocol::{Action, Assists, Handicap, NewGame, Seat, SeatAssists, SmallGame, Status, Target};
use touchmove_rules::{Code, Ending};

use super::{FixedRandom, Fixture, START, move_at, refusal_code, timed, untimed};
use crate::{CommandError, SetupError, first_game, new_occupant};

fn queen_against_pawns(request: NewGame) -> NewGame {
    NewGame { small_game: Some(SmallGame::QueenAgainstPawns), ..request }
}

#[test]
fn a_small_game_has_takebacks_a_result_a_summary_and_a_rematch() {
    let mut game = Fixture::joined(queen_against_pawns(timed(60.0)));
    assert_eq!(game.details().targets.unwrap().white, Target::Captures { count: 8 });
    assert_eq!(refusal_code(game.act(Seat::Host, move_at("Qd8", 0))), Code::PathBlocked);
    game.play("Qxd7 a5");
    game.act(Seat::Host, Action::RequestTakeback).unwrap();
    game.act(Seat::Guest, Action::AcceptTakeback).unwrap();
    game.play("Qd6 exd6");

    let summary = game.session.summary();
    assert_eq!((summary.status, summary.result.as_str()), (Status::Ended(Ending::AllCaptured), "0-1"));
    assert_eq!(summary.small_game, Some(SmallGame::QueenAgainstPawns));
    game.rematch();
    assert_eq!(game.session.position().fen(), "8/pppppppp/8/8/8/8/8/3Q4 w - - 0 1");
    assert_eq!(game.session.waits_for(), Some(Seat::Guest));
}

#[test]
fn a_flag_loses_with_no_mate_to_show() {
    let mut game = Fixture::joined(NewGame { small_game: Some(SmallGame::KnightAgainstPawns), ..timed(60.0) });
    game.play("Nc3 c5 Ne4");
    game.wait(61);
    game.store_due_entries(&[]);
    let terms = game.terms();
    assert_eq!((&*terms.result, terms.obstacle, terms.slim_win), ("1-0", None, false));
}

#[test]
fn there_are_no_hints_but_the_computer_grants_takebacks() {
    let game = Fixture::against_level(0, NewGame { small_game: Some(SmallGame::FirstCheck), ..untimed() });
    assert_eq!(game.session.assists(Seat::Host), SeatAssists { takebacks: true, ..SeatAssists::default() });
    assert!(game.session.game_for_hints(Seat::Host).is_none() && !game.terms().help_allowed);

    let mut game = Fixture::joined(queen_against_pawns(untimed()));
    assert!(matches!(game.act(Seat::Host, Action::AllowHelp), Err(CommandError::OnlyInChess)));
}

#[test]
fn an_option_that_is_only_for_chess_is_refused_by_name() {
    let hints = SeatAssists { hints: true, ..SeatAssists::default() };
    for (request, name) in [
        (NewGame { fen: Some("4k3/8/8/8/8/8/8/R3K3".into()), ..untimed() }, "fen"),
        (NewGame { chess960: Some(true), ..untimed() }, "chess960"),
        (NewGame { rated: Some(true), ..untimed() }, "rated"),
        (NewGame { tuned: Some(true), ..untimed() }, "tuned"),
        (NewGame { follows: Some(true), ..untimed() }, "follows"),
        (NewGame { handicap: Some(Handicap { host: vec!["pawn".into()], guest: vec![] }), ..untimed() }, "handicap"),
        (NewGame { assists: Some(Assists { guest: hints, ..Assists::default() }), ..untimed() }, "hints"),
    ] {
        let host = new_occupant(None, "token").unwrap();
        let step = first_game(&queen_against_pawns(request), None, host, "invite", START, &mut FixedRandom::default());
        assert!(matches!(step, Err(SetupError::NotInSmallGame { option }) if option == name), "{name}");
    }
}
