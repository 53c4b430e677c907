//! A point in time, as it is stored and sent.

use std::{
    ops::{Add, Sub},
    time::Duration,
};

use serde::{Deserialize, Serialize};

/// A point in time on the server's clock, in whole milliseconds since 1970. The default is the start of 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timestamp(i64);

impl Timestamp {
    pub const fn from_millis(millis: i64) -> Timestamp {
        Timestamp(millis)
    }

    pub const fn as_millis(self) -> i64 {
        self.0
    }

    /// Converts from the time since 1970, which is how the rules crate takes and gives times.
    pub fn from_unix_time(since_1970: Duration) -> Timestamp {
        Timestamp(whole_millis(since_1970))
    }

    /// The time since 1970, or zero for an earlier timestamp.
    pub fn to_unix_time(self) -> Duration {
        self.saturating_duration_since(Timestamp::default())
    }

    /// The time from `earlier` to this timestamp, or `None` if `earlier` is in fact later.
    pub fn checked_duration_since(self, earlier: Timestamp) -> Option<Duration> {
        (self >= earlier).then(|| self.abs_diff(earlier))
    }

    /// The time from `earlier` to this timestamp, or zero if `earlier` is in fact later.
    pub fn saturating_duration_since(self, earlier: Timestamp) -> Duration {
        self.checked_duration_since(earlier).unwrap_or_default()
    }

    /// The time between two timestamps, whichever is the earlier.
    pub fn abs_diff(self, other: Timestamp) -> Duration {
        Duration::from_millis(self.0.abs_diff(other.0))
    }

    pub fn midpoint(self, other: Timestamp) -> Timestamp {
        Timestamp(self.0.midpoint(other.0))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Timestamp;

    fn add(self, duration: Duration) -> Timestamp {
        Timestamp(self.0.saturating_add(whole_millis(duration)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Timestamp;

    fn sub(self, duration: Duration) -> Timestamp {
        Timestamp(self.0.saturating_sub(whole_millis(duration)))
    }
}

/// A duration as the `_ms` fields hold it: rounded down, and at most `i64::MAX`.
pub fn whole_millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timestamp_is_a_plain_number_in_json() {
        assert_eq!(serde_json::to_string(&Timestamp::from_millis(1234)).unwrap(), "1234");
    }

    #[test]
    fn arithmetic_rounds_down_and_never_overflows() {
        let (early, late) = (Timestamp::from_millis(1000), Timestamp::from_millis(1500));
        assert_eq!(early + Duration::from_micros(500_999), late);
        assert_eq!((early + Duration::MAX).as_millis(), i64::MAX);
        assert_eq!(late.checked_duration_since(early), Some(Duration::from_millis(500)));
        assert_eq!(early.checked_duration_since(late), None);
        assert_eq!((early - Duration::from_secs(2)).to_unix_time(), Duration::ZERO);
    }
}
