//! Which help each seat has: hints, warnings and free takebacks.

use touchmove_protocol::{Seat, SeatAssists};
use touchmove_rules::{Color, Game};

use super::GameSession;
use crate::{entry::Entry, error::CommandError, hints::HintConsent};

impl GameSession {
    /// A person has all help against a bot. Between people, a seat has what it was given, and hints while both agree.
    /// In a tournament, a seat has only what it was given. A small game has no hints or warnings.
    pub fn assists(&self, seat: Seat) -> SeatAssists {
        let given = self.setup.assists.of(seat);
        if self.paired().is_some() {
            return given;
        }
        let is_agreed = self.has_help_from_bot() || self.hints == HintConsent::Given;
        SeatAssists {
            hints: given.hints || is_agreed,
            warnings: given.warnings || is_agreed,
            takebacks: given.takebacks || (self.has_bot() && seat == Seat::Host),
        }
    }

    fn has_help_from_bot(&self) -> bool {
        self.has_bot() && !self.is_small_game()
    }

    /// Whether the engine may show this colour a move.
    pub fn has_hints(&self, color: Color) -> bool {
        self.seated.seats().seat_of(color).map_or(self.has_help_from_bot(), |seat| self.assists(seat).hints)
    }

    /// Whether this colour has hints, warnings or both.
    pub(super) fn has_advice(&self, color: Color) -> bool {
        let assists = self.seated.seats().seat_of(color).map(|seat| self.assists(seat));
        assists.map_or(self.has_help_from_bot(), |assists| assists.hints || assists.warnings)
    }

    /// The game, if this seat is to move in it and may have hints or warnings.
    pub fn game_for_hints(&self, seat: Seat) -> Option<Game> {
        let may_ask = self.seated.seat_to_move() == Some(seat) && self.has_advice(self.position().turn());
        may_ask.then(|| self.seated.game().to_chess())?
    }

    pub(super) fn judge_allow_help(&self, seat: Seat) -> Result<Vec<Entry>, CommandError> {
        self.check_hints_can_change()?;
        if self.is_rated {
            Err(CommandError::NoHintsWhenRated)
        } else if self.is_small_game() {
            Err(CommandError::OnlyInChess)
        } else if self.has_bot() || self.paired().is_some() {
            Ok(Vec::new())
        } else {
            self.hints.judge_allow(seat, self.plies())
        }
    }

    pub(super) fn judge_refuse_help(&self) -> Result<Vec<Entry>, CommandError> {
        self.check_hints_can_change()?;
        Ok(self.hints.judge_refuse())
    }

    fn check_hints_can_change(&self) -> Result<(), CommandError> {
        self.check_log_has_room()?;
        if self.seated.is_over() {
            Err(CommandError::GameOver)
        } else if !self.seated.has_started() {
            Err(CommandError::NotStarted)
        } else {
            Ok(())
        }
    }
}
