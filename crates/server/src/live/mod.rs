//! The games in memory. They are a cache of the log: any of them can be dropped and read again.

mod game;
mod timekeeper;
mod uptime;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use game::{Broadcast, LiveGame};
use tokio::sync::Notify;
use uptime::Uptime;

use crate::{
    problem::Problem,
    secret::GameId,
    store::Store,
    table::Entry,
    time::{self, Millis},
};

/// How long a game that nobody is connected to stays in memory after its last use.
const KEEP_IDLE: Millis = 30_000;

/// What every game shares.
struct Services {
    store: Store,
    uptime: Uptime,
    /// Wakes the timekeeper for a flag that will fall before its next round.
    urgent_deadline: Notify,
}

pub struct Games {
    services: Arc<Services>,
    loaded: Mutex<HashMap<GameId, Cached>>,
}

struct Cached {
    game: Arc<LiveGame>,
    used_at: Millis,
}

impl Games {
    pub fn new(store: Store) -> Arc<Games> {
        let services = Services { store, uptime: Uptime::default(), urgent_deadline: Notify::new() };
        Arc::new(Games { services: Arc::new(services), loaded: Mutex::default() })
    }

    pub async fn create(&self, first_step: &[Entry]) -> Result<GameId, Problem> {
        let id = GameId::generate();
        game::store_new(&self.services.store, &id, first_step).await?;
        Ok(id)
    }

    pub async fn get(&self, id: &GameId) -> Result<Arc<LiveGame>, Problem> {
        if let Some(cached) = self.loaded().get_mut(id) {
            cached.used_at = time::now();
            return Ok(cached.game.clone());
        }
        let game = Arc::new(LiveGame::load(self.services.clone(), id).await?);
        // If two requests loaded it at once, both get the first copy.
        Ok(self.loaded().entry(id.clone()).or_insert(Cached { game, used_at: time::now() }).game.clone())
    }

    pub async fn close(&self) {
        self.services.store.close().await;
    }

    fn forget_idle(&self, now: Millis) {
        self.loaded()
            .retain(|_, cached| Arc::strong_count(&cached.game) > 1 || (now - cached.used_at).abs() < KEEP_IDLE);
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<GameId, Cached>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
