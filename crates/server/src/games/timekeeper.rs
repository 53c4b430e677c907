//! The task that writes the heartbeat, calls flags and restarts bots' searches, whether or not anybody is connected.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::{StreamExt, future::join_all, stream};
use tokio::{
    sync::Notify,
    task::JoinHandle,
    time::{sleep, timeout},
};
use touchmove_protocol::{GameId, Timestamp};
use touchmove_session::Outage;

use super::{
    POLL_INTERVAL,
    cache::GameCache,
    error::{GameError, SyncError},
    loaded::LoadedGame,
    log::GameLog,
    uptime::{DAYS_HEARTBEAT_INTERVAL, Uptime},
};
use crate::{
    common::{clock, lock},
    hub::Peers,
    store::Store,
};

const MAX_CONCURRENT_FLAGS: usize = 256;
/// How long a poll waits for its flags. A ruling may need a long proof, which must not delay the heartbeat.
const FLAG_CALL_TIMEOUT: Duration = Duration::from_millis(50);

pub struct Timekeeper {
    flags_in_progress: Arc<Mutex<HashSet<GameId>>>,
    /// The end of the last outage for which the watched games were refunded.
    refunded_until: Timestamp,
    cache: Arc<GameCache>,
    store: Arc<Store>,
    log: Arc<GameLog>,
    uptime: Arc<Uptime>,
    peers: Arc<Peers>,
    /// Notified for a flag that will fall before the next poll.
    urgent_deadline: Arc<Notify>,
}

impl Timekeeper {
    pub fn new(
        cache: Arc<GameCache>,
        store: Arc<Store>,
        log: Arc<GameLog>,
        uptime: Arc<Uptime>,
        peers: Arc<Peers>,
        urgent_deadline: Arc<Notify>,
    ) -> Timekeeper {
        let (flags_in_progress, refunded_until) = Default::default();
        Timekeeper { flags_in_progress, refunded_until, cache, store, log, uptime, peers, urgent_deadline }
    }

    /// Never returns.
    pub async fn run(mut self) {
        loop {
            let now = clock::now();
            // A node that players cannot use must not write the heartbeat. A failed poll is tried again.
            let next_poll = if self.peers.is_serving() { self.poll(now).await.ok() } else { None };
            let wait = next_poll.unwrap_or(now + POLL_INTERVAL).saturating_duration_since(clock::now());
            let _ = timeout(wait.min(POLL_INTERVAL), self.urgent_deadline.notified()).await;
        }
    }

    /// Returns when to poll again.
    async fn poll(&mut self, now: Timestamp) -> Result<Timestamp, GameError> {
        let delay = self.peers.flag_delay();
        let limit = MAX_CONCURRENT_FLAGS + lock(&self.flags_in_progress).len();
        let deadlines = self.store.deadlines(now + POLL_INTERVAL - delay, limit as u32).await?;
        let in_doubt = self.log.games_in_doubt();
        let max_age = if !in_doubt.is_empty() {
            Duration::ZERO
        } else if deadlines.is_any_clock_running {
            POLL_INTERVAL / 2
        } else if deadlines.is_any_days_clock_running {
            DAYS_HEARTBEAT_INTERVAL
        } else {
            // With no clock running there is no need for a heartbeat, so an idle server writes nothing.
            return Ok(now + POLL_INTERVAL);
        };
        let outages = self.uptime.heartbeat_if_older_than(max_age).await?;
        // A later write has been committed, so the log now shows whether the failed ones were.
        self.log.clear_doubt(&in_doubt);
        self.sync_in_background(in_doubt.iter().filter_map(|id| self.cache.find_loaded(id)).collect());
        if let Some(outage) = outages.last() {
            self.refund(outage, now);
        }

        let due_count = deadlines.earliest.partition_point(|&(_, at)| at + delay <= now);
        let (due, upcoming) = deadlines.earliest.split_at(due_count);
        let calls: Vec<_> = due.iter().filter_map(|(id, _)| self.call_flag(id)).collect();
        let is_making_progress = match timeout(FLAG_CALL_TIMEOUT, join_all(calls)).await {
            Ok(results) => results.into_iter().flatten().any(|called| called.is_ok()),
            Err(_still_running) => true,
        };
        if due_count == limit && is_making_progress {
            // More may be due than were read.
            return Ok(now);
        }
        Ok(upcoming.first().map_or(now + POLL_INTERVAL, |&(_, at)| at + delay))
    }

    /// Refunds a new outage at once in the games with a running clock and a socket. The others get it when next used.
    fn refund(&mut self, outage: &Outage, now: Timestamp) {
        if outage.ended <= self.refunded_until {
            return;
        }
        self.refunded_until = outage.ended;
        let mut games = self.cache.all_loaded();
        games.retain(|game| game.shows_running_clock());
        self.sync_in_background(games);
        // Lists show the deadlines of games over days, which a night with the server switched off would leave too early.
        let is_long = outage.ended.abs_diff(outage.began) > DAYS_HEARTBEAT_INTERVAL;
        if is_long && now.abs_diff(outage.ended) < DAYS_HEARTBEAT_INTERVAL {
            tokio::spawn(sync_games_over_days(self.store.clone(), self.cache.clone()));
        }
    }

    /// Starts a task for a game whose deadline is due, unless it has one.
    fn call_flag(&self, id: &GameId) -> Option<JoinHandle<Result<(), GameError>>> {
        if !lock(&self.flags_in_progress).insert(id.clone()) {
            return None;
        }
        let (cache, flags_in_progress, id) = (self.cache.clone(), self.flags_in_progress.clone(), id.clone());
        Some(tokio::spawn(async move {
            let called = sync_due_game(&cache, &id).await;
            lock(&flags_in_progress).remove(&id);
            called
        }))
    }

    /// Uses another task, so that the heartbeat goes on. A game whose log cannot be read is tried again at the next poll.
    fn sync_in_background(&self, games: Vec<Arc<LoadedGame>>) {
        let log = self.log.clone();
        tokio::spawn(stream::iter(games).for_each_concurrent(MAX_CONCURRENT_FLAGS, move |game| {
            let log = log.clone();
            async move {
                if let Err(SyncError::CatchUp(GameError::Store(_))) = game.sync().await {
                    log.mark_in_doubt(game.id());
                }
            }
        }));
    }
}

async fn sync_due_game(cache: &GameCache, id: &GameId) -> Result<(), GameError> {
    let game = cache.get(id).await?;
    game.sync().await?;
    if game.is_bot_searching() {
        // The deadline stays due until the bot moves. Each running task adds one to the poll's row limit, so
        // while this one waits, its row does not take another game's place.
        sleep(POLL_INTERVAL).await;
    }
    Ok(())
}

/// One at a time, so that moves do not wait. After a failure, a game gets its refund when it is next used or is due.
async fn sync_games_over_days(store: Arc<Store>, cache: Arc<GameCache>) {
    let mut games = store.games_over_days();
    while let Some(Ok(id)) = games.next().await {
        let _ = sync_due_game(&cache, &id).await;
    }
}
