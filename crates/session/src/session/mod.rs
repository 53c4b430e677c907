//! A game's session: its state, replayed from its log. The files beside this one judge commands and build views.

mod bot;
mod command;
mod hints;
mod pgn;
mod rematch;
mod ruling;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

pub use bot::{BOT_TAKEOVER_DELAY, BotReply, BotTurn};
pub use command::Command;
use hints::HintConsent;
pub use ruling::Ruling;
use touchmove_protocol::{BotFailure, GameId, Hand, Seat, Timestamp};
use touchmove_rules::{Color, Game, Position, TimeControl, Variant};

use crate::{
    entry::{Colors, Entry, GameSetup, Occupant, StoredControl},
    error::CorruptLogError,
    hash::SecretHash,
};

/// The bounds on how long a player may be away before the opponent can claim the game.
const MIN_ABANDONMENT_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_ABANDONMENT_TIMEOUT: Duration = Duration::from_mins(15);

#[derive(Clone, Debug)]
pub struct GameSession {
    id: GameId,
    /// The number of steps applied, which is also the sequence number of the next.
    seq: u32,
    setup: GameSetup,
    guest: Option<Occupant>,
    picked: Option<Hand>,
    game: Game,
    /// The step at which a move was last taken back, or 0.
    taken_back_at: u32,
    rematch: Option<Seat>,
    next: Option<GameId>,
    bot_failure: Option<BotFailure>,
    help: HintConsent,
}

impl GameSession {
    /// The table after every step of a stored log.
    pub fn replay(id: GameId, log: &[String]) -> Result<GameSession, CorruptLogError> {
        let mut steps = log.iter().map(|step| Entry::decode(step));
        let mut session = GameSession::open(id, &steps.next().ok_or(CorruptLogError::Empty)??)?;
        for step in steps {
            session.apply(&step?)?;
        }
        Ok(session)
    }

    /// When the game with this first step was created.
    pub fn opened_at(first_step: &str) -> Option<Timestamp> {
        match Entry::decode(first_step).ok()?.first()? {
            Entry::Opened(setup) => Some(setup.at),
            _ => None,
        }
    }

    fn open(id: GameId, first_step: &[Entry]) -> Result<GameSession, CorruptLogError> {
        let [Entry::Opened(setup), rest @ ..] = first_step else {
            return Err(CorruptLogError::NotOpened);
        };
        let variant = if setup.chess960 { Variant::Chess960 } else { Variant::Standard };
        let game = Game::for_replay(Position::from_fen(&setup.fen, Some(variant))?);
        let setup = GameSetup::clone(setup);
        let mut session = GameSession {
            id,
            seq: 0,
            setup,
            guest: None,
            picked: None,
            game,
            taken_back_at: 0,
            rematch: None,
            next: None,
            bot_failure: None,
            help: HintConsent::default(),
        };
        session.set_board()?;
        session.apply(rest)?;
        Ok(session)
    }

    /// Applies the next step of the log: the entries that one action added.
    pub fn apply(&mut self, step: &[Entry]) -> Result<(), CorruptLogError> {
        let plies = self.plies();
        for entry in step {
            match entry {
                Entry::Opened(_) => return Err(CorruptLogError::OpenedTwice),
                Entry::Joined(occupant) => self.guest = Some(occupant.clone()),
                Entry::HandPicked(hand) => {
                    self.picked = Some(*hand);
                    self.set_board()?;
                }
                Entry::Played(event) => self.game.apply(event)?,
                Entry::RematchAsked(seat) => self.rematch = Some(*seat),
                Entry::RematchDeclined => self.rematch = None,
                Entry::Continued(next) => (self.rematch, self.next) = (None, Some(next.clone())),
                Entry::BotFailed(failure) => self.bot_failure = Some(*failure),
                Entry::BotRecalled => self.bot_failure = None,
                Entry::HelpAsked(seat) => self.help = HintConsent::AskedBy(*seat),
                Entry::HelpAgreed => self.help = HintConsent::Given,
                Entry::HelpRefused => self.help = HintConsent::Refused(self.plies()),
            }
        }
        if self.plies() > plies {
            self.expire_hint_request();
        }
        if self.plies() < plies {
            self.taken_back_at = self.seq;
        }
        if self.plies() < plies || self.game.outcome().is_some() {
            self.bot_failure = None;
        }
        self.seq += 1;
        Ok(())
    }

