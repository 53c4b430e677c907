//! Connecting to a database, and bringing it to the present format.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    time::{Duration, Instant},
};

use sqlx::{
    ConnectOptions, Connection,
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Location, Pool, commit, patience};

/// Each script takes the format up by one. A released script never changes.
const MIGRATIONS: [&str; 2] = [include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];
const LATEST: i64 = MIGRATIONS.len() as i64;

/// An acknowledged move must be on disk, and a frozen node must not hold the others' rows for ever.
const POSTGRES_SESSION: &str = "SET idle_in_transaction_session_timeout = 1000; SET client_min_messages = warning; \
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Long enough for a server that was just told to stop.
const LOCK_WAIT: Duration = Duration::from_secs(3);
/// Under [`patience::LIMIT`], so that a write that waits for another program's lock does not land after its refusal.
const BUSY_WAIT: Duration = Duration::from_millis(2500);
const CONNECT_WAIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Creates the database or migrates it, as needed.
    Write,
    /// Changes nothing, and can run beside a server.
    Read,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}")]
    File(#[from] io::Error),
    #[error("there is no such file")]
    Missing,
    #[error("another Touchmove is serving from it, and only PostgreSQL can be shared")]
    InUse,
    #[error("it holds another program's tables, and was left untouched")]
    Foreign,
    #[error("it has format {0}, from a newer Touchmove; this one reads up to format {LATEST}, and left it untouched")]
    Newer(i64),
    #[error("it is not a Touchmove database")]
    NotOurs,
    #[error("it already holds games, and was left untouched")]
    NotEmpty,
    #[error("{}", describe(.0))]
    Database(#[from] sqlx::Error),
}

/// The database's own words, where it gave any.
pub fn describe(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Io(error) => error.to_string(),
        other => other.to_string(),
    }
}

pub struct Opened {
    pub readers: Pool,
    pub writers: Pool,
    pub lock: Option<File>,
}

pub async fn open(location: &Location, access: Access) -> Result<Opened, OpenError> {
    match location {
        Location::File(file) => sqlite(file, access).await,
        Location::Postgres(url) => postgres(url, access).await,
    }
}

async fn sqlite(file: &Path, access: Access) -> Result<Opened, OpenError> {
    let lock = match access {
        Access::Write => Some(lock_beside(file).await?),
        Access::Read if file.exists() => None,
        Access::Read => return Err(OpenError::Missing),
    };
    let options = SqliteConnectOptions::new()
        .filename(file)
        .create_if_missing(access == Access::Write)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync leaves the data in the drive's cache.
        .pragma("fullfsync", "ON")
        .disable_statement_logging();
    let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false).max_lifetime(None);
    // Only a look, so that a file that is not ours is left as it was.
    let first = pool(1).connect_with(options.clone()).await?;
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(&first).await?;
    let is_ours = tables.iter().any(|table| table == "touchmove_format");
    if !is_ours && !tables.is_empty() {
        return Err(OpenError::Foreign);
    }
    let checked = Pool::Sqlite(first.clone());
    if needs_migration(&checked, is_ours, access).await? {
        // Only now, because the journal mode is written into the file.
        sqlx::query("PRAGMA journal_mode = WAL").execute(&first).await?;
        migrate(&checked).await?;
    }

    // A checkpoint holds up every move, so a busy server puts it off until the write-ahead log is 400 MB.
    // A quiet one does it sooner, in a lull.
    let for_writing = options.clone().pragma("cache_size", "-32000").pragma("wal_autocheckpoint", "100000");
    // One connection: SQLite has one writer at a time, and a queue is fairer than its lock.
    let writer = pool(1).idle_timeout(None).after_connect(|connection, _| {
        Box::pin(async move { sqlx::raw_sql(commit::SQLITE_SESSION).execute(connection).await.map(drop) })
    });
    let writers = Pool::Sqlite(writer.connect_with(for_writing.busy_timeout(BUSY_WAIT)).await?);
    first.close().await;
    Ok(Opened { readers: Pool::Sqlite(pool(2).connect_lazy_with(options)), writers, lock })
}

