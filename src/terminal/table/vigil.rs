//! What changes with time alone: a clock runs low, or an opponent has been away for a while.

use std::time::{Duration, Instant};

use touchmove_rules::Color;

use super::Table;
use crate::terminal::{
    client::wire::{BySeat, Presence, Seat},
    game::Phase,
    words::{Remark, clock_face},
};

/// Long enough for a reload of the page to pass unremarked.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Vigil {
    away_since: BySeat<Option<Instant>>,
    claim_at: Option<Instant>,
    has_said_away: bool,
    has_said_claim: bool,
    has_said_low_time: [bool; 2],
}

impl Vigil {
    pub fn note(&mut self, presence: &Presence) {
        let now = Instant::now();
        for seat in Seat::BOTH {
            self.away_since[seat] = (!presence.here[seat]).then(|| self.away_since[seat].unwrap_or(now));
        }
        self.claim_at = presence.claim_in_ms.map(|wait| now + Duration::from_millis(wait.into()));
    }

    pub fn forget_presence(&mut self) {
        (self.away_since, self.claim_at, self.has_said_away) = Default::default();
    }
}

impl Table {
    pub fn is_away(&self, seat: Seat) -> bool {
        let is_expected = matches!(self.game.phase(), Phase::Picking | Phase::Ongoing);
        let has_been_gone = self.vigil.away_since[seat].is_some_and(|since| since.elapsed() >= GRACE);
        is_expected && has_been_gone && !self.game.seats.contains(&seat)
    }

    pub fn may_claim_game(&self) -> bool {
        self.waits_for_opponent() && self.vigil.claim_at.is_some_and(|at| at <= Instant::now())
    }

    /// If the game waits for an opponent who is not there.
    pub fn absence_line(&self) -> Option<String> {
        let opponent = !self.game.you()?;
        let who = self.game.other(opponent);
        (self.is_away(opponent) && self.waits_for_opponent()).then(|| match self.vigil.claim_at {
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

    pub(super) fn keep_vigil(&mut self) {
        if self.game.phase() == Phase::Waiting {
            // The guest's absence counts from when there is one.
            self.vigil.away_since.guest = self.vigil.away_since.guest.map(|_| Instant::now());
        }
        if let Some(opponent) = self.game.you().map(|you| !you) {
            let (is_away, who) = (self.is_away(opponent), self.game.other(opponent));
            if is_away && !self.vigil.has_said_away {
                self.remarks.push(Remark::standing(format!("{who} is not connected.")));
            } else if self.vigil.has_said_away && self.vigil.away_since[opponent].is_none() {
                self.say(format!("{who} is back."));
            }
            self.vigil.has_said_away = is_away;
        }
        let may_claim = self.may_claim_game();
        if may_claim && !self.vigil.has_said_claim {
            self.remarks.extend(self.absence_line().map(Remark::standing));
        }
        self.vigil.has_said_claim = may_claim;
        if let Some(color) = self.game.running_clock().filter(|&color| self.is_low_time_news(color)) {
            self.vigil.has_said_low_time[color as usize] = true;
            let warning = self.game.time_line(color).map(|time| format!("Time is running low. {time}"));
            self.remarks.extend(warning.map(Remark::standing));
        }
    }

    fn is_low_time_news(&self, color: Color) -> bool {
        let is_mine = self.game.my_seat(color).is_some();
        is_mine && self.game.is_short_of_time(color) && !self.vigil.has_said_low_time[color as usize]
    }
}
