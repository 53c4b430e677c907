//! Moving the write-ahead log into the database's file, so that an idle or stopped file is whole by itself.
//!
//! SQLite applies any `-wal` that it finds to whichever file has the name, and so destroys a restored backup.
//! To tell the two apart, each log begins with a [`Stamp`].

use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, SqliteConnection, SqlitePool};

/// A checkpoint holds up every move, so a server with no lull puts it off until the log is 400 MB.
const MAX_FRAMES_WHEN_BUSY: i64 = 100_000;
/// Heartbeats alone are not worth a checkpoint until they fill 4 MB.
const MAX_FRAMES_WHEN_IDLE: i64 = 1000;
pub const IDLE_DELAY: Duration = Duration::from_secs(1);

/// Kept in the header's `user_version`. The file has `previous` until this log is moved into it, and then `current`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub previous: u16,
    pub current: u16,
}

impl Stamp {
    /// What a file has until it is first served.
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

/// Returns whether the file is now whole. A reader of an older moment can prevent that.
async fn checkpoint(pool: &SqlitePool, pragma: &'static str) -> sqlx::Result<bool> {
    // The one connection is held throughout, so that the stamp is the write that restarts the log.
    let mut connection = pool.acquire().await?;
    let (busy, frames, moved): (bool, i64, i64) = sqlx::query_as(pragma).fetch_one(&mut *connection).await?;
    let is_whole = !busy && frames == moved;
    if is_whole {
        Stamp::write_next(&mut connection).await?;
    }
    Ok(is_whole)
}

async fn run_passive(pool: &SqlitePool) -> sqlx::Result<bool> {
    checkpoint(pool, "PRAGMA wal_checkpoint(PASSIVE)").await
}

/// Waits for readers, and gives the log's space back.
pub async fn run_and_truncate(pool: &SqlitePool) -> sqlx::Result<bool> {
    checkpoint(pool, "PRAGMA wal_checkpoint(TRUNCATE)").await
}

/// Decides when a serving database is checkpointed.
pub struct Checkpointer {
    pool: SqlitePool,
    size_checked_at: Instant,
}

impl Checkpointer {
    /// A failure does not stop the server: a full disk may be cleared, and the first lull tries again.
    pub async fn start(pool: SqlitePool) -> Checkpointer {
        // Twice, so that the file gets a stamp of its own: every backup starts with none.
        let _ = run_and_truncate(&pool).await;
        let _ = run_passive(&pool).await;
        Checkpointer { pool, size_checked_at: Instant::now() }
    }

    pub async fn after_commit(&mut self) {
        if self.size_checked_at.elapsed() > IDLE_DELAY {
            self.size_checked_at = Instant::now();
            self.limit_wal_to(MAX_FRAMES_WHEN_BUSY).await;
        }
    }

    /// Returns whether the file has all the changes. If not, the next lull tries again.
    pub async fn when_idle(&self, has_changes: bool) -> bool {
        if has_changes {
            return run_passive(&self.pool).await.unwrap_or(false);
        }
        self.limit_wal_to(MAX_FRAMES_WHEN_IDLE).await;
        true
    }

    async fn limit_wal_to(&self, max_frames: i64) {
        let size = sqlx::query_as::<_, (bool, i64, i64)>("PRAGMA wal_checkpoint(NOOP)").fetch_one(&self.pool).await;
        if size.is_ok_and(|(_, frames, _)| frames >= max_frames) {
            // If it fails, the log only stays longer.
            let _ = run_passive(&self.pool).await;
        }
    }
}
