//! A table: two seats, the choice of colours, a game of chess and its place in a series.
//!
//! Like the game inside it, a table is pure. It judges a command into log entries, and applies entries.

mod command;
mod entry;
mod opening;
mod pgn;
pub mod view;

pub use command::Command;
pub use entry::Entry;
use entry::{Colors, Opening, Person, StoredControl};
pub use opening::{first_game, person};
use touchmove_rules::{Color, Game, Position, TimeControl};

use crate::{
    protocol::{Hand, Seat},
    secret::{GameId, Hashed},
    time::{self, Millis},
};

/// Why a stored log does not replay.
pub type Damage = Box<dyn std::error::Error + Send + Sync>;

#[derive(Debug)]
pub struct Table {
    id: GameId,
    /// The number of steps applied, which is also the sequence number of the next.
    seq: u32,
    opening: Opening,
    guest: Option<Person>,
    picked: Option<Hand>,
    game: Game,
    /// The step at which a move was last taken back, or 0.
    taken_back_at: u32,
    rematch: Option<Seat>,
    next: Option<GameId>,
}

impl Table {
    /// The table after every step of a stored log.
    pub fn replay(id: GameId, log: &[String]) -> Result<Table, Damage> {
        let mut steps = log.iter().map(|step| Entry::decode(step));
        let mut table = Table::open(id, &steps.next().ok_or("the log is empty")??)?;
        for step in steps {
            table.apply(&step?)?;
        }
        Ok(table)
    }

    /// When the game with this first step was created.
    pub fn opened_at(first_step: &str) -> Option<Millis> {
        match Entry::decode(first_step).ok()?.first()? {
            Entry::Opened(opening) => Some(opening.at),
            _ => None,
        }
    }

    fn open(id: GameId, first_step: &[Entry]) -> Result<Table, Damage> {
        let [Entry::Opened(opening), rest @ ..] = first_step else {
            return Err("the log does not begin with the opening of a game".into());
        };
        let start: Position = opening.fen.parse()?;
        let game = Game::for_replay(if opening.chess960 { start.into_chess960() } else { start });
        let opening = Opening::clone(opening);
        let mut table =
            Table { id, seq: 0, opening, guest: None, picked: None, game, taken_back_at: 0, rematch: None, next: None };
        table.set_clocks()?;
        table.apply(rest)?;
        Ok(table)
    }

    /// Applies the next step of the log: the entries that one action added.
    pub fn apply(&mut self, step: &[Entry]) -> Result<(), Damage> {
        let plies = self.plies();
        for entry in step {
            match entry {
                Entry::Opened(_) => return Err("the game is opened twice".into()),
                Entry::Joined(person) => self.guest = Some(person.clone()),
                Entry::HandPicked(hand) => {
                    self.picked = Some(*hand);
                    self.set_clocks()?;
                }
                Entry::Played(event) => self.game.apply(event)?,
                Entry::RematchAsked(seat) => self.rematch = Some(*seat),
                Entry::Continued(next) => (self.rematch, self.next) = (None, Some(next.clone())),
            }
        }
        if self.plies() < plies {
            self.taken_back_at = self.seq;
        }
        self.seq += 1;
        Ok(())
    }

    /// Times belong to people, so they go on the clocks again once it is known who is White.
    fn set_clocks(&mut self) -> Result<(), Damage> {
        if let Some(clocks) = self.opening.clocks {
            let white = self.seat_of(Color::White).unwrap_or(Seat::Host);
            let control = |StoredControl { initial, increment }| {
                TimeControl::new(time::duration(initial), time::duration(increment))
            };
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

    /// When the flag of the side to move falls, if its clock is running.
    pub fn deadline(&self) -> Option<Millis> {
        self.game.deadline().map(time::millis)
    }

    pub fn deadline_after(&self, step: &[Entry]) -> Result<Option<Millis>, Damage> {
        let events = step.iter().filter_map(|entry| if let Entry::Played(event) = entry { Some(event) } else { None });
        Ok(self.game.deadline_after(events)?.map(time::millis))
    }

    /// The seat whose clock runs, and how long its player may be gone before the other can claim the game.
    ///
    /// That is a quarter of their initial time, since a phone drops its socket when it sleeps during a long think.
    pub fn thinker(&self) -> Option<(Seat, Millis)> {
        let seat = self.deadline().and(self.seat_of(self.game.position().turn()))?;
        Some((seat, (self.opening.clocks?[seat].initial / 4).clamp(30_000, 15 * 60_000)))
    }

    /// Whether the passing of time can still matter at this table.
    pub fn is_timed(&self) -> bool {
        self.opening.clocks.is_some() && self.is_in_play()
    }

    pub fn seat_for(&self, token: &str) -> Option<Seat> {
        let hashed = Hashed::of(token);
        Seat::BOTH.into_iter().find(|&seat| self.person(seat).is_some_and(|person| person.token == hashed))
    }

    fn person(&self, seat: Seat) -> Option<&Person> {
        match seat {
            Seat::Host => Some(&self.opening.host),
            Seat::Guest => self.guest.as_ref(),
        }
    }

    /// `None` while the pawns are still hidden.
    fn seat_of(&self, color: Color) -> Option<Seat> {
        let host_is = match self.opening.colors {
            Colors::HostIs(color) => color,
            Colors::Hidden { white_in, .. } if self.picked? == white_in => Color::Black,
            Colors::Hidden { .. } => Color::White,
        };
        Some(if host_is == color { Seat::Host } else { Seat::Guest })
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
        self.opening.series.half_points[seat] + earned
    }
}
