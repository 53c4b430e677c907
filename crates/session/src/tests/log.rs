//! The stored form, which must never change, and logs that are corrupt or full.

use super::*;
use crate::{CorruptLogError, session::MAX_STEPS, sha256_hex};

/// A timed game of Chess960 against one of the host's engines, with hidden pawns.
fn engine_game() -> Fixture {
    let clock = Some(TimeControl { initial: 60.0, increment: 1.5 });
    let request =
        NewGame { chess960: Some(true), clock: clock.map(Into::into), name: Some("Host".into()), ..NewGame::default() };
    Fixture::create(request, Some(Bot::new(BotKind::Engine("Engine".into()))))
}

#[test]
fn a_new_game_is_stored_with_the_released_field_names() {
    let expected = [
        r#"[{"opened":{"at":1700000000000,"fen":"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1","#,
        r#""chess960":true,"#,
        r#""clocks":{"host":{"initial":60000,"increment":1500},"guest":{"initial":60000,"increment":1500}},"#,
        r#""colors":{"hidden":{"white_in":"left","nonce":"secret"}},"#,
        r#""host":{"name":"Host","token":"TOKEN"},"invite":"INVITE","#,
        r#""series":{"round":1,"half_points":{"host":0,"guest":0},"previous":null,"shuffled":true},"#,
        r#""bot":{"brain":{"engine":"Engine"},"odds":null}}},{"joined":{"name":"Engine","token":"SECRET"}}]"#,
    ];
    let mut expected = expected.concat();
    for secret in ["token", "invite", "secret"] {
        expected = expected.replace(&secret.to_uppercase(), &sha256_hex(secret));
    }
    assert_eq!(engine_game().log, [expected]);
}

#[test]
fn a_rematch_follows_a_finished_game_and_has_an_id_that_follows_from_it() {
    let mut game = engine_game();
    game.act(Seat::Host, Action::PickHand { hand: Hand::Left }).unwrap();
    assert!(matches!(game.act(Seat::Host, Action::Rematch), Err(CommandError::NoRematchYet)));

    game.act(Seat::Host, Action::Resign).unwrap();
    let ruling = game.act(Seat::Host, Action::Rematch).unwrap();
    assert_eq!(Entry::encode(&ruling.entries), r#"[{"continued":"9p7q6s8qf86x"}]"#);

    let NextGame { id, first_step } = ruling.next_game.unwrap();
    let next = GameSession::replay(id, &[Entry::encode(&first_step)]).unwrap().state(None, START).details;
    assert_eq!((next.game_number, next.previous.as_ref(), next.players.guest.score), (2, Some(game.session.id()), 1.0));
}

#[test]
fn a_corrupt_log_does_not_replay() {
    let mut game = Fixture::joined(untimed());
    game.play("e4 e5");
    let [opened, joined, _, second_move] = [0, 1, 2, 3].map(|seq| game.log[seq].as_str());
    let error = |steps: &[&str]| {
        let log: Vec<String> = steps.iter().map(|&step| step.to_owned()).collect();
        GameSession::replay(game.session.id().clone(), &log).unwrap_err()
    };
    assert!(matches!(error(&[]), CorruptLogError::Empty));
    assert!(matches!(error(&[joined]), CorruptLogError::NotOpened));
    assert!(matches!(error(&[opened, opened]), CorruptLogError::OpenedTwice));
    assert!(matches!(error(&[opened, "lost"]), CorruptLogError::Json(_)));
    assert!(matches!(error(&[opened, joined, second_move]), CorruptLogError::Event(_)));
}

#[test]
fn a_game_with_a_full_log_can_only_be_ended() {
    let mut game = Fixture::joined(untimed());
    game.play("e4");
    game.log.resize(MAX_STEPS as usize, Entry::encode(&[Entry::RematchDeclined]));
    game.session = GameSession::replay(game.session.id().clone(), &game.log).unwrap();

    for action in [move_at("e5", 1), Action::AllowHelp, Action::RefuseHelp, Action::DeclineRematch, Action::Pause] {
        assert!(matches!(game.act(Seat::Guest, action), Err(CommandError::TooManySteps { max: MAX_STEPS })));
    }
    assert_no_change(game.act(Seat::Host, move_at("e4", 0)));
    game.act(Seat::Guest, Action::Resign).unwrap();
    assert_eq!(game.terms().result, "1-0");
}
