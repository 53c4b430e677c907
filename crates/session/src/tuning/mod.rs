//! Odds that tune themselves: a pair's place on the ladder of handicaps, and how each result moves it.

mod ladder;
#[cfg(test)]
mod tests;

use ladder::LAST_STEP;
use serde::{Deserialize, Serialize};
use touchmove_protocol::Handicap;

/// How many steps a pair's first win moves the odds, then its second, and so on. The last holds from then on.
const STRIDES: [i32; 5] = [5, 4, 3, 2, 1];
/// From this win in a row, the odds are probably far out, as when a child has improved.
const LONG_RUN: i32 = 4;
const MIN_STRIDE_IN_LONG_RUN: i32 = 2;

/// A pair's place on the ladder, from the host's side. This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// Above zero the host gives odds, and below it the guest does.
    step: i32,
    /// The games that either has won, counted only until the stride stops shrinking.
    decided: usize,
    /// The host's wins in a row, or below zero the guest's, counted up to a long run.
    run: i32,
}

impl Tuning {
    /// The place that is nearest in material to a handicap that the players chose themselves.
    pub fn starting_at(handicap: &Handicap) -> Tuning {
        Tuning { step: ladder::nearest_step(handicap), ..Tuning::default() }
    }

    /// The place after a game in which the host scored 0, 1 or 2 half points. A draw changes nothing.
    pub fn after(self, host_half_points: u32) -> Tuning {
        match host_half_points {
            0 => self.mirrored().after_host_wins().mirrored(),
            1 => self,
            _ => self.after_host_wins(),
        }
    }

    /// The same place, for a game in which the two have changed seats.
    pub fn mirrored(self) -> Tuning {
        Tuning { step: self.step.saturating_neg(), run: self.run.saturating_neg(), ..self }
    }

    pub fn handicap(self) -> Handicap {
        ladder::handicap(self.step)
    }

    fn after_host_wins(self) -> Tuning {
        let last = STRIDES.len() - 1;
        let (decided, run) = (self.decided.min(last), self.run.clamp(0, LONG_RUN - 1) + 1);
        let stride = STRIDES[decided].max(if run == LONG_RUN { MIN_STRIDE_IN_LONG_RUN } else { 1 });
        let step = self.step.saturating_add(stride).clamp(-LAST_STEP, LAST_STEP);
        Tuning { step, decided: (decided + 1).min(last), run }
    }
}
