//! The games in memory. They are a cache of the log: any of them can be dropped and read again.

mod analysis_guard;
mod cluster;
mod error;
mod loaded;
mod timekeeper;
mod uptime;

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex},
    time::Duration,
};

use analysis_guard::GuardState;
pub use analysis_guard::{AnalysisGuard, COMMON_PLIES, Scope};
pub use error::GameError;
pub use loaded::{Abandonment, LoadedGame, PresenceGuard, Snapshot};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use touchmove_protocol::{GameId, Timestamp};
use touchmove_session::{Entry, RandomSource};
use uptime::Uptime;

use crate::{
    bots::Bots,
    common::{clock, lock, metrics::METRICS, random::SecureRandom},
    compute::Pool,
    hub::{PeerMessage, Peers},
    store::Store,
};

/// How long a game that nobody is connected to stays in memory after its last use.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_GAMES_IN_MEMORY: usize = 200_000;

/// The longest time between two of the timekeeper's looks at the deadlines.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// What every game shares.
struct Services {
    store: Arc<Store>,
    bots: Arc<Bots>,
    /// Apart from the bots' pool, since a proof cannot be cut short and a bot's clock is running.
    proofs: Pool,
    uptime: Uptime,
    peers: Peers,
    analysis_guard: GuardState,
    /// Wakes the timekeeper for a flag that will fall before its next round.
    urgent_deadline: Notify,
    /// Games whose last write failed in a way that may have stored it.
    in_doubt: Mutex<HashSet<GameId>>,
}

/// The parts of this module, joined together.
pub struct Games {
    pub cache: Arc<GameCache>,
    pub analysis_guard: Arc<AnalysisGuard>,
}

impl Games {
    pub fn new(store: Arc<Store>, bots: Arc<Bots>, proofs: Pool, shutdown: CancellationToken) -> Games {
        let cache = GameCache::new(store, bots, proofs, shutdown);
        Games { analysis_guard: Arc::new(AnalysisGuard(cache.clone())), cache }
    }

    pub async fn run(self) {
        self.cache.run().await;
    }
}

pub struct GameCache {
    services: Arc<Services>,
    loaded: Mutex<HashMap<GameId, Cached>>,
    /// The games whose flags are being called.
    flags_in_progress: Mutex<HashSet<GameId>>,
}

struct Cached {
    game: Arc<LoadedGame>,
    used_at: Timestamp,
}

impl GameCache {
    pub fn new(store: Arc<Store>, bots: Arc<Bots>, proofs: Pool, shutdown: CancellationToken) -> Arc<GameCache> {
        let peers = Peers::new(store.bus(), shutdown);
        let services = Services {
            store,
            bots,
            proofs,
            peers,
            analysis_guard: GuardState::default(),
            uptime: Uptime::default(),
            urgent_deadline: Notify::new(),
            in_doubt: Mutex::default(),
        };
        Arc::new(GameCache {
            services: Arc::new(services),
            loaded: Mutex::default(),
            flags_in_progress: Mutex::default(),
        })
    }

    /// Keeps the clocks and follows the other nodes, for ever.
    pub async fn run(self: Arc<Self>) {
        tokio::join!(self.keep_time(), self.evict_idle(), self.follow_other_nodes());
    }

    pub async fn create(&self, first_step: &[Entry]) -> Result<GameId, GameError> {
        let id = SecureRandom.game_id();
        loaded::store_new(&self.services.store, &id, first_step).await?;
        Ok(id)
    }

    pub async fn get(&self, id: &GameId) -> Result<Arc<LoadedGame>, GameError> {
        if let Some(cached) = lock(&self.loaded).get_mut(id) {
            cached.used_at = clock::now();
            return Ok(cached.game.clone());
        }
        if lock(&self.loaded).len() >= MAX_GAMES_IN_MEMORY {
            return Err(GameError::CacheFull);
        }
        let game = Arc::new(LoadedGame::load(self.services.clone(), id).await?);
        let game = {
            let mut loaded = lock(&self.loaded);
            // If two requests loaded it at once, both get the first copy.
            let game = loaded.entry(id.clone()).or_insert(Cached { game, used_at: clock::now() }).game.clone();
            METRICS.games_in_memory.set(loaded.len() as i64);
            game
        };
        self.services.peers.publish(PeerMessage::WhoIsAt(id.clone()));
        // Only that copy is noted, since the other may already be a step behind.
        game.with_session(|session| self.services.analysis_guard.index_positions(session)).await;
        Ok(game)
    }

    /// A token that is cancelled when this node stops, or can no longer hear of moves made through the others.
    pub async fn connected(&self) -> Result<CancellationToken, GameError> {
        self.services.peers.connected().await.ok_or(GameError::Disconnected)
    }

    fn find_loaded(&self, id: &GameId) -> Option<Arc<LoadedGame>> {
        lock(&self.loaded).get(id).map(|cached| cached.game.clone())
    }

    fn all_loaded(&self) -> Vec<Arc<LoadedGame>> {
        lock(&self.loaded).values().map(|cached| cached.game.clone()).collect()
    }

    async fn evict_idle(&self) {
        loop {
            tokio::time::sleep(IDLE_TIMEOUT / 2).await;
            let (now, mut loaded) = (clock::now(), lock(&self.loaded));
            loaded
                .retain(|_, cached| now.abs_diff(cached.used_at) < IDLE_TIMEOUT || Arc::strong_count(&cached.game) > 1);
            METRICS.games_in_memory.set(loaded.len() as i64);
            self.services.analysis_guard.forget_deserted(|id| loaded.contains_key(id));
        }
    }
}
