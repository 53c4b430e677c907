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

/// Anybody may ask, without a rate limit, so one trial answers for this long.
const PROBE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct LastProbe(tokio::sync::Mutex<Option<(Instant, Result<(), StoreError>)>>);

impl Store {
    /// Finds out by writing, since a disk can fill or turn read-only while nobody is playing.
    pub async fn check_health(&self) -> Result<(), StoreError> {
        if self.writer.has_stopped() {
            return Err(sqlx::Error::WorkerCrashed.into());
        }
        let is_failing = &self.writer.state.is_failing;
        let mut last = self.last_probe.0.lock().await;
        if let Some((at, outcome)) = &*last
            && at.elapsed() < PROBE_INTERVAL
            && outcome.is_err() == is_failing.load(Ordering::Relaxed)
        {
            return outcome.clone();
        }
        let trial = Box::pin(async {
            self.writer.state.check_file_in_place()?;
            on_either!(&self.writers, |pool| {
                let mut transaction = pool.begin().await?;
                for sql in PROBE_WRITE {
                    sqlx::query(sql).bind(" ".repeat(PROBE_BYTES)).execute(&mut *transaction).await?;
                }
                transaction.commit().await
            })
        });
        let outcome = self.db_timeout.run(trial).await;
        self.writer.state.record_outcome(outcome.as_ref().err());
        last.insert((Instant::now(), outcome)).1.clone()
    }
}
