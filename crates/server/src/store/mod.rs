//! The database: each game's log, the running clocks' deadlines, the heartbeat, and reviews.
//!
//! SQLite serves one node. PostgreSQL serves any number, and carries their news to each other.

/// Runs the same code, and so the same SQL, on whichever database this is.
macro_rules! on_either {
    ($pool:expr, |$name:ident| $body:expr) => {
        match $pool {
            $crate::store::Pool::Sqlite($name) => $body,
            $crate::store::Pool::Postgres($name) => $body,
        }
    };
}

mod batch;
mod bus;
mod commit;
mod copy;
mod error;
mod health;
mod location;
mod migrations;
mod postgres;
mod postgres_url;
mod recent;
mod reviews;
mod sqlite;
mod timeout;
mod writer;

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

pub use bus::{Bus, Notification};
pub use copy::copy;
pub use error::{OpenError, StoreError};
pub use location::Location;
use sqlite::{checkpoint, files::ServerLock};
pub use sqlite::{files, salvage};
use sqlx::{PgPool, SqlitePool};
use timeout::DbTimeout;
use touchmove_protocol::{GameId, Timestamp};
use writer::Writer;

/// Stands for a step that damage has taken. It is not valid JSON, so its game cannot pass for a shorter one.
pub const LOST_STEP: &str = "lost";

/// One row of a game's log, with what it does to the game's deadline.
#[derive(Clone, Debug)]
pub struct Step {
    pub game: GameId,
    pub seq: u32,
    pub entries: String,
    pub deadline: Deadline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    Unchanged,
    At(Timestamp),
    Cleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// The log already has a step with that number.
    Conflict,
}

/// The answer of [`Store::deadlines`].
pub struct Deadlines {
    /// Whether any game has a deadline, even one later than was asked for.
    pub is_any_clock_running: bool,
    /// The deadlines that were asked for, the earliest first.
    pub earliest: Vec<(GameId, Timestamp)>,
}

/// What a database is opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Creates the database or migrates it, as needed.
    Serve,
    /// For the target of a copy. A file must exist, be empty, and be known to nobody else.
    Fill,
    /// Changes nothing, and can run beside a server.
    Read,
}

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// The connections to a database that has just been opened.
struct Connections {
    readers: Pool,
    writers: Pool,
    lock: Option<ServerLock>,
}

pub struct Store {
    readers: Pool,
    /// Apart from the readers, so that a crowd of watchers cannot keep a move waiting.
    writers: Pool,
    writer: Writer,
    db_timeout: Arc<DbTimeout>,
    last_probe: health::LastProbe,
}

impl Store {
    pub async fn open(location: &Location, access: Access) -> Result<Store, OpenError> {
        let Connections { readers, writers, lock } = match location {
            Location::File(file) => sqlite::open(file, access).await?,
            Location::Postgres(url) => postgres::open(url, access).await?,
        };
        let db_timeout = Arc::new(DbTimeout::default());
        let checkpointer = match &writers {
            Pool::Sqlite(pool) if access == Access::Serve => Some(checkpoint::Checkpointer::start(pool.clone()).await),
            _ => None,
        };
        let writer = Writer::spawn(writers.clone(), db_timeout.clone(), lock, checkpointer)?;
        Ok(Store { readers, writers, writer, db_timeout, last_probe: Default::default() })
    }

    /// Returns once the step is on disk.
    pub async fn append(&self, step: Step) -> Result<Appended, StoreError> {
        self.writer.append(step).await
    }

    /// The steps of a game's log from `seq` on, in order. Those that damage has taken are [`LOST_STEP`].
    pub async fn read_log(&self, game: &GameId, seq: u32) -> Result<Vec<String>, StoreError> {
        const SQL: &str = "SELECT seq, entries FROM log WHERE game = $1 AND seq >= $2 ORDER BY seq";
        let read = Box::pin(async {
            on_either!(&self.readers, |pool| sqlx::query_as(SQL)
                .bind(game.as_str())
                .bind(i64::from(seq))
                .fetch_all(pool)
                .await)
        });
        match self.db_timeout.run(read).await {
            Err(error) if error.is_corruption() => Ok(vec![LOST_STEP.into()]),
            rows => Ok(with_gaps_marked(seq, rows?)),
        }
    }

    /// The logs of up to `count` games, in the order of their ids, starting after `after`.
    pub async fn read_logs(&self, after: &str, count: u32) -> Result<Vec<(String, Vec<String>)>, StoreError> {
        const SQL: &str = "SELECT game, seq, entries FROM log \
            WHERE game IN (SELECT DISTINCT game FROM log WHERE game > $1 ORDER BY game LIMIT $2) ORDER BY game, seq";
        let mut rows: Vec<(String, i64, String)> = on_either!(&self.readers, |pool| sqlx::query_as(SQL)
            .bind(after)
            .bind(i64::from(count))
            .fetch_all(pool)
            .await)?;
        let logs = rows.chunk_by_mut(|a, b| a.0 == b.0).map(|rows| {
            let steps = rows.iter_mut().map(|(_, seq, entries)| (*seq, std::mem::take(entries))).collect();
            (rows[0].0.clone(), with_gaps_marked(0, steps))
        });
        Ok(logs.collect())
    }

