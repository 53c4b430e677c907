//! The events of a game's log, and how each changes the game.

use std::time::Duration;

use super::{Ending, Game, GamePosition, Millis, Outcome};
use crate::{
    board::{ByColor, Color},
    winnable::Obstacle,
};

/// A player may offer a draw again this many plies after their last offer.
const PLIES_BETWEEN_OFFERS: usize = 20;

/// One entry of a game's log, made by [`Game::judge`], [`Game::judge_intervention`], [`Game::observe`] or
/// [`Game::interruption`].
///
/// With the `serde` feature it can be stored, and later versions will read it. Events carry their
/// rulings, so replaying them never judges a result again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Event(pub(super) EventKind);

/// The stored form of an event. Old logs must stay readable: only add variants and optional fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "type", rename_all = "snake_case")
)]
pub(super) enum EventKind {
    Moved {
        uci: String,
        at: Millis,
        left: Option<Millis>,
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_zero"))]
        lag: Millis,
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_zero"))]
        refund: Millis,
    },
    DrawOffered {
        by: Color,
    },
    DrawDeclined,
    TakebackRequested {
        by: Color,
    },
    TakebackDeclined,
    TakenBack {
        to_ply: usize,
        at: Millis,
    },
    PauseRequested {
        by: Color,
    },
    PauseDeclined,
    Paused {
        at: Millis,
    },
    Resumed {
        at: Millis,
    },
    Interrupted {
        from: Millis,
        until: Millis,
    },
    Suspended {
        at: Millis,
    },
    Restarted {
        at: Millis,
    },
    TimeAdded {
        to: Color,
        time: Millis,
    },
    Ended {
        ending: Ending,
        winner: Option<Color>,
        by: Option<Color>,
        at: Millis,
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        obstacle: Option<Obstacle>,
    },
}

#[cfg(feature = "serde")]
fn is_zero(time: &Millis) -> bool {
    *time == 0
}

impl EventKind {
    pub fn ended(Outcome { ending, winner, by, obstacle }: Outcome, at: Millis) -> EventKind {
        EventKind::Ended { ending, winner, by, at, obstacle }
    }
}

impl Event {
    /// The winner, if this ends the game by a resignation, a flag or an absence.
    ///
    /// Such an event has had only the quick test. Before storing it, run [`Position::winnability`] for that side with
    /// [`Game::RULING_NODES`], on any thread, and pass any obstacle to [`Event::draw_forfeit`]. [`Game::act`] does this
    /// itself. A small game needs no test.
    ///
    /// [`Position::winnability`]: crate::Position::winnability
    pub fn winner_by_forfeit(&self) -> Option<Color> {
        match self.0 {
            EventKind::Ended { ending, winner, .. } if ending.is_forfeit() => winner,
            _ => None,
        }
    }

    /// When the game ended, if this ends it.
    pub fn end_time(&self) -> Option<Duration> {
        if let EventKind::Ended { at, .. } = self.0 { Some(Duration::from_millis(at)) } else { None }
    }

    /// Makes a win by forfeit a draw, because the winner cannot mate. Any other event stays as it is.
    pub fn draw_forfeit(&mut self, why: Obstacle) {
        if let (Some(_), EventKind::Ended { winner, obstacle, .. }) = (self.winner_by_forfeit(), &mut self.0) {
            (*winner, *obstacle) = (None, Some(why));
        }
    }
}

/// An event does not fit the game: it belongs to another, or is out of order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    ply: usize,
    kind: ReplayErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReplayErrorKind {
    GameOver(Outcome),
    IllegalMove { uci: String },
}

impl ReplayError {
    pub(crate) fn ply(&self) -> usize {
        self.ply
    }

    pub(crate) fn kind(&self) -> &ReplayErrorKind {
        &self.kind
    }
}

