use std::time::Duration;

use crate::board::Color;

pub(super) type Millis = u64;

pub(super) fn millis(time: Duration) -> Millis {
    time.as_millis().try_into().unwrap_or(Millis::MAX)
}

const SHORTEST: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(3 * 60 * 60);

/// One side's time: what it starts with, and what it gains with each move once the clocks have started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    initial: Millis,
    increment: Millis,
}

/// Why a time control is refused. It displays as a sentence that gives the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TimeControlError(&'static str);

impl TimeControl {
    /// # Errors
    /// Unless the initial time is from 1 second to 3 hours, and the increment at most 3 hours.
    pub fn new(initial: Duration, increment: Duration) -> Result<TimeControl, TimeControlError> {
        if !(SHORTEST..=LONGEST).contains(&initial) {
            return Err(TimeControlError("The initial time must be from 1 second to 3 hours."));
        }
        if increment > LONGEST {
            return Err(TimeControlError("The increment must be from 0 seconds to 3 hours."));
        }
        Ok(TimeControl { initial: millis(initial), increment: millis(increment) })
    }

    /// The time on the clock at the start.
    pub fn initial(self) -> Duration {
        Duration::from_millis(self.initial)
    }

    /// The time added after each move.
    pub fn increment(self) -> Duration {
        Duration::from_millis(self.increment)
    }
}

/// Both sides' clocks. A `now` from before the running clock started counts as no time at all.
#[derive(Clone, Debug)]
pub(super) struct Clock {
    controls: [TimeControl; 2],
    /// By colour: the time left when that clock last stopped.
    banked: [Millis; 2],
    running: Option<(Color, Millis)>,
}

impl Clock {
    pub fn new(controls: [TimeControl; 2]) -> Clock {
        Clock { controls, banked: controls.map(|control| control.initial), running: None }
    }

    pub fn control(&self, color: Color) -> TimeControl {
        self.controls[color as usize]
    }

    pub fn running_since(&self) -> Option<Millis> {
        self.running.map(|(_, since)| since)
    }

    pub fn left(&self, color: Color, now: Millis) -> Millis {
        let used = match self.running {
            Some((thinking, since)) if thinking == color => now.saturating_sub(since),
            _ => 0,
        };
        self.banked[color as usize].saturating_sub(used)
    }

    /// What a side's clock will show once it has moved at `now`.
    pub fn left_after_move(&self, color: Color, now: Millis) -> Millis {
        let increment = if self.running.is_some() { self.control(color).increment } else { 0 };
        self.left(color, now).saturating_add(increment)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.running.map(|(thinking, since)| since.saturating_add(self.banked[thinking as usize]))
    }

    pub fn stop(&mut self, now: Millis) {
        self.banked = Color::ALL.map(|color| self.left(color, now));
        self.running = None;
    }

    pub fn start(&mut self, color: Color, now: Millis) {
        self.running = Some((color, now));
    }

    /// Sets a stopped clock: to `left`, or back to the initial time.
    pub fn set(&mut self, color: Color, left: Option<Millis>) {
        self.banked[color as usize] = left.unwrap_or(self.control(color).initial);
    }
}
