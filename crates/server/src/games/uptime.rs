//! Knowing when no server was serving, so that no player is charged for it.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use touchmove_protocol::Timestamp;

use crate::{
    common::{clock, lock},
    store::{Store, StoreError},
};

/// A longer silence of the heartbeat is an outage.
const OUTAGE_TIMEOUT: Duration = Duration::from_millis(1500);
/// How long a beat vouches for the clocks. With the timekeeper's round on top, it stays under [`OUTAGE_TIMEOUT`].
const HEARTBEAT_TIMEOUT: Duration = Duration::from_millis(900);

/// The spells with no server, as (began, ended), earliest first.
pub type Outages = Arc<[(Timestamp, Timestamp)]>;

#[derive(Default)]
pub struct Uptime {
    known: Mutex<Known>,
    beating: tokio::sync::Mutex<()>,
}

#[derive(Clone, Default)]
struct Known {
    beat_at: Timestamp,
    outages: Outages,
}

impl Uptime {
    /// Every outage so far. No clock may be judged without them, so this fails if the database does.
    pub async fn outages(&self, store: &Store) -> Result<Outages, StoreError> {
        match self.known_within(HEARTBEAT_TIMEOUT) {
            Some(outages) => Ok(outages),
            None => self.heartbeat_if_older_than(HEARTBEAT_TIMEOUT, store).await,
        }
    }

    /// The time at which to read the clocks: now, unless the heartbeat has stopped and they stand still.
    pub fn clock_time(&self) -> Timestamp {
        self.stopped_at().unwrap_or_else(clock::now)
    }

    /// When the heartbeat stopped, if it has. With no clock running, it does so without any outage.
    pub fn stopped_at(&self) -> Option<Timestamp> {
        let beat_at = lock(&self.known).beat_at;
        (clock::now().saturating_duration_since(beat_at) > OUTAGE_TIMEOUT).then_some(beat_at)
    }

    pub async fn heartbeat_if_older_than(&self, age: Duration, store: &Store) -> Result<Outages, StoreError> {
        let _one_at_a_time = self.beating.lock().await;
        if let Some(outages) = self.known_within(age) {
            return Ok(outages);
        }
        let (now, mut outages) = (clock::now(), lock(&self.known).outages.clone());
        let new = store
            .record_heartbeat(now, OUTAGE_TIMEOUT, outages.last().map_or(Timestamp::default(), |&(_, ended)| ended))
            .await?;
        if !new.is_empty() {
            outages = outages.iter().copied().chain(new).collect();
        }
        *lock(&self.known) = Known { beat_at: now, outages: outages.clone() };
        Ok(outages)
    }

    fn known_within(&self, age: Duration) -> Option<Outages> {
        let known = lock(&self.known);
        let is_recent = clock::now().checked_duration_since(known.beat_at).is_some_and(|elapsed| elapsed < age);
        is_recent.then(|| known.outages.clone())
    }
}
