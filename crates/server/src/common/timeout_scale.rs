//! Lets tests see a time-out happen without waiting for all of it.

use std::{num::NonZeroU32, time::Duration};

/// Divides the time-outs for slow clients, absent players and idle games. Outside tests it is 1.
///
/// Chess clocks and the database's time-outs are not scaled.
#[derive(Clone, Copy, Debug)]
pub struct TimeoutScale(pub NonZeroU32);

impl TimeoutScale {
    pub fn apply(self, timeout: Duration) -> Duration {
        timeout / self.0.get()
    }
}
