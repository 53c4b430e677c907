//! Opening preparation from the library's games: a player's repertoires, and an opponent's lines.

mod error;
mod opponent;
mod repertoire;
mod view;

use std::{io, sync::Arc};

pub use error::PreparationError;
use tokio::sync::Semaphore;
use touchmove_protocol::{GameFilter, PlayerId};

use crate::{
    compute::Pool,
    library::{Library, ReadGame},
    lists::Lists,
    store::Store,
};

/// The limit counts both queued and running requests.
const MAX_REQUESTS: usize = 256;
/// Each holds its games in memory.
const MAX_RUNNING: usize = 2;

pub struct Preparer {
    store: Arc<Store>,
    library: Arc<Library>,
    lists: Arc<Lists>,
    pool: Pool,
    requests: Semaphore,
    running: Semaphore,
}

impl Preparer {
    pub fn new(store: Arc<Store>, library: Arc<Library>, lists: Arc<Lists>) -> io::Result<Preparer> {
        let (requests, running) = (Semaphore::new(MAX_REQUESTS), Semaphore::new(MAX_RUNNING));
        Ok(Preparer { store, library, lists, pool: Pool::with_threads(1)?, requests, running })
    }

    /// Runs `work` in a low-priority thread, on the newest `limit` games and on whether there are more.
    async fn with_games<T: Send + 'static>(
        &self,
        reader: Option<&PlayerId>,
        (filter, limit): (GameFilter, usize),
        work: impl FnOnce(Vec<ReadGame>, bool) -> T + Send + 'static,
    ) -> Result<T, PreparationError> {
        let _queued = self.requests.try_acquire().map_err(|_| PreparationError::Full)?;
        let _running = self.running.acquire().await;
        let (games, total) = self.library.games_and_total(reader, &filter, limit).await?;
        let is_cut = total > games.len();
        self.pool.run_short(move || work(games, is_cut)).await.ok_or(PreparationError::Full)
    }
}

#[cfg(test)]
fn read_games(pgn: &str) -> Vec<ReadGame> {
    let games = touchmove_rules::pgn::Reader::new(pgn.as_bytes()).map(|game| game.unwrap().unwrap());
    let read = |(tree, number)| ReadGame { collection: String::new().into(), number, tree, color: None };
    games.zip(1..).map(read).collect()
}
