//! The heartbeat in the database, and the outages that its gaps show. No player is charged for an outage.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use touchmove_protocol::Timestamp;
use touchmove_session::{GameSession, Outage};

use crate::{
    common::{clock, lock},
    store::{Store, StoreError},
};

/// A longer gap between two heartbeats is an outage.
const OUTAGE_TIMEOUT: Duration = Duration::from_millis(1500);
/// Clocks are judged only with a heartbeat younger than this. With the timekeeper's poll interval added, it stays under
/// [`OUTAGE_TIMEOUT`].
const HEARTBEAT_TIMEOUT: Duration = Duration::from_millis(900);

/// While only games over days have clocks running, the heartbeat is this slow, so that the disk can rest.
pub const DAYS_HEARTBEAT_INTERVAL: Duration = Duration::from_secs(60);
const DAYS_OUTAGE_TIMEOUT: Duration = Duration::from_secs(120);

/// The outages, earliest first.
pub type Outages = Arc<[Outage]>;

pub struct Uptime {
    store: Arc<Store>,
    last: Mutex<Heartbeat>,
    write_lock: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Heartbeat {
    at: Timestamp,
    /// The outages up to this heartbeat.
    outages: Outages,
}

impl Uptime {
    pub fn new(store: Arc<Store>) -> Uptime {
        Uptime { store, last: Mutex::default(), write_lock: Default::default() }
    }

    /// Every outage so far. No clock may be judged without them, so this fails if the database does.
    pub async fn outages(&self) -> Result<Outages, StoreError> {
        match self.outages_if_younger_than(HEARTBEAT_TIMEOUT) {
            Some(outages) => Ok(outages),
            None => self.heartbeat_if_older_than(HEARTBEAT_TIMEOUT).await,
        }
    }

    /// The time at which to read the clocks: now, or when the heartbeat stopped.
    pub fn clock_time(&self, session: &GameSession) -> Timestamp {
        self.stopped_at().filter(|_| !session.is_over_days()).unwrap_or_else(clock::now)
    }

    /// When the heartbeat stopped, if it has. It also stops while no clock is running, and that is no outage.
    pub fn stopped_at(&self) -> Option<Timestamp> {
        let last_at = lock(&self.last).at;
        (clock::now().saturating_duration_since(last_at) > OUTAGE_TIMEOUT).then_some(last_at)
    }

    /// Writes a heartbeat unless the last is younger than `age`. Returns every outage so far.
    pub async fn heartbeat_if_older_than(&self, age: Duration) -> Result<Outages, StoreError> {
        let _one_at_a_time = self.write_lock.lock().await;
        if let Some(outages) = self.outages_if_younger_than(age) {
            return Ok(outages);
        }
        let now = clock::now();
        let mut outages = lock(&self.last).outages.clone();
        let known_until = outages.last().map_or(Timestamp::default(), |outage| outage.ended);
        let new = self.store.record_heartbeat(now, OUTAGE_TIMEOUT, DAYS_OUTAGE_TIMEOUT, known_until).await?;
        if !new.is_empty() {
            let new = new.into_iter().map(|(began, ended)| Outage { began, ended });
            outages = outages.iter().copied().chain(new).collect();
        }
        *lock(&self.last) = Heartbeat { at: now, outages: outages.clone() };
        Ok(outages)
    }

    fn outages_if_younger_than(&self, age: Duration) -> Option<Outages> {
        let last = lock(&self.last);
        let is_recent = clock::now().checked_duration_since(last.at).is_some_and(|elapsed| elapsed < age);
        is_recent.then(|| last.outages.clone())
    }
}
