//! Odds that tune themselves: a ladder of handicaps, and a pair's place on it.

use serde::{Deserialize, Serialize};
use touchmove_protocol::Handicap;

/// What the stronger side gives up at each step.
const STEPS: [&[&str]; 6] = [&[], &["pawn"], &["knight"], &["rook"], &["queen"], &["queen", "rook"]];
const LAST_STEP: i32 = STEPS.len() as i32 - 1;

/// A pair's place on the ladder, from the host's side. This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    /// Above zero the host gives odds, and below it the guest does.
    step: i32,
}

impl Tuning {
    /// The place that is nearest to a handicap that the players chose themselves.
    pub fn starting_at(handicap: &Handicap) -> Tuning {
        Tuning { step: (handicap.host.len() as i32 - handicap.guest.len() as i32).clamp(-LAST_STEP, LAST_STEP) }
    }

    /// The place after a game in which the host scored 0, 1 or 2 half points.
    pub fn after(self, host_half_points: u32) -> Tuning {
        Tuning { step: (self.step + host_half_points as i32 - 1).clamp(-LAST_STEP, LAST_STEP) }
    }

    /// The same place, for a game in which the two have changed seats.
    pub fn mirrored(self) -> Tuning {
        Tuning { step: -self.step }
    }

    pub fn handicap(self) -> Handicap {
        let pieces = |step: i32| STEPS[step.clamp(0, LAST_STEP) as usize].iter().map(|&piece| piece.into()).collect();
        Handicap { host: pieces(self.step), guest: pieces(-self.step) }
    }
}
