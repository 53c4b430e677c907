//! The task that calls flags, whether or not anybody is connected.

use futures_util::future::join_all;

use super::Games;
use crate::{
    problem::Problem,
    secret::GameId,
    time::{self, Millis},
};

/// The longest time between two looks at the deadlines.
pub const ROUND: Millis = 500;
const FLAGS_AT_ONCE: u32 = 256;

impl Games {
    /// Runs for ever.
    pub(super) async fn keep_time(&self) {
        loop {
            let now = time::now();
            // A failing database is reported by the writer and the listener, and tried again next round.
            let wake_at = self.call_flags(now).await.unwrap_or(now + ROUND);
            let wait = time::duration((wake_at - time::now()).min(ROUND));
            let _ = tokio::time::timeout(wait, self.services.urgent_deadline.notified()).await;
        }
    }

    /// Returns when to look again.
    async fn call_flags(&self, now: Millis) -> Result<Millis, Problem> {
        // With no clock running there is nothing to vouch for, and an idle server leaves the disk alone.
        let Some(deadlines) = self.services.store.deadlines(now + ROUND, FLAGS_AT_ONCE).await? else {
            return Ok(now + ROUND);
        };
        self.services.uptime.beat_unless_within(ROUND / 2, &self.services.store).await?;
        let (due, coming) = deadlines.split_at(deadlines.partition_point(|&(_, at)| at <= now));
        let called = join_all(due.iter().map(|(id, _)| self.call_flag(id))).await;
        let may_have_missed_some = due.len() == FLAGS_AT_ONCE as usize && called.iter().any(Result::is_ok);
        Ok(if may_have_missed_some { now } else { coming.first().map_or(now + ROUND, |&(_, at)| at) })
    }

    async fn call_flag(&self, id: &GameId) -> Result<(), Problem> {
        self.get(id).await?.call_flag().await
    }
}
