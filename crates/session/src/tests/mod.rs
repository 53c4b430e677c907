//! The session's rules, tested with no server. This file holds the fixture.

mod bots;
mod clocks;
mod double;
mod following;
mod hints;
mod lines;
mod log;
mod moves;
mod paired;
mod seats;
mod series;
mod small_games;

use std::time::Duration;

use touchmove_protocol::{
    Action, ColorChoice, GameDetails, GameId, GameState, Hand, NewGame, Seat, Terms, TimeControl, Timestamp,
};
use touchmove_rules::Code;

use crate::{
    Bot, BotKind, Command, CommandError, Entry, GameSession, Join, Lines, NextGame, Outage, RandomSource, Ruling,
    SecretHash, first_game, new_occupant,
};

const START: Timestamp = Timestamp::from_millis(1_700_000_000_000);

/// The white pawn is always in the left hand, and Chess960 set-ups come in order from 0.
#[derive(Default)]
struct FixedRandom {
    next_chess960_number: u16,
}

impl RandomSource for FixedRandom {
    fn secret(&mut self) -> String {
        "secret".into()
    }

    fn hand(&mut self) -> Hand {
        Hand::Left
    }

    fn chess960_number(&mut self) -> u16 {
        self.next_chess960_number += 1;
        self.next_chess960_number - 1
    }
}

/// A session with its log and a clock that the test moves.
struct Fixture {
    session: GameSession,
    log: Vec<String>,
    now: Timestamp,
    random: FixedRandom,
}

impl Fixture {
    fn create(request: NewGame, bot: Option<Bot>) -> Fixture {
        let mut random = FixedRandom::default();
        let first_step = first_game(
            &request,
            bot,
            new_occupant(request.name.as_deref(), "token").unwrap(),
            "invite",
            START,
            &mut random,
        )
        .unwrap();
        let log = vec![Entry::encode(&first_step)];
        Fixture { session: GameSession::replay(GameId::generate(|_| 0), &log).unwrap(), log, now: START, random }
    }

    /// A game that the guest has joined.
    fn joined(request: NewGame) -> Fixture {
        let mut game = Fixture::create(request, None);
        game.join("invite", "guest token").unwrap();
        game
    }

    fn against_level(level: u32, request: NewGame) -> Fixture {
        let bot = Bot {
            odds: request.odds,
            following: request.follows_from,
            lines: request.opening.as_deref().map(|text| Lines::read(text, Default::default()).unwrap()),
            may_resign: request.may_resign == Some(true),
            ..Bot::new(BotKind::Level(level))
        };
        Fixture::create(request, Some(bot))
    }

    /// Judges the command, and stores and applies its entries.
    fn perform(&mut self, command: Command) -> Result<Ruling, CommandError> {
        let ruling = self.session.judge(&command, self.now, &mut self.random)?;
        if !ruling.entries.is_empty() {
            self.append(&ruling.entries);
        }
        Ok(ruling)
    }

    /// Also checks, for every step of every test, that the predicted deadline holds and that the log replays.
    fn append(&mut self, step: &[Entry]) {
        let predicted = self.session.deadline_after(step, self.now).unwrap();
        self.session.apply(step).unwrap();
        assert_eq!(self.session.deadline(self.now), predicted);

        self.log.push(Entry::encode(step));
        let replayed = GameSession::replay(self.session.id().clone(), &self.log).unwrap();
        let state = |session: &GameSession| serde_json::to_value(session.state(None, self.now)).unwrap();
        assert_eq!(state(&replayed), state(&self.session));
    }

    /// Stores the entries that are due, and returns how many there were.
    fn store_due_entries(&mut self, outages: &[Outage]) -> usize {
        let steps_before = self.log.len();
        while let Some(entry) = self.session.due_entry(outages, self.now) {
            self.append(&[entry]);
        }
        self.log.len() - steps_before
    }

    fn join(&mut self, invite: &str, token: &str) -> Result<Ruling, CommandError> {
        let guest = new_occupant(Some("Guest"), token).unwrap();
        let invite = Some(SecretHash::from_secret(invite));
        self.perform(Command::Join(Join { invite, guest, agrees_to_rating: false, tuning: None }))
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<Ruling, CommandError> {
        self.perform(Command::Act { seat, action, lag: Duration::ZERO })
    }

    /// Plays each move for the seat whose turn it is.
    fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let is_hosts_turn = self.details().players.host.color == Some(self.state().standing.turn.turn);
            let seat = if is_hosts_turn { Seat::Host } else { Seat::Guest };
            self.act(seat, move_at(text, self.session.plies())).unwrap();
        }
    }

    /// Agrees on a rematch, and goes on to that game.
    fn rematch(&mut self) {
        let mut ruling = self.act(Seat::Host, Action::Rematch).unwrap();
        if !self.session.has_bot() {
            ruling = self.act(Seat::Guest, Action::Rematch).unwrap();
        }
        let NextGame { id, first_step } = ruling.next_game.unwrap();
        self.log = vec![Entry::encode(&first_step)];
        self.session = GameSession::replay(id, &self.log).unwrap();
    }

    fn wait(&mut self, seconds: u64) {
        self.now = self.after(seconds);
    }

    fn after(&self, seconds: u64) -> Timestamp {
        self.now + Duration::from_secs(seconds)
    }

    fn state(&self) -> GameState {
        self.session.state(None, self.now)
    }

    fn details(&self) -> GameDetails {
        self.state().details
    }

    fn terms(&self) -> Terms {
        self.state().standing.terms
    }
}

/// A game with no clocks, in which the host has White.
fn untimed() -> NewGame {
    NewGame { color: Some(ColorChoice::White), ..NewGame::default() }
}

/// A game with no increment, in which the host has White.
fn timed(seconds: f64) -> NewGame {
    NewGame { clock: Some(TimeControl { initial: seconds, increment: 0.0 }.into()), ..untimed() }
}

fn move_at(text: &str, ply: usize) -> Action {
    Action::Move { text: text.into(), ply, offer_draw: None, seq: None, language: None }
}

#[track_caller]
fn assert_no_change(result: Result<Ruling, CommandError>) {
    let ruling = result.unwrap();
    assert!(ruling.entries.is_empty() && ruling.next_game.is_none(), "{ruling:?}");
}

#[track_caller]
fn refusal_code(result: Result<Ruling, CommandError>) -> Code {
    match result {
        Err(CommandError::Rules(refusal)) => refusal.code(),
        other => panic!("not a refusal by the rules: {other:?}"),
    }
}
