//! Moving the write-ahead log into the database's file, so that an idle or stopped file is complete without its `-wal`.
//!
//! SQLite applies any `-wal` that it finds to the file of that name, which would destroy a restored backup.
//! So each write-ahead log (WAL) begins with a [`Stamp`] that identifies the file that it continues.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use sqlx::{AssertSqlSafe, SqliteConnection, SqlitePool};

/// A checkpoint delays every move, so a server that is never idle postpones it until the WAL is 400 MB.
const MAX_FRAMES_WHEN_BUSY: i64 = 100_000;
/// Heartbeats alone are not worth a checkpoint until they fill 4 MB.
const MAX_FRAMES_WHEN_IDLE: i64 = 1000;
/// The server counts as idle after this long without a commit.
pub const IDLE_DELAY: Duration = Duration::from_secs(1);
const SIZE_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// Kept in the header's `user_version`. The file has `previous` until this WAL is moved into it, and then `current`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub previous: u16,
    pub current: u16,
}

impl Stamp {
    /// The stamp of a file that has never been served.
    pub const NONE: u16 = 0;

    pub fn from_user_version(version: u32) -> Stamp {
        Stamp { previous: (version >> 16) as u16, current: version as u16 }
    }

    async fn write_next(connection: &mut SqliteConnection) -> sqlx::Result<()> {
        let version: i32 = sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut *connection).await?;
        let next = (version << 16) | i32::from(rand::random_range(1..=u16::MAX));
        sqlx::raw_sql(AssertSqlSafe(format!("PRAGMA user_version = {next}"))).execute(connection).await.map(drop)
    }
}

/// Returns whether the file is now complete. A reader of an older snapshot can prevent that.
async fn checkpoint(pool: &SqlitePool, pragma: &'static str) -> sqlx::Result<bool> {
    // The one connection is held throughout, so that the stamp is the write that restarts the WAL.
    let mut connection = pool.acquire().await?;
    let (busy, frames, moved): (bool, i64, i64) = sqlx::query_as(pragma).fetch_one(&mut *connection).await?;
    let is_complete = !busy && frames == moved;
    if is_complete {
        Stamp::write_next(&mut connection).await?;
    }
    Ok(is_complete)
}

/// Does not wait for readers.
pub async fn run_passive(pool: &SqlitePool) -> sqlx::Result<bool> {
    checkpoint(pool, "PRAGMA wal_checkpoint(PASSIVE)").await
}

/// Does most of a checkpoint's work on a connection that no move waits for. A checkpoint must follow at once, since
/// the WAL may now restart without a stamp.
pub async fn copy_ahead(readers: &SqlitePool) -> sqlx::Result<()> {
    sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(readers).await.map(drop)
}

/// Waits for readers, and frees the WAL's disk space.
pub async fn run_and_truncate(pool: &SqlitePool) -> sqlx::Result<bool> {
    checkpoint(pool, "PRAGMA wal_checkpoint(TRUNCATE)").await
}

/// Decides when a served database is checkpointed.
pub struct Checkpointer {
    pool: SqlitePool,
    size_checked_at: Instant,
}

impl Checkpointer {
    /// A failure does not stop the server: a full disk may be cleared, and the checkpoint is retried when idle.
    pub async fn start(pool: SqlitePool) -> Checkpointer {
        // Twice, so that the file gets a stamp of its own: every backup starts with none.
        let _ = run_and_truncate(&pool).await;
        let _ = run_passive(&pool).await;
        Checkpointer { pool, size_checked_at: Instant::now() }
    }

    pub async fn after_commit(&mut self) {
        if self.size_checked_at.elapsed() > SIZE_CHECK_INTERVAL {
            self.size_checked_at = Instant::now();
            self.limit_wal_to(MAX_FRAMES_WHEN_BUSY).await;
        }
    }

    /// Clears `needs_checkpoint` if a checkpoint completes. Otherwise the next call tries again.
    pub async fn when_idle(&self, needs_checkpoint: &AtomicBool) {
        if !needs_checkpoint.swap(false, Ordering::Relaxed) {
            self.limit_wal_to(MAX_FRAMES_WHEN_IDLE).await;
        } else if !run_passive(&self.pool).await.unwrap_or(false) {
            needs_checkpoint.store(true, Ordering::Relaxed);
        }
    }

    async fn limit_wal_to(&self, max_frames: i64) {
        let size = sqlx::query_as::<_, (bool, i64, i64)>("PRAGMA wal_checkpoint(NOOP)").fetch_one(&self.pool).await;
        if size.is_ok_and(|(_, frames, _)| frames >= max_frames) {
            // A failure only leaves the WAL long.
            let _ = run_passive(&self.pool).await;
        }
    }
}
