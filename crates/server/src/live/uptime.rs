//! Knowing when no server was serving, so that no player is charged for it.

use std::sync::Arc;

use tokio::sync::RwLock;

use crate::{
    store::{Store, StoreError},
    time::{self, Millis},
};

/// A longer silence of the heartbeat is an outage.
const OUTAGE: Millis = 1500;
/// How long a beat vouches for the clocks. With the timekeeper's round on top, it stays under [`OUTAGE`].
const VOUCHES_FOR: Millis = 900;

/// The spells with no server, as (began, ended), earliest first.
pub type Outages = Arc<[(Millis, Millis)]>;

#[derive(Default)]
pub struct Uptime(RwLock<Known>);

#[derive(Default)]
struct Known {
    beat_at: Millis,
    outages: Outages,
}

impl Known {
    fn is_recent(&self) -> bool {
        (0..VOUCHES_FOR).contains(&(time::now() - self.beat_at))
    }

    async fn beat(&mut self, store: &Store) -> Result<(), StoreError> {
        let now = time::now();
        let known_until = self.outages.last().map_or(0, |&(_, ended)| ended);
        let new = store.beat(now, OUTAGE, known_until).await?;
        if !new.is_empty() {
            self.outages = self.outages.iter().copied().chain(new).collect();
        }
        self.beat_at = now;
        Ok(())
    }
}

impl Uptime {
    /// Every outage so far. No clock may be judged without them, so this fails if the database does.
    pub async fn outages(&self, store: &Store) -> Result<Outages, StoreError> {
        let known = self.0.read().await;
        if known.is_recent() {
            return Ok(known.outages.clone());
        }
        drop(known);
        let mut known = self.0.write().await;
        if !known.is_recent() {
            known.beat(store).await?;
        }
        Ok(known.outages.clone())
    }

    pub async fn beat(&self, store: &Store) -> Result<(), StoreError> {
        self.0.write().await.beat(store).await
    }
}
