//! Opening a SQLite file.

pub mod checkpoint;
pub mod files;
mod pages;
pub mod salvage;
mod stale_wal;
mod verify;
mod wal;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{
    ConnectOptions, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteLockingMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    Access, Connections, OpenError, Pool, commit,
    migrations::{migrate, needs_migration},
};

/// Shorter than [`super::timeout::QUERY_TIMEOUT`], so that a write that waits for another program's lock is not stored
/// after it was refused.
const BUSY_TIMEOUT: Duration = Duration::from_millis(2500);

pub(super) async fn open(file: &Path, access: Access) -> Result<Connections, OpenError> {
    match access {
        Access::Serve => open_for_serving(file).await,
        Access::Edit => open_for_editing(file).await,
        Access::Read => open_for_reading(file).await,
        Access::Fill => open_for_filling(file).await,
    }
}

fn options(file: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(file)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync leaves the data in the drive's cache.
        .pragma("fullfsync", "ON")
        .disable_statement_logging()
}

/// Reads a file and its write-ahead log, and changes neither.
fn read_only_options(file: &Path) -> SqliteConnectOptions {
    let (options, has) = (options(file).read_only(true), |suffix| files::with_suffix(file, suffix).exists());
    if !has("-wal") {
        // Otherwise SQLite would try to create one.
        options.immutable(true)
    } else if has("-shm") || files::is_folder_writable(file) {
        options
    } else {
        // This keeps the WAL's index in memory. There is no `-shm`, so no server is running and no locks are needed.
        options.vfs(if cfg!(windows) { "win32-none" } else { "unix-none" }).locking_mode(SqliteLockingMode::Exclusive)
    }
}

fn pool(size: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new().max_connections(size).test_before_acquire(false).max_lifetime(None)
}

async fn open_for_serving(given: &Path) -> Result<Connections, OpenError> {
    let (file, lock) = files::lock_for_serving(given).await?;
    if stale_wal::is_stale(&file).await? {
        files::set_aside(&file, "-wal")?;
    }
    // Check the format before any write, so that a file that is refused stays untouched.
    let first = pool(1).connect_with(options(&file)).await?;
    let must_migrate = check_format(&first, Access::Serve).await?;
    files::make_private(&file);
    // Setting the journal mode writes to the file.
    sqlx::query("PRAGMA journal_mode = WAL").execute(&first).await?;
    if must_migrate {
        migrate(&Pool::Sqlite(first.clone())).await?;
    }

    // Checkpoints are left to `checkpoint`, which stamps each new WAL.
    let for_writing = options(&file).pragma("cache_size", "-32000").pragma("wal_autocheckpoint", "0");
    // A deleted player's name must not stay in the file's unused space.
    let for_writing = for_writing.pragma("secure_delete", "ON");
    // One connection: SQLite has one writer at a time, and a queue is fairer than its lock.
    let writer = pool(1).idle_timeout(None).after_connect(|connection, _| {
        Box::pin(async move { sqlx::raw_sql(commit::SQLITE_CONNECTION_SETUP).execute(connection).await.map(drop) })
    });
    let writers = Pool::Sqlite(writer.connect_with(for_writing.busy_timeout(BUSY_TIMEOUT)).await?);
    first.close().await;
    Ok(Connections { readers: Pool::Sqlite(pool(3).connect_lazy_with(options(&file))), writers, lock: Some(lock) })
}

async fn open_for_editing(given: &Path) -> Result<Connections, OpenError> {
    let file = existing_file(given)?;
    if !files::is_being_served(&file) {
        return open_for_serving(&file).await;
    }
    // The server runs the checkpoints.
    let options = options(&file).pragma("wal_autocheckpoint", "0").busy_timeout(BUSY_TIMEOUT);
    let pool = pool(1).connect_with(options).await?;
    if check_format(&pool, Access::Edit).await? {
        // The server is an older Touchmove.
        pool.close().await;
        return Err(OpenError::InUse);
    }
    Ok(Connections { readers: Pool::Sqlite(pool.clone()), writers: Pool::Sqlite(pool), lock: None })
}

async fn open_for_reading(given: &Path) -> Result<Connections, OpenError> {
    let file = existing_file(given)?;
    let options = if has_stale_wal(&file).await? {
        options(&file).read_only(true).immutable(true)
    } else if files::is_writable(&file) {
        // A connection that may write removes the `-wal` and `-shm` when it is the last to close.
        options(&file).pragma("query_only", "ON")
    } else {
        read_only_options(&file)
    };
    let readers = pool(1).connect_with(options).await?;
    check_format(&readers, Access::Read).await?;
    Ok(Connections { readers: Pool::Sqlite(readers.clone()), writers: Pool::Sqlite(readers), lock: None })
}

/// Uses no WAL, so that the file can be read in a read-only folder, and any `-wal` beside it is known to be stale.
async fn open_for_filling(file: &Path) -> Result<Connections, OpenError> {
    let options = options(file).journal_mode(SqliteJournalMode::Memory);
    let writers = Pool::Sqlite(pool(1).idle_timeout(None).connect_with(options).await?);
    migrate(&writers).await?;
    Ok(Connections { readers: writers.clone(), writers, lock: None })
}

fn existing_file(given: &Path) -> Result<PathBuf, OpenError> {
    let file = files::follow_links(given)?;
    match fs::metadata(&file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(OpenError::Missing),
        Ok(metadata) if metadata.is_dir() => Err(io::Error::other("it is a folder").into()),
        // SQLite's own message would not name the cause.
        _ => Ok(File::open(&file).map(|_| file)?),
    }
}

/// For readers, which leave a stale WAL in place. A running server has already checked its WAL.
async fn has_stale_wal(file: &Path) -> Result<bool, OpenError> {
    Ok(!files::is_being_served(file) && stale_wal::is_stale(file).await?)
}

/// Returns whether it needs migrating. On an error the pool is closed, so that no `-wal` or `-shm` is left.
async fn check_format(pool: &SqlitePool, access: Access) -> Result<bool, OpenError> {
    let check = async {
        let tables = table_names(&mut *pool.acquire().await?).await?;
        let has_format_table = tables.iter().any(|table| table == "touchmove_format");
        if !has_format_table && !tables.is_empty() {
            return Err(OpenError::Foreign);
        }
        needs_migration(&Pool::Sqlite(pool.clone()), has_format_table, access).await
    };
    let outcome = check.await;
    if outcome.is_err() {
        pool.close().await;
    }
    outcome
}

async fn table_names(connection: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(connection).await
}

async fn passes_integrity_check(connection: &mut SqliteConnection) -> sqlx::Result<bool> {
    Ok(sqlx::query_scalar::<_, Vec<u8>>("PRAGMA integrity_check(1)").fetch_one(connection).await? == b"ok")
}