    /// Reads up to `count` deadlines that are no later than `until`.
    pub async fn deadlines(&self, until: Timestamp, count: u32) -> Result<Deadlines, StoreError> {
        // A scan twice a second costs less than an index that every move would have to change.
        const SQL: &str = "SELECT game, at FROM deadlines WHERE at <= $1 ORDER BY at LIMIT $2";
        let read = Box::pin(async {
            on_either!(&self.readers, |pool| {
                if sqlx::query("SELECT 1 FROM deadlines LIMIT 1").fetch_optional(pool).await?.is_none() {
                    return Ok(None);
                }
                sqlx::query_as(SQL).bind(until.as_millis()).bind(i64::from(count)).fetch_all(pool).await.map(Some)
            })
        });
        let rows: Option<Vec<(String, i64)>> = self.db_timeout.run(read).await?;
        let is_any_clock_running = rows.is_some();
        let parse = |(game, at): (String, i64)| Some((GameId::parse(&game)?, Timestamp::from_millis(at)));
        Ok(Deadlines { is_any_clock_running, earliest: rows.into_iter().flatten().filter_map(parse).collect() })
    }

    /// Records that a server is serving at `now`, and an outage if none has said so for longer than `gap`.
    /// Returns the outages that ended after `known_until`, earliest first.
    pub async fn record_heartbeat(
        &self,
        now: Timestamp,
        gap: Duration,
        known_until: Timestamp,
    ) -> Result<Vec<(Timestamp, Timestamp)>, StoreError> {
        const RECORD_OUTAGE: &str = "INSERT INTO outages SELECT at, $1 FROM heartbeat WHERE at < $2 \
            AND EXISTS (SELECT 1 FROM deadlines) ON CONFLICT DO NOTHING";
        // Another node's outage may end a moment after `now`. One that ends much later is from a clock since put back.
        const READ_OUTAGES: &str = "SELECT began, ended FROM outages WHERE ended > $1 AND ended <= $2 ORDER BY ended";
        // A server that cannot store moves is not serving, even if the heartbeat's one row can still be changed.
        let must_probe_log = self.writer.state.is_failing.load(Ordering::Relaxed);
        let beat = Box::pin(async {
            self.writer.state.check_file_in_place()?;
            on_either!(&self.writers, |pool| {
                let mut transaction = pool.begin().await?;
                if must_probe_log {
                    for sql in health::PROBE_WRITE {
                        sqlx::query(sql).bind(" ".repeat(health::PROBE_BYTES)).execute(&mut *transaction).await?;
                    }
                }
                sqlx::query(RECORD_OUTAGE)
                    .bind(now.as_millis())
                    .bind((now - gap).as_millis())
                    .execute(&mut *transaction)
                    .await?;
                sqlx::query("UPDATE heartbeat SET at = $1").bind(now.as_millis()).execute(&mut *transaction).await?;
                let outages = sqlx::query_as(READ_OUTAGES)
                    .bind(known_until.as_millis())
                    .bind((now + gap).as_millis())
                    .fetch_all(&mut *transaction)
                    .await?;
                transaction.commit().await.map(|()| outages)
            })
        });
        let outages: Vec<(i64, i64)> = self.db_timeout.run(beat).await?;
        if must_probe_log {
            self.writer.state.record_outcome(None);
        }
        Ok(outages
            .into_iter()
            .map(|(began, ended)| (Timestamp::from_millis(began), Timestamp::from_millis(ended)))
            .collect())
    }

    /// The way to the other nodes, if there can be any.
    pub fn bus(&self) -> Option<Bus> {
        match &self.readers {
            Pool::Sqlite(_) => None,
            Pool::Postgres(pool) => Some(Bus::new(pool.clone())),
        }
    }

    /// Leaves a SQLite file whole by itself, however long that takes. A silent PostgreSQL is not waited for.
    pub async fn close(&self) {
        if let (Pool::Sqlite(pool), Some(_)) = (&self.writers, &self.writer.state.lock)
            && !checkpoint::run_and_truncate(pool).await.unwrap_or(false)
        {
            tracing::warn!("the latest moves may still be in the -wal file: keep it beside the database");
        }
        let close = async {
            on_either!(&self.readers, |pool| pool.close().await);
            on_either!(&self.writers, |pool| pool.close().await);
        };
        let _ = tokio::time::timeout(timeout::QUERY_TIMEOUT, close).await;
    }
}

/// Two missing moves could otherwise replay as another legal game.
fn with_gaps_marked(first: u32, rows: Vec<(i64, String)>) -> Vec<String> {
    let (mut steps, mut expected) = (Vec::with_capacity(rows.len()), i64::from(first));
    for (seq, entries) in rows {
        steps.extend((seq != expected).then(|| LOST_STEP.to_owned()));
        steps.push(entries);
        expected = seq.saturating_add(1);
    }
    steps
}
