//! Reading and writing games' logs, as sessions and entries.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use touchmove_protocol::GameId;
use touchmove_session::{CorruptLogError, Entry, GameSession};

use super::error::GameError;
use crate::{
    common::{clock, lock, metrics::METRICS},
    store::{Appended, Deadline, Step, Store},
};

pub struct GameLog {
    store: Arc<Store>,
    /// Games whose log may be ahead of their session, as after a failed write that was stored all the same.
    in_doubt: Mutex<HashSet<GameId>>,
}

impl GameLog {
    pub fn new(store: Arc<Store>) -> GameLog {
        GameLog { store, in_doubt: Mutex::default() }
    }

    pub async fn create(&self, id: &GameId, first_step: &[Entry]) -> Result<(), GameError> {
        let step = Step { game: id.clone(), seq: 0, entries: Entry::encode(first_step), deadline: Deadline::Unchanged };
        if self.store.append(step).await? == Appended::Conflict {
            tracing::error!("game {id}: a new game drew the id of an old one");
            return Err(GameError::CorruptLog);
        }
        METRICS.games_created.inc();
        Ok(())
    }

    pub async fn replay(&self, id: &GameId) -> Result<GameSession, GameError> {
        let log = self.store.read_log(id, 0).await?;
        if log.is_empty() {
            return Err(GameError::NoSuchGame);
        }
        GameSession::replay(id.clone(), &log).map_err(|error| report_corruption(id, error))
    }

    /// The stored steps that the session has not applied.
    pub async fn read_missing(&self, session: &GameSession) -> Result<Vec<String>, GameError> {
        Ok(self.store.read_log(session.id(), session.seq()).await?)
    }

    /// Stores the entries as the session's next step, with the game's new deadline. Returns after the commit.
    pub async fn append(&self, session: &GameSession, entries: &[Entry]) -> Result<Appended, GameError> {
        let id = session.id();
        let deadline = deadline_change(session, entries).map_err(|error| report_corruption(id, error))?;
        let step = Step { game: id.clone(), seq: session.seq(), entries: Entry::encode(entries), deadline };
        Ok(self.store.append(step).await.inspect_err(|_| self.mark_in_doubt(id))?)
    }

    pub fn mark_in_doubt(&self, id: &GameId) {
        lock(&self.in_doubt).insert(id.clone());
    }

    pub fn games_in_doubt(&self) -> HashSet<GameId> {
        lock(&self.in_doubt).clone()
    }

    pub fn clear_doubt(&self, games: &HashSet<GameId>) {
        lock(&self.in_doubt).retain(|id| !games.contains(id));
    }
}

/// What the step does to the stored deadline. The session cannot apply the step before the commit, so this predicts it.
fn deadline_change(session: &GameSession, entries: &[Entry]) -> Result<Deadline, CorruptLogError> {
    let deadline = session.deadline_after(entries, clock::now())?;
    // With a bot, the stored time may be that of a takeover, which cannot be recomputed for comparison.
    if !session.has_bot() && deadline == session.flag_time() {
        return Ok(Deadline::Unchanged);
    }
    Ok(deadline.map_or(Deadline::Cleared, Deadline::At))
}

/// Writes the cause to the server's log, since clients are not told it.
pub fn report_corruption(id: &GameId, error: CorruptLogError) -> GameError {
    tracing::error!("game {id}: {error}");
    GameError::CorruptLog
}
