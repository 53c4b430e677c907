//! Bringing a database to the present format.

use super::{Access, OpenError, Pool};

/// Each script takes the format up by one. A released script never changes.
const MIGRATIONS: [&str; 2] = [include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];
const LATEST: i64 = MIGRATIONS.len() as i64;

pub const READ_VERSION: &str = "SELECT COALESCE(MAX(version), 0) FROM touchmove_format";

/// Writes nothing.
pub async fn needs_migration(pool: &Pool, has_format_table: bool, access: Access) -> Result<bool, OpenError> {
    let version = if has_format_table {
        on_either!(pool, |pool| sqlx::query_scalar(READ_VERSION).fetch_one(pool).await)?
    } else {
        0
    };
    match version {
        LATEST => Ok(false),
        newer if newer > LATEST => Err(OpenError::Newer { found: newer, latest: LATEST }),
        0 if access == Access::Read => Err(OpenError::NotTouchmove),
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
