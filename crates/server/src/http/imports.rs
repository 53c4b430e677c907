//! Limits the library's imports that a node runs at once.

use std::{collections::HashSet, io, sync::Mutex, time::Duration};

use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};
use touchmove_protocol::PlayerId;

use super::error::{ApiError, Capacity};
use crate::{common::lock, compute::Pool};

/// Each takes up to 200 MB of memory.
const MAX_RUNNING: usize = 2;
const QUEUE_TIMEOUT: Duration = Duration::from_secs(40);

pub struct Imports {
    pub pool: Pool,
    turns: Semaphore,
    /// Those who have a turn or wait for one, so that nobody takes them all.
    players: Mutex<HashSet<PlayerId>>,
}

pub struct ImportTurn<'a> {
    imports: &'a Imports,
    player: &'a PlayerId,
    permit: Option<SemaphorePermit<'a>>,
}

impl Drop for ImportTurn<'_> {
    fn drop(&mut self) {
        lock(&self.imports.players).remove(self.player);
    }
}

impl Imports {
    pub fn new() -> io::Result<Imports> {
        let pool = Pool::with_threads(MAX_RUNNING as u32)?;
        Ok(Imports { pool, turns: Semaphore::new(MAX_RUNNING), players: Mutex::default() })
    }

    pub async fn wait_for_turn<'a>(&'a self, player: &'a PlayerId) -> Result<ImportTurn<'a>, ApiError> {
        if !lock(&self.players).insert(player.clone()) {
            return Err(ApiError::ImportInProgress);
        }
        let mut turn = ImportTurn { imports: self, player, permit: None };
        let permit = timeout(QUEUE_TIMEOUT, self.turns.acquire()).await;
        turn.permit = permit.map_err(|_| ApiError::ServerFull(Capacity::Uploads))?.ok();
        Ok(turn)
    }
}
