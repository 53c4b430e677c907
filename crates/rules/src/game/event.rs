//! What has happened in a game, and how it changes the game.

use super::{Ending, Game, Millis, Outcome};
use crate::board::Color;

/// A player may offer a draw again this many plies after their last offer.
const PLIES_BETWEEN_OFFERS: usize = 20;

/// One entry of a game's log, made by [`Game::judge`], [`Game::observe`] or [`Game::interruption`].
///
/// With the `serde` feature it can be stored, and later versions will read it. Events carry their
/// rulings, so replaying them never judges a result again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Event(pub(super) Fact);

/// The stored form. Old logs must always read: add variants and optional fields, and change nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "type", rename_all = "snake_case")
)]
pub(super) enum Fact {
    Moved { uci: String, at: Millis, left: Option<Millis> },
    DrawOffered { by: Color },
    DrawDeclined,
    TakebackRequested { by: Color },
    TakebackDeclined,
    TakenBack { to_ply: usize, at: Millis },
    Interrupted { from: Millis, until: Millis },
    Ended { ending: Ending, winner: Option<Color>, by: Option<Color>, at: Millis },
}

impl Fact {
    pub fn ended(Outcome { ending, winner, by }: Outcome, at: Millis) -> Fact {
        Fact::Ended { ending, winner, by, at }
    }
}

/// An event does not fit the game: it belongs to another, or is out of order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("An event does not fit the game at ply {ply}: {cause}")]
pub struct ReplayError {
    ply: usize,
    cause: String,
}

impl Game {
    /// Changes the game as an event says.
    ///
    /// # Errors
    /// If the game is over, or the event's move is not legal. The game is then unchanged.
    pub fn apply(&mut self, event: &Event) -> Result<(), ReplayError> {
        let ply = self.plies().len();
        if let Some(outcome) = self.outcome {
            return Err(ReplayError { ply, cause: outcome.to_string() });
        }
        match event.0 {
            Fact::Moved { ref uci, at, left } => {
                let mover = self.position().turn();
                let legal =
                    self.position().read_move(uci).map_err(|cause| ReplayError { ply, cause: cause.to_string() })?;
                self.record.push(legal, left);
                self.draw_offer.take_if(|offerer| *offerer != mover);
                self.begin_turn(at);
            }
            Fact::DrawOffered { by } => {
                self.draw_offer = Some(by);
                self.next_offer_ply[by as usize] = ply.saturating_sub(1) + PLIES_BETWEEN_OFFERS;
                if let Some(with_move) = self.record.last_mut() {
                    with_move.offered_draw = true;
                }
            }
            Fact::DrawDeclined => self.draw_offer = None,
            Fact::TakebackRequested { by } => {
                self.takeback_request = Some(by);
                self.has_asked_takeback[by as usize] = true;
            }
            Fact::TakebackDeclined => self.takeback_request = None,
            Fact::TakenBack { to_ply, at } => {
                self.record.truncate(to_ply);
                self.begin_turn(at);
            }
            Fact::Interrupted { from, until } => {
                let turn = self.position().turn();
                if let Some(clock) = self.clock.as_mut().filter(|clock| clock.running_since().is_some()) {
                    clock.stop(from);
                    clock.start(turn, until);
                }
            }
            Fact::Ended { ending, winner, by, at } => {
                self.outcome = Some(Outcome { ending, winner, by });
                (self.draw_offer, self.takeback_request) = (None, None);
                if let Some(clock) = &mut self.clock {
                    clock.stop(at);
                }
            }
        }
        Ok(())
    }

    /// After a move or a takeback: each clock shows what it did after that side's last move.
    fn begin_turn(&mut self, at: Millis) {
        self.takeback_request = None;
        self.has_asked_takeback = [false; 2];
        let (turn, clocks_run) = (self.position().turn(), self.both_have_moved());
        let Some(clock) = &mut self.clock else { return };
        clock.stop(at);
        for color in Color::ALL {
            clock.set(color, self.record.last_time_of(color));
        }
        if clocks_run {
            clock.start(turn, at);
        }
    }
}
