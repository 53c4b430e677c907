//! The tables `heartbeat` and `outages`, which record when no server was serving.

use std::{sync::atomic::Ordering, time::Duration};

use touchmove_protocol::Timestamp;

use super::{Store, StoreError, health};

impl Store {
    /// Records that a server is serving at `now`, and an outage if the last heartbeat is older than `gap`.
    /// While only games over days have clocks running, the heartbeat is slower and `days_gap` applies.
    /// Returns the start and end of each outage that ended after `known_until`, earliest first.
    pub async fn record_heartbeat(
        &self,
        now: Timestamp,
        gap: Duration,
        days_gap: Duration,
        known_until: Timestamp,
    ) -> Result<Vec<(Timestamp, Timestamp)>, StoreError> {
        const RECORD_OUTAGE: &str = "INSERT INTO outages SELECT at, $1 FROM heartbeat
            WHERE (at < $2 AND EXISTS (SELECT 1 FROM deadlines))
                OR (at < $3 AND EXISTS (SELECT 1 FROM games WHERE deadline IS NOT NULL))
            ON CONFLICT DO NOTHING";
        // Another node may record an end just after `now`. A much later end means that the clock has been set back.
        const READ_OUTAGES: &str = "SELECT began, ended FROM outages WHERE ended > $1 AND ended <= $2 ORDER BY ended";
        // A server that cannot store moves is not serving, even if the heartbeat's one row can still be changed.
        let must_probe_log = self.writer.state.is_failing.load(Ordering::Relaxed);
        let beat = Box::pin(async {
            self.writer.state.check_file_in_place()?;
            on_either!(&self.writers, |pool| {
                let mut transaction = pool.begin().await?;
                if must_probe_log {
                    for sql in health::PROBE_WRITE {
                        sqlx::query(sql).bind(" ".repeat(health::PROBE_BYTES)).execute(&mut *transaction).await?;
                    }
                }
                sqlx::query(RECORD_OUTAGE)
                    .bind(now.as_millis())
                    .bind((now - gap).as_millis())
                    .bind((now - days_gap).as_millis())
                    .execute(&mut *transaction)
                    .await?;
                sqlx::query("UPDATE heartbeat SET at = $1").bind(now.as_millis()).execute(&mut *transaction).await?;
                let outages = sqlx::query_as(READ_OUTAGES)
                    .bind(known_until.as_millis())
                    .bind((now + gap).as_millis())
                    .fetch_all(&mut *transaction)
                    .await?;
                transaction.commit().await.map(|()| outages)
            })
        });
        let outages: Vec<(i64, i64)> = self.db_timeout.run(beat).await?;
        if must_probe_log {
            self.writer.state.record_outcome(None);
        }
        Ok(outages
            .into_iter()
            .map(|(began, ended)| (Timestamp::from_millis(began), Timestamp::from_millis(ended)))
            .collect())
    }
}
