//! Connecting to a database and making it ready.

use std::{fs, io, path::Path};

use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous},
};

use super::schema;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("its folder cannot be created: {0}")]
    Folder(io::Error),
    #[error("it holds another program's tables, and was left untouched")]
    Foreign,
    #[error("it has format {0}, from a newer Touchmove; this one reads up to format {latest}, and left it untouched", latest = schema::LATEST)]
    Newer(i64),
    #[error("{}", .0.as_database_error().map_or_else(|| .0.to_string(), |error| error.message().to_owned()))]
    Database(#[from] sqlx::Error),
}

/// Returns a pool for reading and a pool of one connection for writing.
pub async fn sqlite(file: &Path) -> Result<(SqlitePool, SqlitePool), OpenError> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder).map_err(OpenError::Folder)?;
    }
    let options = SqliteConnectOptions::new()
        .filename(file)
        .create_if_missing(true)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync leaves the data in the drive's cache.
        .pragma("fullfsync", "ON");
    let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
    let writers = pool(1).connect_with(options.clone()).await?;

    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(&writers).await?;
    let version = schema::version(&writers, &tables).await?;
    // Only now, because the journal mode is written into the file.
    sqlx::query("PRAGMA journal_mode = WAL").execute(&writers).await?;
    schema::migrate(&writers, version).await?;
    Ok((pool(2).connect_lazy_with(options), writers))
}
