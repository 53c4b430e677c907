//! The server's time, which is the only time that counts.

use std::time::{Duration, SystemTime};

/// Milliseconds since 1970, as the database and the protocol hold them.
pub type Millis = i64;

pub fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}

pub fn duration(millis: Millis) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or(0))
}
