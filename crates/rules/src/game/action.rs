//! What a player may do, and the ruling on it.

use std::time::Duration;

use super::{Ending, Event, Game, GamePosition, Millis, Outcome, event::EventKind, to_millis};
use crate::{
    arbiter::{Reason, Refusal},
    board::Color,
    position::Move,
};

/// Something that a player does. Moves are text, read by [`Position::read_move`](crate::Position::read_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<'a> {
    /// Makes a move. It declines the opponent's draw offer, and any takeback request lapses.
    Move(&'a str),
    /// Makes a move and offers a draw. The offer stands until the opponent accepts, declines or moves, or the move is
    /// taken back. Each player may offer once in ten moves.
    MoveAndOfferDraw(&'a str),
    /// Accepts the opponent's offer, once both have moved.
    AcceptDraw,
    /// Declines the opponent's offer.
    DeclineDraw,
    /// Claims a draw on one's own turn: in the position on the board, or in the one after an intended move.
    /// A wrong claim costs nothing and plays no move, which is kinder than Article 9.5.
    ClaimDraw(Option<&'a str>),
    /// Gives up the game.
    Resign,
    /// Calls the game off, before both have moved.
    Abort,
    /// Asks to take back one's last move, with the opponent's reply if there has been one.
    RequestTakeback,
    /// Grants the opponent's request. The clocks go back too.
    AcceptTakeback,
    /// Refuses the opponent's request.
    DeclineTakeback,
    /// Asks to stop the clocks, or agrees to it if the opponent has asked. The opponent's move declines.
    Pause,
    /// Asks to start the clocks again, or agrees to it if the opponent has asked.
    Resume,
    /// Refuses the opponent's request to pause or resume, or withdraws one's own.
    DeclinePause,
    /// Ends the game against an opponent who has left. The caller must check that they have.
    ClaimAbandoned,
}

/// Whether a move comes with a draw offer.
#[derive(PartialEq)]
enum DrawOffer {
    Yes,
    No,
}

impl Action<'_> {
    /// Only actions that leave the board unchanged are allowed in a pause.
    fn is_allowed_in_pause(self) -> bool {
        use Action::*;
        matches!(self, AcceptDraw | DeclineDraw | Resign | DeclineTakeback | Pause | Resume | DeclinePause)
    }
}

impl<P: GamePosition> Game<P> {
    /// Rules on an action without changing the game: the events that follow from it, or why it is refused.
    ///
    /// It is always fast, because a win by forfeit gets only the quick test. See [`Event::winner_by_forfeit`] for the
    /// full one.
    ///
    /// ```
    /// use std::time::Duration;
    /// use touchmove_rules::{Action, Code, Color, Game};
    ///
    /// let mut game = Game::default();
    /// let refusal = game.judge(Color::Black, Action::Move("e5"), Duration::ZERO).unwrap_err();
    /// assert_eq!(refusal.code(), Code::NotYourTurn);
    ///
    /// for event in game.judge(Color::White, Action::Resign, Duration::ZERO)? {
    ///     // A server would store the event here.
    ///     game.apply(&event)?;
    /// }
    /// assert_eq!(game.result(), "0-1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(&self, by: Color, action: Action<'_>, now: Duration) -> Result<Vec<Event>, Refusal> {
        self.judge_with_lag(by, action, now, Duration::ZERO)
    }

    /// Like [`Game::judge`], for a player whose connection takes `lag` for the round trip.
    ///
    /// A move has its lag refunded from an allowance that gains g with each move, starts at 3g and stops at
    /// 7g. In seconds, g is 0.15 + 0.004 × (initial + 40 × increment), and at most 1.
    pub fn judge_with_lag(
        &self,
        by: Color,
        action: Action<'_>,
        now: Duration,
        lag: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        require(self.outcome.is_none() && !self.has_ending_due(now), Reason::GameOver)?;
        require(!self.is_suspended, Reason::Paused)?;
        require(!self.is_paused || action.is_allowed_in_pause(), Reason::Paused)?;
        let (at, lag) = (to_millis(now), to_millis(lag));
        let end = |ending| EventKind::ended(Outcome::without_winner(ending, Some(by)), at);
        let kinds = match action {
            Action::Move(text) => self.judge_move(by, text, DrawOffer::No, at, lag)?,
            Action::MoveAndOfferDraw(text) => self.judge_move(by, text, DrawOffer::Yes, at, lag)?,
            Action::ClaimDraw(intended) => self.judge_claim(by, intended, at, lag)?,
            Action::AcceptDraw => {
                require(self.draw_offer == Some(!by), Reason::NoDrawOffer)?;
                require(self.both_have_moved(), Reason::AgreementTooEarly)?;
                vec![end(Ending::Agreement)]
            }
            Action::DeclineDraw => {
                require(self.draw_offer == Some(!by), Reason::NoDrawOffer)?;
                vec![EventKind::DrawDeclined]
            }
            Action::Resign => vec![EventKind::ended(self.forfeit(by, Ending::Resignation), at)],
            Action::Abort => {
                require(!self.both_have_moved(), Reason::TooLateToAbort)?;
                vec![end(Ending::Aborted)]
            }
            Action::RequestTakeback => {
                require(self.history.last_ply_of(by).is_some(), Reason::NothingToTakeBack)?;
                let may_ask = self.takeback_request.is_none() && !self.has_asked_takeback[by];
                require(may_ask, Reason::TakebackAlreadyAsked)?;
                vec![EventKind::TakebackRequested { by }]
            }
            Action::AcceptTakeback => {
                let undone = self.history.last_ply_of(!by).filter(|_| self.takeback_request == Some(!by));
                vec![EventKind::TakenBack { to_ply: undone.ok_or(Refusal::new(Reason::NoTakebackRequest))?, at }]
            }
            Action::DeclineTakeback => {
                require(self.takeback_request == Some(!by), Reason::NoTakebackRequest)?;
                vec![EventKind::TakebackDeclined]
            }
            Action::Pause | Action::Resume => self.judge_pause(by, action == Action::Pause, at)?,
            Action::DeclinePause => self.pause_request.map(|_| EventKind::PauseDeclined).into_iter().collect(),
            Action::ClaimAbandoned => vec![EventKind::ended(self.forfeit(!by, Ending::Abandonment), at)],
        };
        Ok(kinds.into_iter().map(Event).collect())
    }

    /// The ending that is due at `now` without any action: a fallen flag, or a first position that is already final.
    pub fn observe(&self, now: Duration) -> Option<Event> {
        if self.outcome.is_some() || !self.has_ending_due(now) {
            return None;
        }
        let kind = match self.deadline_millis() {
            Some(fell_at) => EventKind::ended(self.forfeit(self.position().turn(), Ending::Timeout), fell_at),
            None => EventKind::ended(self.history.first_outcome()?, to_millis(now)),
        };
        Some(Event(kind))
    }

    pub(super) fn has_ending_due(&self, now: Duration) -> bool {
        self.history.first_outcome().is_some()
            || self.deadline_millis().is_some_and(|deadline| deadline <= to_millis(now))
    }

    /// An event that takes the time between `from` and `until` off nobody's clock, such as for a server's downtime.
    ///
    /// Returns `None` if no clock is running, the flag fell before `from`, or the turn began after `until`. So the same
    /// interruption is never returned again once it has been applied.
    pub fn interruption(&self, from: Duration, until: Duration) -> Option<Event> {
        let (from, until) = (to_millis(from), to_millis(until));
        let began = self.clock.as_ref()?.running_since()?;
        (began < until && from < self.deadline_millis()?).then_some(Event(EventKind::Interrupted { from, until }))
    }

    fn judge_move(
        &self,
        by: Color,
        text: &str,
        offer: DrawOffer,
        at: Millis,
        lag: Millis,
    ) -> Result<Vec<EventKind>, Refusal> {
        require(by == self.position().turn(), Reason::NotYourTurn)?;
        let legal = self.board().read_move(text)?;
        let mut kinds = vec![self.moved(legal, at, lag)];
        if let Some(outcome) = self.history.outcome_after(legal) {
            kinds.push(EventKind::ended(outcome, at));
        } else if offer == DrawOffer::Yes {
            let moves = self.moves_until_draw_offer(by);
            require(moves == 0, Reason::DrawOfferTooSoon { moves })?;
            kinds.push(EventKind::DrawOffered { by });
        }
        Ok(kinds)
    }

    fn judge_claim(
        &self,
        by: Color,
        intended: Option<&str>,
        at: Millis,
        lag: Millis,
    ) -> Result<Vec<EventKind>, Refusal> {
        require(by == self.position().turn(), Reason::NotYourTurn)?;
        let intended = intended.map(|text| self.board().read_move(text)).transpose()?;
        let drawn =
            |claims: Vec<super::Claim>| claims.first().map(|claim| Outcome::without_winner(claim.ending(), Some(by)));
        let counters = intended.map_or_else(|| self.history.counters(), |legal| self.history.counters_after(legal));
        if let (Some(legal), Some(claimed)) = (intended, drawn(counters.claims())) {
            // Checkmate, or any other automatic ending after the move, takes precedence over the claim.
            let outcome = self.history.outcome_after(legal).unwrap_or(claimed);
            return Ok(vec![self.moved(legal, at, lag), EventKind::ended(outcome, at)]);
        }
        let wrong = Reason::WrongClaim { occurrences: counters.occurrences, quiet_moves: counters.quiet_plies / 2 };
        Ok(vec![EventKind::ended(drawn(self.claims()).ok_or(Refusal::new(wrong))?, at)])
    }

    /// A request for the current state, or a repeated request, produces no event.
    fn judge_pause(&self, by: Color, wants_pause: bool, at: Millis) -> Result<Vec<EventKind>, Refusal> {
        require(self.clock.is_some() && self.both_have_moved(), Reason::NoClockRunning)?;
        if wants_pause == self.is_paused || self.pause_request == Some(by) {
            return Ok(Vec::new());
        }
        if self.pause_request.is_some() {
            return Ok(vec![if wants_pause { EventKind::Paused { at } } else { EventKind::Resumed { at } }]);
        }
        require(self.is_paused || !self.has_asked_pause[by], Reason::PauseAlreadyAsked)?;
        Ok(vec![EventKind::PauseRequested { by }])
    }

    fn moved(&self, legal: Move, at: Millis, lag: Millis) -> EventKind {
        let uci = self.board().uci(legal);
        let Some(clock) = &self.clock else { return EventKind::Moved { uci, at, left: None, lag: 0, refund: 0 } };
        let (left, refund) = clock.after_move(self.position().turn(), at, lag);
        EventKind::Moved { uci, at, left: Some(left), lag, refund }
    }

    /// In chess, resigning or running out of time loses only if the opponent could still mate (Articles 5.1.2 and 6.9).
    fn forfeit(&self, loser: Color, ending: Ending) -> Outcome {
        let obstacle = self.board().chess().and_then(|position| position.obstacle_to_mate(!loser));
        Outcome { ending, winner: obstacle.is_none().then_some(!loser), by: Some(loser), obstacle }
    }
}

fn require(condition: bool, otherwise: Reason) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::new(otherwise)) }
}
