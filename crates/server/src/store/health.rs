//! Whether a move could be stored now.

use std::{
    sync::atomic::Ordering,
    time::{Duration, Instant},
};

use super::{Store, StoreError};

/// Writes to the log and leaves it as it was. A smaller write can succeed where a move would not.
pub(super) const PROBE_WRITE: [&str; 2] =
    ["INSERT INTO log VALUES ('', 0, $1)", "DELETE FROM log WHERE game = '' AND entries = $1"];
pub(super) const PROBE_BYTES: usize = 1000;

/// Health checks have no rate limit, so the result of a probe is reused for this long.
const PROBE_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Probe {
    at: Instant,
    outcome: Result<(), StoreError>,
}

impl Store {
    /// Tries a write, since a disk can fill or turn read-only while nobody is playing.
    pub async fn check_health(&self) -> Result<(), StoreError> {
        if self.writer.has_stopped() {
            return Err(sqlx::Error::WorkerCrashed.into());
        }
        let is_failing = &self.writer.state.is_failing;
        let mut last = self.last_probe.lock().await;
        if let Some(Probe { at, outcome }) = &*last
            && at.elapsed() < PROBE_INTERVAL
            && outcome.is_err() == is_failing.load(Ordering::Relaxed)
        {
            return outcome.clone();
        }
        let probe = Box::pin(async {
            self.writer.state.check_file_in_place()?;
            on_either!(&self.writers, |pool| {
                let mut transaction = pool.begin().await?;
                for sql in PROBE_WRITE {
                    sqlx::query(sql).bind(" ".repeat(PROBE_BYTES)).execute(&mut *transaction).await?;
                }
                transaction.commit().await
            })
        });
        let outcome = self.db_timeout.run(probe).await;
        self.writer.state.record_outcome(outcome.as_ref().err());
        *last = Some(Probe { at: Instant::now(), outcome: outcome.clone() });
        outcome
    }
}
