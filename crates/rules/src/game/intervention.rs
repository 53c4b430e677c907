//! What an arbiter may do to a game, without the players' consent.

use std::time::Duration;

use super::{Ending, Event, Game, GamePosition, Outcome, event::EventKind, to_millis};
use crate::{
    arbiter::{Reason, Refusal},
    board::Color,
};

/// Something that an arbiter does. See [`Game::judge_intervention`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intervention {
    /// Stops the clocks. Until [`Intervention::Restart`], every action is refused as in a pause. Offers and requests
    /// still stand afterwards.
    Suspend,
    /// Ends a suspension. A pause that the players have agreed goes on.
    Restart,
    /// Adds time to one side's clock, if the game has clocks. A takeback does not remove it.
    AddTime(Color, Duration),
    /// Takes back this many plies. The clocks go back too.
    TakeBack(usize),
    /// Ends the game with this winner, or else as a draw.
    Adjudicate(Option<Color>),
    /// Calls the game off with no result, however many moves have been made.
    Cancel,
}

impl<P: GamePosition> Game<P> {
    /// Rules on an intervention without changing the game. One that would change nothing has no events.
    ///
    /// ```
    /// use std::time::Duration;
    /// use touchmove_rules::{Color, Game, Intervention};
    ///
    /// let mut game = Game::default();
    /// game.play("e4")?;
    /// for event in game.judge_intervention(Intervention::Adjudicate(Some(Color::White)), Duration::ZERO)? {
    ///     game.apply(&event)?;
    /// }
    /// assert_eq!(game.result(), "1-0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over or a flag has fallen by `now`, or if there are fewer plies than are to be taken back.
    pub fn judge_intervention(&self, intervention: Intervention, now: Duration) -> Result<Vec<Event>, Refusal> {
        if self.outcome.is_some() || self.has_ending_due(now) {
            return Err(Refusal::new(Reason::GameOver));
        }
        let at = to_millis(now);
        let end = |ending, winner| Some(EventKind::ended(Outcome { ending, winner, by: None, obstacle: None }, at));
        let kind = match intervention {
            Intervention::Suspend => (!self.is_suspended).then_some(EventKind::Suspended { at }),
            Intervention::Restart => self.is_suspended.then_some(EventKind::Restarted { at }),
            Intervention::AddTime(to, time) => {
                let time = to_millis(time);
                (self.clock.is_some() && time > 0).then_some(EventKind::TimeAdded { to, time })
            }
            Intervention::TakeBack(plies) => {
                let to_ply = self.plies().len().checked_sub(plies).ok_or(Refusal::new(Reason::NothingToTakeBack))?;
                (plies > 0).then_some(EventKind::TakenBack { to_ply, at })
            }
            Intervention::Adjudicate(winner) => end(Ending::Adjudication, winner),
            Intervention::Cancel => end(Ending::Aborted, None),
        };
        Ok(kind.map(Event).into_iter().collect())
    }

    /// Whether an arbiter has stopped the game, with [`Intervention::Suspend`].
    pub fn is_suspended(&self) -> bool {
        self.is_suspended
    }
}
