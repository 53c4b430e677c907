//! When a search ends, and what else holds it back.

use std::time::Duration;

use touchmove_rules::Move;

use crate::{search::Sight, types::value::Value};

/// A search ends at the first of these that it reaches. With none, it goes on until it is stopped.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub depth: Option<i32>,
    pub nodes: Option<u64>,
    /// A mate in this many moves is found.
    pub mate: Option<i32>,
    pub move_time: Option<Duration>,
    pub clock: Option<Clock>,
    /// What it takes for a move to reach the clock.
    pub overhead: Duration,
    /// Only these are considered, unless it is empty.
    pub moves: Vec<Move>,
    /// What is added to these moves' values when they are compared, unless they lead to mate.
    pub likings: Vec<(Move, Value)>,
    pub sight: Option<Sight>,
}

/// The mover's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub left: Duration,
    pub increment: Duration,
    pub moves_to_go: Option<u32>,
}

/// How another thread steers a search.
pub trait Steering: Sync {
    fn must_stop(&self) -> bool;

    /// While this is so, it is the opponent's time that runs.
    fn is_pondering(&self) -> bool {
        false
    }
}

impl<F: Fn() -> bool + Sync> Steering for F {
    fn must_stop(&self) -> bool {
        self()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// For a move of ordinary difficulty. It is looked at between iterations.
    pub usual: Option<Duration>,
    /// The search is cut off here.
    pub most: Option<Duration>,
}

impl Limits {
    pub fn has_end(&self) -> bool {
        self.depth.or(self.mate).is_some() || self.nodes.is_some() || self.move_time.is_some() || self.clock.is_some()
    }

    pub fn allowance(&self) -> Allowance {
        let overhead = self.overhead;
        let fixed = self.move_time.map(|time| time.saturating_sub(overhead).max(time / 2));
        let Some(Clock { left, increment, moves_to_go }) = self.clock else {
            return Allowance { usual: None, most: fixed };
        };
        let moves = moves_to_go.map_or(22, |moves| moves.clamp(1, 30));
        // Each of the moves to come has its overhead too.
        let spare = left.saturating_sub(overhead * (1 + moves / 4)).max(left / 20);
        let share = spare / moves + increment.saturating_sub(overhead).mul_f64(0.8);
        let most = share.saturating_mul(4).min(spare.mul_f64(if moves == 1 { 0.85 } else { 0.5 }));
        Allowance { usual: Some(share.mul_f64(0.7).min(most)), most: Some(fixed.map_or(most, |fixed| fixed.min(most))) }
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
                let Allowance { usual, most } = limits.allowance();
                assert!(usual <= most && most.unwrap() < left && !usual.unwrap().is_zero(), "{limits:?}");
            }
        }
    }
}