/// The lock is on a file of its own, since SQLite's locks are lost when any handle to the database closes.
async fn lock_beside(database: &Path) -> Result<File, OpenError> {
    if database.is_dir() {
        return Err(io::Error::other("it is a folder").into());
    }
    if let Some(folder) = database.parent() {
        fs::create_dir_all(folder)?;
    }
    let file = File::create(database.with_added_extension("lock"))?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() > LOCK_WAIT => return Err(OpenError::InUse),
            Err(TryLockError::WouldBlock) => tokio::time::sleep(Duration::from_millis(50)).await,
            // A file system without locks is no reason not to play.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
}

async fn postgres(url: &str, access: Access) -> Result<Opened, OpenError> {
    let options = url.parse::<PgConnectOptions>()?.application_name("touchmove").disable_statement_logging();
    // A pool would retry in silence. A plain connection names the cause at once.
    let timed_out = |_| io::Error::new(io::ErrorKind::TimedOut, "it does not answer");
    let mut first = tokio::time::timeout(CONNECT_WAIT, options.connect()).await.map_err(timed_out)??;
    let is_ours =
        sqlx::query_scalar("SELECT to_regclass('touchmove_format') IS NOT NULL").fetch_one(&mut first).await?;
    first.close().await?;

    let pool = |size| {
        let sessions = PgPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(patience::LIMIT)
            .after_connect(|connection, _| {
                Box::pin(async move { sqlx::raw_sql(POSTGRES_SESSION).execute(connection).await.map(drop) })
            })
            // The pool's own check has no time limit, so a connection that went silent would keep its place.
            .after_release(|connection, _| {
                Box::pin(async move {
                    let answer = tokio::time::timeout(patience::LIMIT, connection.ping()).await;
                    answer.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map(|()| true)
                })
            })
            .test_before_acquire(false);
        Pool::Postgres(sessions.connect_lazy_with(options.clone()))
    };
    let writers = pool(2);
    if needs_migration(&writers, is_ours, access).await? {
        migrate(&writers).await?;
    }
    Ok(Opened { readers: pool(6), writers, lock: None })
}

pub const READ_VERSION: &str = "SELECT COALESCE(MAX(version), 0) FROM touchmove_format";

/// Writes nothing.
async fn needs_migration(pool: &Pool, is_ours: bool, access: Access) -> Result<bool, OpenError> {
    let version =
        if is_ours { on_either!(pool, |pool| sqlx::query_scalar(READ_VERSION).fetch_one(pool).await)? } else { 0 };
    match version {
        LATEST => Ok(false),
        newer if newer > LATEST => Err(OpenError::Newer(newer)),
        0 if access == Access::Read => Err(OpenError::NotOurs),
        // Each format has only added tables, so an older one is read as it is.
        _ if access == Access::Read => Ok(false),
        _ => Ok(true),
    }
}

/// All or nothing, and only one of several nodes that start together does it.
async fn migrate(pool: &Pool) -> Result<(), OpenError> {
    let begin = match pool {
        Pool::Sqlite(_) => "BEGIN IMMEDIATE",
        Pool::Postgres(_) => "BEGIN; SELECT pg_advisory_xact_lock(6464)",
    };
    on_either!(pool, |pool| {
        let mut transaction = pool.begin_with(begin).await?;
        sqlx::query("CREATE TABLE IF NOT EXISTS touchmove_format (version BIGINT PRIMARY KEY)")
            .execute(&mut *transaction)
            .await?;
        let found: i64 = sqlx::query_scalar(READ_VERSION).fetch_one(&mut *transaction).await?;
        for (version, script) in (1i64..).zip(MIGRATIONS).filter(|&(version, _)| version > found) {
            sqlx::raw_sql(script).execute(&mut *transaction).await?;
            sqlx::query("INSERT INTO touchmove_format VALUES ($1)").bind(version).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    })
}
