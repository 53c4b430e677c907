//! Games that a tournament has paired, and what a coach does to them.

use touchmove_protocol::{Color, Hold, Phrase, PlayerId, Profile, Status};
use touchmove_rules::Ending;

use super::*;
use crate::{BotReply, Direction, PairedGame, SetupError, paired_game};

fn player(id: &str) -> PlayerId {
    id.to_owned().into()
}

/// Ada has White against Ben, with a minute each and no help.
fn pairing() -> PairedGame {
    PairedGame {
        club: "club".to_owned().into(),
        tournament: "cup".to_owned().into(),
        event: "Spring \"Cup\"".into(),
        site: "The Rooks".into(),
        round: 2,
        board: 7,
        white: Some(player("ada")),
        black: Some(player("ben")),
        bot_level: None,
        fen: None,
        small_game: None,
        clock: Some(TimeControl { initial: 60.0, increment: 0.0 }),
        takebacks: false,
        hints: false,
        is_one_device: false,
    }
}

fn bot_has_white() -> PairedGame {
    PairedGame { white: None, bot_level: Some(1), ..pairing() }
}

impl Fixture {
    fn paired(pairing: PairedGame) -> Fixture {
        let mut random = FixedRandom::default();
        let log = vec![Entry::encode(&paired_game(&pairing, START, &mut random).unwrap())];
        Fixture { session: GameSession::replay(GameId::generate(|_| 0), &log).unwrap(), log, now: START, random }
    }

    fn direct(&mut self, direction: Direction) -> Result<Ruling, CommandError> {
        self.perform(Command::Direct(direction))
    }

    fn seconds_left(&self) -> [i64; 2] {
        let clock = self.state().standing.turn.clock.unwrap();
        [clock.white_ms / 1000, clock.black_ms / 1000]
    }
}

#[test]
fn bad_settings_are_refused() {
    let error = |game| paired_game(&game, START, &mut FixedRandom::default()).unwrap_err();
    let from = |fen: &str| PairedGame { fen: Some(fen.into()), ..pairing() };
    assert!(matches!(error(from("nonsense")), SetupError::Fen(_)));
    assert!(matches!(error(from("7k/5Q2/6K1/8/8/8/8/8 b")), SetupError::AlreadyOver));
    assert!(matches!(error(from("7k/8/6K1/8/8/8/8/8 w")), SetupError::AlreadyOver));
    let clock = Some(TimeControl { initial: 0.0, increment: 0.0 });
    assert!(matches!(error(PairedGame { clock, ..pairing() }), SetupError::Clock(_)));
    for bot_level in [None, Some(99)] {
        assert!(matches!(error(PairedGame { bot_level, ..bot_has_white() }), SetupError::NoSuchLevel { .. }));
    }
}

#[test]
fn both_seats_are_taken_and_no_clock_runs_until_both_have_moved() {
    let mut game = Fixture::paired(pairing());
    assert!(matches!(game.join("invite", "token"), Err(CommandError::SeatTaken)));
    game.wait(600);
    game.play("e4");
    game.wait(600);
    assert_eq!((game.store_due_entries(&[]), game.seconds_left()), (0, [60, 60]));
    game.play("e5");
    assert_eq!(game.session.deadline(game.now), Some(game.after(60)));
}

#[test]
fn the_players_can_do_only_what_the_tournament_allows() {
    use Action::*;
    for pairing in [pairing(), PairedGame { black: None, bot_level: Some(1), ..pairing() }] {
        let mut game = Fixture::paired(pairing);
        game.play("e4");
        for action in [Abort, Pause, Resume, ClaimAbandoned, RequestTakeback, AllowHelp] {
            assert!(matches!(game.act(Seat::Host, action), Err(CommandError::NotInTournament)));
        }
        let may = game.terms().may.host;
        assert_eq!([may.abort, may.take_back, may.hints, may.warnings, may.free_takebacks], [false; 5]);
        assert!(!game.session.has_hints(Color::White.into()));
        game.act(Seat::Host, Resign).unwrap();
        assert!(matches!(game.act(Seat::Host, Rematch), Err(CommandError::NotInTournament)));
    }
}

