//! The stored form of a series, which must never change.

use std::time::Duration;

use touchmove_protocol::{Action, GameId, Hand, NewGame, Seat, TimeControl, Timestamp};

use super::{Command, GameSession, Ruling};
use crate::{
    entry::{Bot, BotKind, Entry},
    error::CommandError,
    hash::sha256_hex,
    random::RandomSource,
    setup::first_game,
};

const NOW: Timestamp = Timestamp::from_millis(1_700_000_000_000);

struct FixedRandom;

impl RandomSource for FixedRandom {
    fn game_id(&mut self) -> GameId {
        GameId::generate(|_| 1)
    }

    fn secret(&mut self) -> String {
        "secret".into()
    }

    fn hand(&mut self) -> Hand {
        Hand::Left
    }

    fn chess960_number(&mut self) -> u16 {
        0
    }
}

/// The first step of a timed game of Chess960 against one of the host's engines, with hidden pawns.
fn first_step() -> String {
    let clock = Some(TimeControl { initial: 60.0, increment: 1.5 });
    let request = NewGame { chess960: Some(true), clock, name: Some("Host".into()), ..NewGame::default() };
    let bot = Bot { kind: BotKind::Engine("Engine".into()), odds: None };
    Entry::encode(&first_game(&request, Some(bot), "token", "invite", NOW, &mut FixedRandom).unwrap())
}

fn host_acts(session: &mut GameSession, action: Action) -> Result<Ruling, CommandError> {
    let command = Command::Act { seat: Seat::Host, action, lag: Duration::ZERO };
    let ruling = session.judge(&command, NOW, &mut FixedRandom)?;
    session.apply(&ruling.entries).unwrap();
    Ok(ruling)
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
    assert_eq!(first_step(), expected);
}

#[test]
fn a_rematch_follows_a_finished_game_and_takes_its_id_from_the_random_source() {
    let mut session = GameSession::replay(GameId::generate(|_| 0), &[first_step()]).unwrap();
    host_acts(&mut session, Action::PickHand { hand: Hand::Left }).unwrap();
    assert!(matches!(host_acts(&mut session, Action::Rematch), Err(CommandError::NoRematchYet)));

    host_acts(&mut session, Action::Resign).unwrap();
    let ruling = host_acts(&mut session, Action::Rematch).unwrap();
    assert_eq!(Entry::encode(&ruling.entries), r#"[{"continued":"333333333333"}]"#);

    let (id, step) = ruling.new_game.unwrap();
    let next = GameSession::replay(id, &[Entry::encode(&step)]).unwrap().state(None, NOW).details;
    assert_eq!((next.game_number, next.previous.as_ref(), next.players.guest.score), (2, Some(session.id()), 1.0));
}