impl<P: GamePosition> Game<P> {
    /// Changes the game as an event says.
    ///
    /// # Errors
    /// If the game is over, or the event's move is not legal. The game is then unchanged.
    pub fn apply(&mut self, event: &Event) -> Result<(), ReplayError> {
        let ply = self.plies().len();
        if let Some(outcome) = self.outcome {
            return Err(ReplayError { ply, kind: ReplayErrorKind::GameOver(outcome) });
        }
        match event.0 {
            EventKind::Moved { ref uci, at, left, lag, refund } => {
                let mover = self.position().turn();
                let legal = self
                    .board()
                    .subject()
                    .read_uci(uci)
                    .ok_or_else(|| ReplayError { ply, kind: ReplayErrorKind::IllegalMove { uci: uci.clone() } })?;
                let reading = self.clock.as_ref().zip(left).map(|(clock, left)| clock.reading(mover, left));
                self.history.push(legal, reading);
                self.draw_offer.take_if(|offerer| *offerer != mover);
                self.pause_request.take_if(|asker| *asker != mover);
                if let Some(clock) = &mut self.clock {
                    clock.record_lag(mover, lag, refund);
                }
                self.begin_turn(at);
            }
            EventKind::DrawOffered { by } => {
                self.draw_offer = Some(by);
                self.next_offer_ply[by] = ply.saturating_sub(1) + PLIES_BETWEEN_OFFERS;
                if let Some(with_move) = self.history.last_mut() {
                    with_move.offered_draw = true;
                }
            }
            EventKind::DrawDeclined => self.draw_offer = None,
            EventKind::TakebackRequested { by } => {
                self.takeback_request = Some(by);
                self.has_asked_takeback[by] = true;
            }
            EventKind::TakebackDeclined => self.takeback_request = None,
            EventKind::TakenBack { to_ply, at } => {
                self.history.truncate(to_ply);
                self.undo_draw_offers();
                self.begin_turn(at);
            }
            EventKind::PauseRequested { by } => {
                self.pause_request = Some(by);
                self.has_asked_pause[by] |= !self.is_paused;
            }
            EventKind::PauseDeclined => self.pause_request = None,
            EventKind::Paused { at } => {
                (self.is_paused, self.pause_request, self.takeback_request) = (true, None, None);
                self.has_asked_pause = ByColor::default();
                self.stop_clocks(at);
            }
            EventKind::Resumed { at } => {
                (self.is_paused, self.pause_request) = (false, None);
                self.start_clock(at);
            }
            EventKind::Interrupted { from, until } => {
                self.stop_clocks(from);
                self.start_clock(until);
            }
            EventKind::Suspended { at } => {
                self.is_suspended = true;
                self.stop_clocks(at);
            }
            EventKind::Restarted { at } => {
                self.is_suspended = false;
                self.start_clock(at);
            }
            EventKind::TimeAdded { to, time } => {
                if let Some(clock) = &mut self.clock {
                    clock.add(to, time);
                }
            }
            EventKind::Ended { ending, winner, by, at, obstacle } => {
                self.outcome = Some(Outcome { ending, winner, by, obstacle });
                (self.draw_offer, self.takeback_request, self.pause_request) = (None, None, None);
                (self.is_paused, self.is_suspended) = (false, false);
                self.stop_clocks(at);
            }
        }
        Ok(())
    }

    /// What [`Game::deadline`] will be once these events are applied, for storing it along with them.
    pub fn deadline_after<'a>(
        &self,
        events: impl IntoIterator<Item = &'a Event>,
    ) -> Result<Option<Duration>, ReplayError> {
        let events: Vec<&Event> = events.into_iter().collect();
        // Without a takeback, the clocks depend only on each side's last move, so two plies are enough to copy.
        let needed =
            if events.iter().any(|event| matches!(event.0, EventKind::TakenBack { .. })) { usize::MAX } else { 2 };
        let mut trial = self.with_history(self.history.tail(needed));
        events.into_iter().try_for_each(|event| trial.apply(event))?;
        Ok(trial.deadline())
    }

    /// Recomputes the draw offers after a takeback. An offer that came with an undone move no longer counts, and a
    /// standing offer always came with the last move.
    fn undo_draw_offers(&mut self) {
        self.draw_offer = None;
        self.next_offer_ply = ByColor::from_fn(|color| {
            let offer = self.plies().iter().rposition(|ply| ply.offered_draw && ply.before().turn() == color);
            offer.map_or(0, |ply| ply + PLIES_BETWEEN_OFFERS)
        });
    }

    /// Starts a turn after a move or a takeback. Each clock is set to what it showed after that side's last move.
    fn begin_turn(&mut self, at: Millis) {
        self.takeback_request = None;
        self.has_asked_takeback = ByColor::default();
        self.has_asked_pause = ByColor::default();
        self.pause_request = self.pause_request.filter(|_| self.both_have_moved());
        self.stop_clocks(at);
        if let Some(clock) = &mut self.clock {
            for color in Color::ALL {
                clock.set_back(color, self.history.last_reading_of(color));
            }
        }
        self.start_clock(at);
    }

    fn stop_clocks(&mut self, at: Millis) {
        if let Some(clock) = &mut self.clock {
            clock.stop(at);
        }
    }

    /// Starts the clock of the side to move, if it should be running.
    fn start_clock(&mut self, at: Millis) {
        self.turn_began = Some(at);
        let turn = self.position().turn();
        let should_run = self.both_have_moved() && !self.is_paused && !self.is_suspended;
        if let Some(clock) = self.clock.as_mut().filter(|_| should_run) {
            clock.start(turn, at);
        }
    }
}
