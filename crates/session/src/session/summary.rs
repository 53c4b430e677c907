//! A session's summary, and the steps with which it is stored.

use touchmove_protocol::{BySeat, Seat};

use super::{GameSession, view};
use crate::{bot::BotSeat, entry::Entry, error::CorruptLogError, summary::Summary};

impl GameSession {
    pub fn summary(&self) -> Summary {
        let (seats, game) = (self.seated.seats(), self.seated.game());
        Summary {
            seq: self.seq,
            players: BySeat::from_fn(|seat| self.player_in(seat).cloned()),
            names: BySeat::from_fn(|seat| self.occupant(seat)?.name),
            has_guest: seats.occupant(Seat::Guest).is_some(),
            status: view::status(&self.seated),
            result: game.result().into(),
            colors: BySeat::from_fn(|seat| seats.color_of(seat).map(Into::into)),
            waits_for: self.waits_for(),
            has_bot: self.has_bot(),
            bot_level: self.bot.as_ref().and_then(BotSeat::level),
            double_of: self.setup.bot.as_ref().and_then(|bot| Some(bot.double.as_ref()?.name.clone())),
            fen: game.position().fen(),
            last_move: game.plies().last().map(|ply| ply.before().uci(ply.played())),
            plies: self.plies(),
            chess960: self.setup.chess960,
            small_game: self.setup.small_game,
            time_controls: self.setup.time_controls(),
            days: self.setup.days,
            flag_time: self.seated.flag_time(),
            rated: self.shows_as_rated(),
            handicap: self.setup.handicap.clone(),
            assists: self.setup.assists,
            is_declined: self.is_declined,
            rematch_asked_by: self.rematch.asked_by,
            tuning: self.setup.tuning_after(&self.seated),
            following: self.counted_place(),
            created_at: self.setup.at,
            ended_at: self.ended_at,
            host_half_points: self.seated.has_result().then(|| self.seated.half_points(Seat::Host)),
            hold: self.hold(),
        }
    }

    /// The summary, if this game needs one.
    pub fn summary_to_store(&self) -> Option<Summary> {
        self.is_listed().then(|| self.summary())
    }

    /// The summary after this step, if it must be stored with the step.
    ///
    /// A move in a game that is played in one sitting stores none, since that would slow every move. Whoever reads the
    /// summary of an open game compares its `seq` with the log's.
    pub fn summary_after(&self, step: &[Entry]) -> Result<Option<Summary>, CorruptLogError> {
        let changes_lists = |entry: &Entry| {
            use Entry::*;
            matches!(
                entry,
                Joined(_) | Claimed { .. } | RematchAsked(_) | RematchDeclined | Continued(_) | Held(_) | Released
            )
        };
        let ends_game = |entry: &Entry| entry.event().is_some_and(|event| event.end_time().is_some());
        let is_stored = step.iter().any(|entry| changes_lists(entry) || ends_game(entry))
            || (self.is_over_days() && !self.seated.is_over());
        if !is_stored || !(self.is_listed() || step.iter().any(|entry| entry.player().is_some())) {
            return Ok(None);
        }
        let mut after = self.clone();
        after.apply(step)?;
        Ok(Some(after.summary()))
    }

    /// The seat that is to move or to pick a hand.
    pub fn waits_for(&self) -> Option<Seat> {
        let seats = self.seated.seats();
        if self.seated.has_started() || self.seated.is_over() {
            self.seated.seat_to_move().filter(|_| !self.seated.is_stopped())
        } else {
            seats.occupant(Seat::Guest).map(|_| seats.picker())
        }
    }

    /// Only a player lists games, and only a game over days has its deadline in its summary.
    fn is_listed(&self) -> bool {
        self.is_over_days() || Seat::BOTH.into_iter().any(|seat| self.player_in(seat).is_some())
    }
}
