//! The store's errors, and what SQLite's error codes say about a file.

use std::{io, sync::Arc};

use super::postgres_url::UrlError;

/// The database failed. A write that fails with this may or may not have been stored.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", describe(.0))]
pub struct StoreError(Arc<sqlx::Error>);

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError(Arc::new(error))
    }
}

impl StoreError {
    pub(super) fn is_corruption(&self) -> bool {
        is_corruption(&self.0)
    }
}

/// Why a database cannot be opened or copied. The text is for the server's operator.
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
    #[error(
        "it has format {found}, from a newer Touchmove; this one reads up to format {latest}, and left it untouched"
    )]
    Newer { found: i64, latest: i64 },
    #[error("it has format 1, from before the first release of Touchmove, and was left untouched")]
    Unreleased,
    #[error("it is not a Touchmove database")]
    NotTouchmove,
    #[error("it already holds games, and was left untouched")]
    NotEmpty,
    #[error("its table {table} already holds rows, and it was left untouched")]
    TableNotEmpty { table: String },
    #[error("the source lacks the table {table}, or one of its columns")]
    IncompleteSchema { table: String },
    #[error(
        "the column {column} has the type {declared_type:?}, and only integers, floats, booleans, text and blobs can be copied"
    )]
    UnsupportedType { column: String, declared_type: String },
    #[error("the table {table} holds NaN, which SQLite cannot store")]
    NotANumber { table: String },
    #[error("there is a cycle in the foreign keys of the tables {}", tables.join(", "))]
    ForeignKeyCycle { tables: Vec<String> },
    #[error("{}", describe(.0))]
    Database(sqlx::Error),
    #[error("{0}")]
    Store(#[from] StoreError),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> OpenError {
        if is_corruption(&error) { OpenError::Damaged } else { OpenError::Database(error) }
    }
}

/// The database's own message, if there is one.
fn describe(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Io(error) => error.to_string(),
        other => other.to_string(),
    }
}

const SQLITE_ERROR: u8 = 1;
pub const SQLITE_IOERR: u8 = 10;
const SQLITE_CORRUPT: u8 = 11;
pub const SQLITE_CONSTRAINT: u8 = 19;
const SQLITE_NOTADB: u8 = 26;

/// SQLite's result code without its extended part.
pub fn primary_code(error: &sqlx::Error) -> Option<u8> {
    let error = error.as_database_error()?.try_downcast_ref::<sqlx::sqlite::SqliteError>()?;
    sqlx::error::DatabaseError::code(error)?.parse::<u32>().ok().map(|extended| extended as u8)
}

/// Whether the stored bytes are wrong, so that trying again cannot help.
pub fn is_corruption(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::ColumnDecode { .. }) || primary_code(error) == Some(SQLITE_CORRUPT)
}

/// Corruption, or an error that a damaged header or schema causes. Touchmove's SQL does not fail on a sound file.
pub fn is_damage(error: &sqlx::Error) -> bool {
    is_corruption(error) || matches!(primary_code(error), Some(SQLITE_ERROR | SQLITE_NOTADB))
}
