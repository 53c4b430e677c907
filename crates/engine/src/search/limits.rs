//! The limits of a search, and its time management.

use std::time::Duration;

use touchmove_rules::Move;

use crate::types::value::Value;

/// A search ends at the first limit that it reaches. With none, it goes on until it is stopped.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// In plies.
    pub depth: Option<i32>,
    /// Of all threads together.
    pub nodes: Option<u64>,
    /// Stop once a mate in at most this many moves is found.
    pub mate: Option<i32>,
    /// The time to use, overhead included.
    pub move_time: Option<Duration>,
    /// The clock to take a share of.
    pub clock: Option<Clock>,
    /// The delay between choosing a move and the clock being stopped.
    pub overhead: Duration,
    /// The root moves to search, as in UCI's `searchmoves`. Empty means all.
    pub moves: Vec<Move>,
    /// Added to these root moves' values when they are compared. Root bonuses do not apply to mate scores,
    /// and in the endgame tables they only break ties.
    pub root_bonuses: Vec<(Move, Value)>,
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub left: Duration,
    pub increment: Duration,
    pub moves_to_go: Option<u32>,
}

/// Lets another thread stop a search, which polls it thousands of times a second. A closure serves as `should_stop`.
pub trait SearchControl: Sync {
    fn should_stop(&self) -> bool;

    /// While this is true, the opponent's clock is running, so time limits do not apply.
    fn is_pondering(&self) -> bool {
        false
    }
}

impl<F: Fn() -> bool + Sync> SearchControl for F {
    fn should_stop(&self) -> bool {
        self()
    }
}

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub struct TimeBudget {
    /// The time for a move of ordinary difficulty. It is checked between iterations.
    pub soft: Option<Duration>,
    /// The time at which the search is stopped, even within an iteration.
    pub hard: Option<Duration>,
}

impl Limits {
    /// Whether any limit would end the search.
    pub fn is_bounded(&self) -> bool {
        self.depth.or(self.mate).is_some() || self.nodes.is_some() || self.move_time.is_some() || self.clock.is_some()
    }

    /// The time that these limits leave for the move.
    pub fn time_budget(&self) -> TimeBudget {
        let overhead = self.overhead;
        let fixed = self.move_time.map(|time| time.saturating_sub(overhead).max(time / 2));
        let Some(Clock { left, increment, moves_to_go }) = self.clock else {
            return TimeBudget { soft: None, hard: fixed };
        };
        let moves = moves_to_go.map_or(17, |moves| moves.clamp(1, 30));
        // Keep time for the overhead of later moves too.
        let usable = left.saturating_sub(overhead * (1 + moves / 4)).max(left / 20);
        let share = usable / moves + increment.saturating_sub(overhead).mul_f64(0.8);
        let hard = share.saturating_mul(4).min(usable.mul_f64(if moves == 1 { 0.85 } else { 0.5 }));
        let soft = share.mul_f64(0.8).min(hard);
        TimeBudget { soft: Some(soft), hard: Some(fixed.map_or(hard, |fixed| fixed.min(hard))) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_clock_is_spent_to_the_end() {
        for (left, increment) in [(1, 0), (30, 5000), (4000, 40), (7_200_000, 30_000)] {
            for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                let (left, increment) = (Duration::from_millis(left), Duration::from_millis(increment));
                let limits = Limits {
                    clock: Some(Clock { left, increment, moves_to_go }),
                    overhead: Duration::from_millis(10),
                    ..Limits::default()
                };
                let TimeBudget { soft, hard } = limits.time_budget();
                assert!(soft <= hard && hard.unwrap() < left && !soft.unwrap().is_zero(), "{limits:?}");
            }
        }
    }
}