#[test]
fn allowed_takebacks_need_a_persons_consent_but_not_a_bots() {
    let mut game = Fixture::paired(PairedGame { takebacks: true, hints: true, ..pairing() });
    assert!(game.terms().may.host.hints && game.terms().may.guest.hints);
    game.play("e4");
    game.act(Seat::Host, Action::RequestTakeback).unwrap();
    assert_eq!(game.session.plies(), 1);
    game.act(Seat::Guest, Action::AcceptTakeback).unwrap();
    assert_eq!(game.session.plies(), 0);

    let mut game = Fixture::paired(PairedGame { takebacks: true, ..bot_has_white() });
    game.play("e4 e5");
    game.act(Seat::Host, Action::RequestTakeback).unwrap();
    assert_eq!(game.session.plies(), 1);
}

#[test]
fn a_hold_stops_the_clocks_and_every_action_but_answers_a_move_that_is_sent_again() {
    let mut game = Fixture::paired(pairing());
    game.play("e4 e5");
    game.wait(10);
    game.direct(Direction::Hold(Hold::Paused)).unwrap();
    let outage = Outage { began: game.after(20), ended: game.after(500) };
    game.wait(600);
    assert_eq!((game.store_due_entries(&[outage]), game.seconds_left()), (0, [50, 60]));
    assert_eq!((game.session.deadline(game.now), game.session.live_board(game.now).thinking_since), (None, None));
    for action in [move_at("Nf3", 2), move_at("Ke5", 2), Action::Resign, Action::Say { phrase: Phrase::GoodGame }] {
        assert!(matches!(game.act(Seat::Host, action), Err(CommandError::Held(Hold::Paused))));
    }
    assert_no_change(game.act(Seat::Guest, move_at("e5", 1)));

    game.direct(Direction::Release(Hold::Paused)).unwrap();
    assert_eq!(game.session.live_board(game.now).thinking_since, Some(game.now));
    assert_eq!((game.store_due_entries(&[outage]), game.session.deadline(game.now)), (0, Some(game.after(50))));
    game.play("Nf3");
}

#[test]
fn a_pause_does_not_undo_an_adjournment_and_each_change_stores_the_summary() {
    use {Direction::Release, Hold::*};
    let mut game = Fixture::paired(pairing());
    for (direction, hold) in [
        (Release(Adjourned), None),
        (Direction::Hold(Paused), Some(Paused)),
        (Direction::Hold(Paused), Some(Paused)),
        (Release(Adjourned), None),
        (Direction::Hold(Paused), Some(Paused)),
        (Direction::Hold(Adjourned), Some(Adjourned)),
        (Direction::Hold(Paused), Some(Adjourned)),
        (Release(Paused), Some(Adjourned)),
        (Release(Adjourned), None),
    ] {
        let before = game.session.clone();
        let step = game.direct(direction).unwrap().entries;
        let is_change = before.hold() != hold;
        assert_eq!((game.terms().hold, step.is_empty()), (hold, !is_change), "{direction:?}");
        assert_eq!(before.summary_after(&step).unwrap().map(|summary| summary.hold), is_change.then_some(hold));
    }
}

#[test]
fn a_held_bot_does_not_move_and_its_search_is_ignored() {
    let mut game = Fixture::paired(bot_has_white());
    let reply = BotReply::Move(game.session.position().read_move("e4").unwrap());
    let began = game.session.bots_turn(game.now).unwrap().now;
    let search = Command::Bot { seq: game.session.seq(), began, reply };
    game.direct(Direction::Hold(Hold::Paused)).unwrap();
    assert!(!game.session.is_bots_turn());
    assert_no_change(game.perform(search));
    game.direct(Direction::Release(Hold::Paused)).unwrap();
    assert!(game.session.is_bots_turn());
}

