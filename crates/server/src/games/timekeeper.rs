//! The task that calls flags and wakes bots that have lost their node, whether or not anybody is connected.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, future::join_all, stream};
use tokio::task::JoinHandle;
use touchmove_protocol::{GameId, Timestamp};

use super::{GameCache, LoadedGame, POLL_INTERVAL, error::GameError};
use crate::common::{clock, lock};

const MAX_CONCURRENT_FLAGS: u32 = 256;
const FLAG_CALL_TIMEOUT: Duration = Duration::from_millis(50);

impl GameCache {
    /// Runs for ever.
    pub(super) async fn keep_time(self: &Arc<Self>) {
        let mut refunded_until = Timestamp::default();
        loop {
            let now = clock::now();
            // A node that players cannot use must not vouch for their clocks. A failing database is tried again.
            let wake_at =
                if self.services.peers.is_serving() { self.poll(now, &mut refunded_until).await.ok() } else { None };
            let wait =
                wake_at.unwrap_or(now + POLL_INTERVAL).saturating_duration_since(clock::now()).min(POLL_INTERVAL);
            let _ = tokio::time::timeout(wait, self.services.urgent_deadline.notified()).await;
        }
    }

    /// Returns when to look again.
    async fn poll(self: &Arc<Self>, now: Timestamp, refunded_until: &mut Timestamp) -> Result<Timestamp, GameError> {
        let (store, delay) = (&self.services.store, self.services.peers.flag_delay());
        let most = MAX_CONCURRENT_FLAGS + lock(&self.flags_in_progress).len() as u32;
        let deadlines = store.deadlines(now + POLL_INTERVAL - delay, most).await?;
        let in_doubt = lock(&self.services.in_doubt).clone();
        // With no clock running there is nothing to vouch for, and an idle server leaves the disk alone.
        if !deadlines.is_any_clock_running && in_doubt.is_empty() {
            return Ok(now + POLL_INTERVAL);
        }
        let age = if in_doubt.is_empty() { POLL_INTERVAL / 2 } else { Duration::ZERO };
        let outages = self.services.uptime.heartbeat_if_older_than(age, store).await?;

        // A later write has gone through, so the log now shows what became of the doubtful ones.
        lock(&self.services.in_doubt).retain(|id| !in_doubt.contains(id));
        self.bring_up_to_date(in_doubt.iter().filter_map(|id| self.find_loaded(id)).collect());
        if let Some(&(_, ended)) = outages.last().filter(|&&(_, ended)| ended > *refunded_until) {
            *refunded_until = ended;
            self.bring_up_to_date(self.all_loaded().into_iter().filter(|game| game.shows_running_clock()).collect());
        }

        let deadlines = deadlines.earliest;
        let (due, coming) = deadlines.split_at(deadlines.partition_point(|&(_, at)| at + delay <= now));
        // A ruling may take a long proof, for which neither the heartbeat nor the other flags wait.
        let calls: Vec<_> = due.iter().filter_map(|(id, _)| self.call_flag(id)).collect();
        let called = tokio::time::timeout(FLAG_CALL_TIMEOUT, join_all(calls)).await;
        let has_failed = called.is_ok_and(|called| !called.iter().any(|call| matches!(call, Ok(Ok(())))));
        let may_have_missed_some = due.len() == most as usize && !has_failed;
        Ok(if may_have_missed_some { now } else { coming.first().map_or(now + POLL_INTERVAL, |&(_, at)| at + delay) })
    }

    /// Starts on it, unless that is under way.
    fn call_flag(self: &Arc<Self>, id: &GameId) -> Option<JoinHandle<Result<(), GameError>>> {
        let (games, id) = (self.clone(), id.clone());
        let is_new = lock(&self.flags_in_progress).insert(id.clone());
        is_new.then(|| {
            tokio::spawn(async move {
                let called = games.settle_game(&id).await;
                lock(&games.flags_in_progress).remove(&id);
                called
            })
        })
    }

    async fn settle_game(&self, id: &GameId) -> Result<(), GameError> {
        let game = self.get(id).await?;
        game.catch_up_and_settle().await??;
        if game.is_bot_searching() {
            // Its alarm stays due until it moves. While it counts as under way, it takes no other game's place in a round.
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        Ok(())
    }

    /// In the background, so that the heartbeat goes on. A game that cannot be read is tried again.
    fn bring_up_to_date(&self, games: Vec<Arc<LoadedGame>>) {
        tokio::spawn(stream::iter(games).for_each_concurrent(MAX_CONCURRENT_FLAGS as usize, |game| async move {
            if let Err(GameError::Store(_)) = game.catch_up_and_settle().await {
                lock(&game.services.in_doubt).insert(game.id.clone());
            }
        }));
    }
}
