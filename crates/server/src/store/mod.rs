//! The database: each game's log, the running clocks' deadlines, and the heartbeat.

mod open;
mod schema;
mod writer;

use std::{ffi::OsStr, sync::Arc};

pub use open::OpenError;
use sqlx::SqlitePool;
use writer::Writer;

use crate::{secret::GameId, time::Millis};

/// The database failed. A write that ends so may or may not have been stored.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct StoreError(Arc<sqlx::Error>);

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError(Arc::new(error))
    }
}

/// One row of a game's log, with what it does to the game's deadline.
#[derive(Clone, Debug)]
pub struct Step {
    pub game: GameId,
    pub seq: u32,
    pub entries: String,
    pub deadline: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// The log already has a step with that number.
    Conflict,
}

pub struct Store {
    readers: SqlitePool,
    /// A pool of one connection: SQLite has one writer at a time, and a queue here is fairer than its lock.
    writers: SqlitePool,
    writer: Writer,
}

impl Store {
    pub async fn open(location: &OsStr) -> Result<Store, OpenError> {
        let (readers, writers) = open::sqlite(location.as_ref()).await?;
        Ok(Store { readers, writer: Writer::spawn(writers.clone()), writers })
    }

    /// Returns once the step is on disk.
    pub async fn append(&self, step: Step) -> Result<Appended, StoreError> {
        self.writer.append(step).await
    }

    /// The steps of a game's log from `seq` on, in order.
    pub async fn read(&self, game: &GameId, seq: u32) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT entries FROM log WHERE game = $1 AND seq >= $2 ORDER BY seq");
        Ok(query.bind(game.as_str()).bind(i64::from(seq)).fetch_all(&self.readers).await?)
    }

    /// The games whose flags fall first, with their deadlines.
    pub async fn earliest_deadlines(&self, count: u32) -> Result<Vec<(GameId, Millis)>, StoreError> {
        let query = sqlx::query_as("SELECT game, at FROM deadlines ORDER BY at LIMIT $1");
        let rows: Vec<(String, Millis)> = query.bind(i64::from(count)).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().filter_map(|(game, at)| Some((GameId::parse(&game)?, at))).collect())
    }

    /// Records that a server is serving at `now`, and an outage if none has said so for longer than `gap`.
    /// Returns the outages that ended after `known_until`, earliest first.
    pub async fn beat(
        &self,
        now: Millis,
        gap: Millis,
        known_until: Millis,
    ) -> Result<Vec<(Millis, Millis)>, StoreError> {
        let mut transaction = self.writers.begin().await?;
        sqlx::query("INSERT INTO outages SELECT at, $1 FROM heartbeat WHERE at < $2 ON CONFLICT DO NOTHING")
            .bind(now)
            .bind(now - gap)
            .execute(&mut *transaction)
            .await?;
        sqlx::query("UPDATE heartbeat SET at = $1").bind(now).execute(&mut *transaction).await?;
        let query = sqlx::query_as("SELECT began, ended FROM outages WHERE ended > $1 AND ended <= $2 ORDER BY ended");
        let outages = query.bind(known_until).bind(now).fetch_all(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(outages)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