#[test]
fn added_time_moves_the_flag_and_is_shown_until_the_next_move() {
    let mut game = Fixture::paired(pairing());
    game.play("e4 e5");
    let outage = Outage { began: game.after(10), ended: game.after(30) };
    game.wait(40);
    game.store_due_entries(&[outage]);
    game.direct(Direction::AddTime { color: None, seconds: 60 }).unwrap();
    game.direct(Direction::AddTime { color: Some(Color::Black), seconds: 5 }).unwrap();
    assert_eq!((game.store_due_entries(&[outage]), game.seconds_left()), (0, [100, 125]));
    assert_eq!(game.session.flag_time(), Some(game.after(100)));
    let shown = game.terms().correction.unwrap();
    assert_eq!((shown.seq, shown.seconds_added, shown.added_to), (game.session.seq(), 5, Some(Color::Black)));
    game.play("Nf3");
    assert_eq!((game.terms().correction, game.seconds_left()), (None, [100, 125]));

    let add = |seconds| Direction::AddTime { color: None, seconds };
    assert!(matches!(game.direct(add(3601)), Err(CommandError::TooMuchTime { max_seconds: 3600 })));
    let mut untimed = Fixture::paired(PairedGame { clock: None, ..pairing() });
    assert!(matches!(untimed.direct(add(60)), Err(CommandError::NoClocks)));
}

#[test]
fn a_coach_takes_back_once_however_often_it_is_sent() {
    let mut game = Fixture::paired(pairing());
    game.play("e4 e5 Nf3");
    game.direct(Direction::Hold(Hold::Paused)).unwrap();
    assert!(matches!(game.direct(Direction::TakeBack { plies: 2 }), Err(CommandError::StalePly { .. })));
    game.direct(Direction::TakeBack { plies: 3 }).unwrap();
    assert_no_change(game.direct(Direction::TakeBack { plies: 3 }));
    assert_eq!((game.session.plies(), game.terms().hold), (2, Some(Hold::Paused)));

    let mut game = Fixture::paired(bot_has_white());
    game.play("e4 e5 Nf3");
    game.direct(Direction::TakeBack { plies: 3 }).unwrap();
    assert_eq!((game.session.plies(), game.session.waits_for()), (1, Some(Seat::Host)));
}

#[test]
fn an_adjudication_or_a_cancellation_ends_a_held_game_for_good() {
    for (direction, ending, half_points) in [
        (Direction::Adjudicate(Some(Color::Black)), Ending::Adjudication, Some(0)),
        (Direction::Adjudicate(None), Ending::Adjudication, Some(1)),
        (Direction::Cancel, Ending::Aborted, None),
    ] {
        let mut game = Fixture::paired(pairing());
        game.play("e4 e5 Nf3");
        game.direct(Direction::Hold(Hold::Adjourned)).unwrap();
        game.direct(direction).unwrap();
        let summary = game.session.summary();
        assert_eq!(
            (summary.status, summary.host_half_points, summary.hold),
            (Status::Ended(ending), half_points, None)
        );
        for late in [direction, Direction::Cancel, Direction::Hold(Hold::Paused), Direction::Release(Hold::Adjourned)] {
            assert_no_change(game.direct(late));
        }
    }
}

#[test]
fn one_credential_acts_for_both_until_an_adjournment() {
    let share = || Command::ShareDevice { credential: "tablet".into() };
    let mut game = Fixture::paired(pairing());
    assert_eq!(game.session.partner_of(&player("ben")), Some(&player("ada")));
    assert_eq!(game.session.partner_of(&player("cy")), None);
    game.perform(share()).unwrap();
    assert_no_change(game.perform(share()));
    game.direct(Direction::Hold(Hold::Paused)).unwrap();
    assert!(game.session.is_shared_with("tablet") && !game.session.is_shared_with("phone"));
    game.direct(Direction::Hold(Hold::Adjourned)).unwrap();
    assert!(!game.session.is_shared_with("tablet"));
    assert!(matches!(game.perform(share()), Err(CommandError::Held(Hold::Adjourned))));

    for mut other in [Fixture::paired(bot_has_white()), Fixture::joined(untimed())] {
        assert!(matches!(other.perform(share()), Err(CommandError::NoPartner)));
    }
}

#[test]
fn the_pgn_names_the_event_and_the_players_who_are_not_deleted() {
    let mut game = Fixture::paired(pairing());
    let ada = Profile { id: player("ada"), name: Some("Ada".into()), animal: "fox".into() };
    game.session.set_profile(player("ada"), Some(ada));
    game.session.set_profile(player("ben"), None);
    let pgn = game.session.pgn();
    for tag in [r#"Event "Spring \"Cup\"""#, r#"Site "The Rooks""#, r#"Round "2.7""#, r#"White "Ada""#, r#"Black "?""#]
    {
        assert!(pgn.contains(&format!("[{tag}]")), "{tag} in {pgn}");
    }
}
