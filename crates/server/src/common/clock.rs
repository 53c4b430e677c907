//! The server's time, which is the only time that counts.

use std::{
    sync::atomic::{AtomicI64, Ordering},
    time::{Duration, SystemTime},
};

/// Milliseconds since 1970, as the database and the protocol hold them.
pub type Millis = i64;

/// How far the shared database's clock is ahead of this machine's.
static CORRECTION: AtomicI64 = AtomicI64::new(0);

pub fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis) + CORRECTION.load(Ordering::Relaxed)
}

pub fn correct_by(change: Millis) {
    CORRECTION.fetch_add(change, Ordering::Relaxed);
}

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}

pub fn duration(millis: Millis) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or(0))
}
