//! What changes with time alone: a clock runs low, or an opponent has been away for a while.

use std::time::{Duration, Instant};

use touchmove_rules::Color;

use super::Controller;
use crate::terminal::{
    client::wire::{BySeat, Presence, Seat},
    describe::{Message, clock_face},
    game::Phase,
};

/// Long enough for a reload of the page to pass unremarked.
const ABSENCE_DELAY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Alerts {
    away_since: BySeat<Option<Instant>>,
    claim_at: Option<Instant>,
    announced_absence: bool,
    announced_claim: bool,
    announced_low_time: [bool; 2],
}

impl Alerts {
    pub fn note(&mut self, presence: &Presence) {
        let now = Instant::now();
        for seat in Seat::BOTH {
            self.away_since[seat] = (!presence.here[seat]).then(|| self.away_since[seat].unwrap_or(now));
        }
        self.claim_at = presence.claim_in_ms.map(|wait| now + Duration::from_millis(wait.into()));
    }

    pub fn forget_presence(&mut self) {
        (self.away_since, self.claim_at, self.announced_absence) = Default::default();
    }
}

impl Controller {
    pub fn is_away(&self, seat: Seat) -> bool {
        let is_expected = matches!(self.game.phase(), Phase::Picking | Phase::Ongoing);
        let has_been_gone = self.alerts.away_since[seat].is_some_and(|since| since.elapsed() >= ABSENCE_DELAY);
        is_expected && has_been_gone && !self.game.seats.contains(&seat)
    }

    pub fn may_claim_game(&self) -> bool {
        self.waits_for_opponent() && self.alerts.claim_at.is_some_and(|at| at <= Instant::now())
    }

    /// If the game waits for an opponent who is not there.
    pub fn absence_line(&self) -> Option<String> {
        let opponent = !self.game.you()?;
        let who = self.game.other(opponent);
        (self.is_away(opponent) && self.waits_for_opponent()).then(|| match self.alerts.claim_at {
            None => format!("{who} is not connected. The game waits for them."),
            Some(_) if self.may_claim_game() => format!("{who} has left. Type claim to end the game, or wait."),
            Some(at) => {
                let wait = Duration::from_secs(at.saturating_duration_since(Instant::now()).as_secs() + 1);
                format!(
                    "{who} is not connected. You can claim the game in {}.",
                    clock_face(wait).trim_end_matches(".0")
                )
            }
        })
    }

    pub(super) fn check_alerts(&mut self) {
        if self.game.phase() == Phase::Waiting {
            // The guest's absence counts from when there is one.
            self.alerts.away_since.guest = self.alerts.away_since.guest.map(|_| Instant::now());
        }
        if let Some(opponent) = self.game.you().map(|you| !you) {
            let (is_away, who) = (self.is_away(opponent), self.game.other(opponent));
            if is_away && !self.alerts.announced_absence {
                self.messages.push(Message::standing(format!("{who} is not connected.")));
            } else if self.alerts.announced_absence && self.alerts.away_since[opponent].is_none() {
                self.notify(format!("{who} is back."));
            }
            self.alerts.announced_absence = is_away;
        }
        let may_claim = self.may_claim_game();
        if may_claim && !self.alerts.announced_claim {
            self.messages.extend(self.absence_line().map(Message::standing));
        }
        self.alerts.announced_claim = may_claim;
        if let Some(color) = self.game.running_clock().filter(|&color| self.needs_low_time_alert(color)) {
            self.alerts.announced_low_time[color as usize] = true;
            let warning = self.game.time_line(color).map(|time| format!("Time is running low. {time}"));
            self.messages.extend(warning.map(Message::standing));
        }
    }

    fn needs_low_time_alert(&self, color: Color) -> bool {
        let is_mine = self.game.my_seat(color).is_some();
        is_mine && self.game.is_low_on_time(color) && !self.alerts.announced_low_time[color as usize]
    }
}
