//! Alerts that the passing of time sets off: a clock runs low, or an opponent has been away for a while.

use std::time::{Duration, Instant};

use touchmove_protocol::{BySeat, Seat};
use touchmove_rules::ByColor;

use crate::terminal::{
    describe,
    game::{Game, Phase},
    message::Message,
};

/// An absence is reported only after this long, so that a reload of the page goes unmentioned.
const ABSENCE_DELAY: Duration = Duration::from_secs(2);

/// Who is away, and which alerts have been given in this game.
#[derive(Default)]
pub struct Alerts {
    away_since: BySeat<Option<Instant>>,
    /// When the game may be claimed from an opponent who has left.
    claim_at: Option<Instant>,
    announced_absence: bool,
    announced_claim: bool,
    announced_low_time: ByColor<bool>,
}

impl Alerts {
    /// Records which seats the server says are connected, and how long it is until the game may be claimed.
    pub fn set_presence(&mut self, here: &BySeat<bool>, claim_in: Option<Duration>) {
        let now = Instant::now();
        for seat in Seat::BOTH {
            self.away_since[seat] = if here[seat] { None } else { self.away_since[seat].or(Some(now)) };
        }
        self.claim_at = claim_in.map(|wait| now + wait);
    }

    #[cfg(test)]
    pub fn set_away_for_long(&mut self, seat: Seat) {
        self.away_since[seat] = Some(Instant::now() - ABSENCE_DELAY);
    }

    /// Forgets who is away, since that cannot be known during an outage.
    pub fn clear_presence(&mut self) {
        self.away_since = BySeat::default();
        self.claim_at = None;
        self.announced_absence = false;
    }

    /// Whether another player's seat is disconnected from a game in progress. Over days, nobody is away.
    pub fn is_away(&self, game: &Game, seat: Seat) -> bool {
        let is_expected = matches!(game.phase(), Phase::Picking | Phase::Ongoing) && game.details.days.is_none();
        let has_been_gone = self.away_since[seat].is_some_and(|since| since.elapsed() >= ABSENCE_DELAY);
        is_expected && has_been_gone && !game.seats.contains(&seat)
    }

    pub fn may_claim_game(&self, game: &Game) -> bool {
        game.waits_for_opponent() && self.claim_at.is_some_and(|at| at <= Instant::now())
    }

    /// What to say while the game waits for an opponent who is away.
    pub fn absence_line(&self, game: &Game) -> Option<String> {
        let opponent = !game.you()?;
        if !self.is_away(game, opponent) || !game.waits_for_opponent() {
            return None;
        }
        let who = describe::name_by_seat(game, opponent);
        Some(match self.claim_at {
            None => format!("{who} is not connected. The game waits for them."),
            Some(_) if self.may_claim_game(game) => format!("{who} has left. Type claim to end the game, or wait."),
            Some(at) => {
                let seconds = at.saturating_duration_since(Instant::now()).as_secs() + 1;
                let wait = describe::clock_face(Duration::from_secs(seconds));
                format!("{who} is not connected. You can claim the game in {}.", wait.trim_end_matches(".0"))
            }
        })
    }

    /// Returns the alerts that have become due since the last call.
    pub fn poll(&mut self, game: &Game) -> Vec<Message> {
        if game.phase() == Phase::Waiting {
            // The guest's absence counts only from the moment of joining.
            self.away_since.guest = self.away_since.guest.map(|_| Instant::now());
        }
        [self.absence_alert(game), self.claim_alert(game), self.low_time_alert(game)].into_iter().flatten().collect()
    }

    fn absence_alert(&mut self, game: &Game) -> Option<Message> {
        let opponent = !game.you()?;
        let (was_away, is_away) = (self.announced_absence, self.is_away(game, opponent));
        self.announced_absence = is_away;
        let who = describe::name_by_seat(game, opponent);
        if is_away && !was_away {
            Some(Message::status(format!("{who} is not connected.")))
        } else if was_away && self.away_since[opponent].is_none() {
            Some(Message::notice(format!("{who} is back.")))
        } else {
            None
        }
    }

    fn claim_alert(&mut self, game: &Game) -> Option<Message> {
        let (could_claim, may_claim) = (self.announced_claim, self.may_claim_game(game));
        self.announced_claim = may_claim;
        if may_claim && !could_claim { self.absence_line(game).map(Message::status) } else { None }
    }

    fn low_time_alert(&mut self, game: &Game) -> Option<Message> {
        let color = game.running_clock()?;
        if game.my_seat(color).is_none() || !game.is_low_on_time(color) || self.announced_low_time[color] {
            return None;
        }
        self.announced_low_time[color] = true;
        Some(Message::status(format!("Time is running low. {}", describe::time_line(game, color)?)))
    }
}
