//! Connecting to a database, and bringing it to the present format.

use std::io;

use super::{
    Location, Pool, StoreError, postgres,
    postgres_url::UrlError,
    sqlite::{self, files::ServerLock},
};

/// Each script takes the format up by one. A released script never changes.
const MIGRATIONS: [&str; 2] = [include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];
const LATEST: i64 = MIGRATIONS.len() as i64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Creates the database or migrates it, as needed.
    Serve,
    /// For the target of a copy. A file must exist, be empty, and be known to nobody else.
    Fill,
    /// Changes nothing, and can run beside a server.
    Read,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{0}")]
    File(#[from] io::Error),
    #[error("{0}")]
    Url(#[from] UrlError),
    #[error("it or its folder is read-only, so no move could be stored ({0})")]
    ReadOnly(io::Error),
    #[error("it is damaged; `touchmove backup` copies all that can be read to a new file")]
    Damaged,
    #[error("it is damaged, and no game can be found in it")]
    NothingLeft,
    #[error("its encoding is {0}, which cannot hold every name; create one with ENCODING 'UTF8'")]
    Encoding(String),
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
    Database(sqlx::Error),
    #[error("{0}")]
    Store(#[from] StoreError),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> OpenError {
        if sqlite::is_corruption(&error) { OpenError::Damaged } else { OpenError::Database(error) }
    }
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
    pub lock: Option<ServerLock>,
}

pub async fn open(location: &Location, access: Access) -> Result<Opened, OpenError> {
    match location {
        Location::File(file) => sqlite::open(file, access).await,
        Location::Postgres(url) => postgres::open(url, access).await,
    }
}

pub const READ_VERSION: &str = "SELECT COALESCE(MAX(version), 0) FROM touchmove_format";

/// Writes nothing.
pub async fn needs_migration(pool: &Pool, is_ours: bool, access: Access) -> Result<bool, OpenError> {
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
pub async fn migrate(pool: &Pool) -> Result<(), OpenError> {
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
