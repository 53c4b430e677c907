//! Which games this node holds in memory.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio_util::sync::CancellationToken;
use touchmove_protocol::{GameId, PlayerId, Timestamp};
use touchmove_session::{Entry, GameSession, Summary};

use super::{
    error::GameError,
    loaded::{GameLoader, LoadedGame},
};
use crate::{
    common::{clock, lock, metrics::METRICS, random},
    hub::PeerMessage,
    store::Appended,
};

/// How long a game that nobody is connected to stays in memory after its last use.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_GAMES_IN_MEMORY: usize = 200_000;

pub struct GameCache {
    games: Mutex<HashMap<GameId, Cached>>,
    loader: GameLoader,
}

struct Cached {
    game: Arc<LoadedGame>,
    used_at: Timestamp,
}

impl GameCache {
    pub(super) fn new(loader: GameLoader) -> GameCache {
        GameCache { games: Mutex::default(), loader }
    }

    pub async fn create(&self, first_step: &[Entry]) -> Result<GameId, GameError> {
        loop {
            let id = random::game_id();
            if self.loader.log.create(&id, first_step).await? == Appended::Stored {
                return Ok(id);
            }
        }
    }

    /// A copy of the game from its log, without its players' profiles. Reading it does not count as a visit.
    pub async fn read(&self, id: &GameId) -> Result<GameSession, GameError> {
        self.loader.log.replay(id).await
    }

    pub async fn read_with_profiles(&self, id: &GameId) -> Result<GameSession, GameError> {
        self.loader.read(id).await
    }

    /// `None` also if the game is busy, so that a list never waits for it.
    pub fn summary_in_memory(&self, id: &GameId) -> Option<Summary> {
        self.find_loaded(id)?.summary_unless_busy()
    }

    pub fn is_loaded(&self, id: &GameId) -> bool {
        lock(&self.games).contains_key(id)
    }

    /// Shows a player's new name or picture, or that they are gone, in the games in memory on every node.
    pub async fn announce_profile(&self, player: &PlayerId) {
        self.loader.peers.notify_player(player);
        self.loader.peers.publish(PeerMessage::Profile(player.clone()));
        self.reload_profile(player).await;
    }

    /// After a failure, a game gets the profile when it is next refreshed.
    pub(super) async fn reload_profile(&self, player: &PlayerId) {
        for game in self.all_loaded().iter().filter(|game| game.has_player(player)) {
            let _ = game.reload_profiles().await;
        }
    }

    /// The game, loaded from its log if it is not in memory.
    pub async fn get(&self, id: &GameId) -> Result<Arc<LoadedGame>, GameError> {
        if let Some(cached) = lock(&self.games).get_mut(id) {
            cached.used_at = clock::now();
            return Ok(cached.game.clone());
        }
        if lock(&self.games).len() >= MAX_GAMES_IN_MEMORY {
            return Err(GameError::CacheFull);
        }
        let game = self.insert(self.loader.load(id).await?);
        self.loader.peers.publish(PeerMessage::WhoIsAt(id.clone()));
        // Index only the cached copy, since one that lost the race to load may be a step behind.
        game.with_session(|session| self.loader.positions.update(session, clock::now())).await;
        Ok(game)
    }

    /// If two requests load a game at once, both get the first copy.
    fn insert(&self, game: LoadedGame) -> Arc<LoadedGame> {
        let mut games = lock(&self.games);
        let cached = games.entry(game.id().clone()).or_insert(Cached { game: Arc::new(game), used_at: clock::now() });
        let game = cached.game.clone();
        METRICS.games_in_memory.set(games.len() as i64);
        game
    }

    /// A token that is cancelled when this node shuts down, or no longer receives the moves made on other nodes.
    pub async fn connected(&self) -> Result<CancellationToken, GameError> {
        self.loader.peers.connected().await.ok_or(GameError::Disconnected)
    }

    pub(super) fn find_loaded(&self, id: &GameId) -> Option<Arc<LoadedGame>> {
        lock(&self.games).get(id).map(|cached| cached.game.clone())
    }

    pub(super) fn all_loaded(&self) -> Vec<Arc<LoadedGame>> {
        lock(&self.games).values().map(|cached| cached.game.clone()).collect()
    }

    /// Runs `work` if the game is not in memory, and keeps it from being loaded meanwhile.
    pub(super) fn if_not_loaded<T>(&self, id: &GameId, work: impl FnOnce() -> T) -> Option<T> {
        let games = lock(&self.games);
        (!games.contains_key(id)).then(work)
    }

    /// Never returns. A game that any socket or task holds is not idle.
    pub(super) async fn evict_idle(&self) {
        let idle_timeout = self.loader.timeout_scale.apply(IDLE_TIMEOUT);
        loop {
            tokio::time::sleep(idle_timeout / 2).await;
            let now = clock::now();
            let mut games = lock(&self.games);
            games
                .retain(|_, cached| now.abs_diff(cached.used_at) < idle_timeout || Arc::strong_count(&cached.game) > 1);
            METRICS.games_in_memory.set(games.len() as i64);
            self.loader.positions.remove_unvisited(now, |id| games.contains_key(id));
        }
    }
}