    /// Times and odds belong to the players, so they are set again once it is known who is White.
    fn set_board(&mut self) -> Result<(), CorruptLogError> {
        if let Some((odds, giver)) = self.setup.bot.as_ref().and_then(|bot| bot.odds.zip(self.color_of(Seat::Guest))) {
            let start = self.game.start().giving_odds(giver, odds.into()).ok_or(CorruptLogError::NoPieceForOdds)?;
            self.game = Game::for_replay(start);
        }
        if let Some(clocks) = self.setup.clocks {
            let white = self.seat_of(Color::White).unwrap_or(Seat::Host);
            let control = |stored: StoredControl| TimeControl::new(stored.initial(), stored.increment());
            self.game =
                Game::for_replay(*self.game.start()).with_clocks(control(clocks[white])?, control(clocks[!white])?);
        }
        Ok(())
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn plies(&self) -> usize {
        self.game.plies().len()
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn finished_game(&self) -> Option<&Game> {
        self.game.outcome().map(|_| &self.game)
    }

    /// While the game is being played: the positions that its moves have reached, the latest first.
    pub fn positions_in_play(&self) -> impl Iterator<Item = Position> {
        let plies = if self.is_in_play() { self.game.plies() } else { &[] };
        plies.iter().rev().map(|ply| ply.after())
    }

    /// Who won by the other's resignation, flag or absence.
    pub fn winner_by_forfeit(&self) -> Option<Color> {
        self.game.outcome().filter(|outcome| outcome.by().is_some())?.winner()
    }

    /// When the flag of the side to move falls, if its clock is running.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.game.deadline().map(Timestamp::from_unix_time)
    }

    /// When some node must look at the game unasked: to call a flag, or to see that a bot is thinking.
    pub fn wake_time(&self, now: Timestamp) -> Option<Timestamp> {
        self.takeover_time(now).or(self.deadline())
    }

    /// When, after this step, some node must look at the game unasked: to call a flag, or to see that a bot is thinking.
    pub fn wake_time_after(&self, step: &[Entry], now: Timestamp) -> Result<Option<Timestamp>, CorruptLogError> {
        if self.has_bot() {
            let mut after = self.clone();
            after.apply(step)?;
            return Ok(after.takeover_time(now).or(after.deadline()));
        }
        let events = step.iter().filter_map(|entry| if let Entry::Played(event) = entry { Some(event) } else { None });
        Ok(self.game.deadline_after(events)?.map(Timestamp::from_unix_time))
    }

    /// The seat whose clock runs, and how long its player may be gone before the other can claim the game.
    ///
    /// That is a quarter of their initial time, since a phone drops its socket when it sleeps during a long think.
    pub fn absence_limit(&self) -> Option<(Seat, Duration)> {
        let seat = self.deadline().and(self.seat_of(self.game.position().turn()))?;
        Some((seat, (self.setup.clocks?[seat].initial() / 4).clamp(MIN_ABANDONMENT_TIMEOUT, MAX_ABANDONMENT_TIMEOUT)))
    }

    /// Whether the passing of time can still matter at this table.
    pub fn is_timed(&self) -> bool {
        self.setup.clocks.is_some() && self.is_in_play()
    }

    pub fn seat_for(&self, token: &str) -> Option<Seat> {
        let hashed = SecretHash::from_secret(token);
        Seat::BOTH.into_iter().find(|&seat| self.occupant(seat).is_some_and(|occupant| occupant.token == hashed))
    }

    fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        match seat {
            Seat::Host => Some(&self.setup.host),
            Seat::Guest => self.guest.as_ref(),
        }
    }

    /// `None` while the pawns are still hidden.
    fn seat_of(&self, color: Color) -> Option<Seat> {
        let host_is = match self.setup.colors {
            Colors::HostIs(color) => color,
            Colors::Hidden { white_in, .. } if (self.picked? == white_in) == (self.picker() == Seat::Host) => {
                Color::White
            }
            Colors::Hidden { .. } => Color::Black,
        };
        Some(if host_is == color { Seat::Host } else { Seat::Guest })
    }

    /// Who picks one of the hidden pawns.
    fn picker(&self) -> Seat {
        if self.has_bot() { Seat::Host } else { Seat::Guest }
    }

    fn color_of(&self, seat: Seat) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seat_of(color) == Some(seat))
    }

    fn has_started(&self) -> bool {
        self.guest.is_some() && self.color_of(Seat::Host).is_some()
    }

    fn is_in_play(&self) -> bool {
        self.has_started() && self.game.outcome().is_none()
    }

    /// A seat's half points in the series, with this game's if it is over.
    fn half_points(&self, seat: Seat) -> u32 {
        let earned = match self.game.outcome().map(|outcome| outcome.winner()) {
            _ if self.game.result() == "*" => 0,
            Some(Some(winner)) => 2 * u32::from(self.color_of(seat) == Some(winner)),
            _ => 1,
        };
        self.setup.series.half_points[seat] + earned
    }
}
