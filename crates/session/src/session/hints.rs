//! Whether a player may have help: always against a bot, and against a person only while both agree.

use touchmove_protocol::Seat;
use touchmove_rules::{Game, Position};

use super::GameSession;
use crate::{entry::Entry, error::CommandError};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum HintConsent {
    #[default]
    Unasked,
    AskedBy(Seat),
    Given,
    /// With the plies that had been played. Asking again must wait for a move, so that nobody is pestered.
    Refused(usize),
}

impl GameSession {
    pub fn are_hints_allowed(&self) -> bool {
        self.has_bot() || self.help == HintConsent::Given
    }

    pub(super) fn help_request(&self) -> Option<Seat> {
        if let HintConsent::AskedBy(seat) = self.help { self.is_in_play().then_some(seat) } else { None }
    }

    /// Where the game began, while it is being played.
    pub fn first_position_in_play(&self) -> Option<Position> {
        self.is_in_play().then(|| *self.game.start())
    }

    /// The game, if this seat is to move in it and may be helped.
    pub fn game_for_hints(&self, seat: Seat) -> Option<Game> {
        let is_its_turn = self.seat_of(self.game.position().turn()) == Some(seat);
        (self.are_hints_allowed() && self.is_in_play() && is_its_turn).then(|| self.game.clone())
    }

    pub(super) fn judge_hints(&self, seat: Seat, is_wanted: bool) -> Result<Vec<Entry>, CommandError> {
        Ok(match (self.help, is_wanted) {
            _ if self.game.outcome().is_some() => return Err(CommandError::GameOver),
            _ if !self.has_started() => return Err(CommandError::NotStarted),
            _ if self.has_bot() => Vec::new(),
            (HintConsent::Refused(plies), true) if plies == self.plies() => {
                return Err(CommandError::HintsAlreadyRefused);
            }
            (HintConsent::Unasked | HintConsent::Refused(_), true) => vec![Entry::HelpAsked(seat)],
            (HintConsent::AskedBy(asker), true) if asker != seat => vec![Entry::HelpAgreed],
            (HintConsent::AskedBy(_) | HintConsent::Given, false) => vec![Entry::HelpRefused],
            _ => Vec::new(),
        })
    }

    /// A player who moves instead of answering has refused.
    pub(super) fn expire_hint_request(&mut self) {
        if self.help_request().is_some_and(|asker| self.seat_of(self.game.position().turn()) == Some(asker)) {
            self.help = HintConsent::Refused(self.plies());
        }
    }
}
