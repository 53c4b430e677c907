//! Bringing a database to the latest format.

use super::{Access, OpenError, Pool};

/// Format 1 was never released, and is refused.
const FIRST_FORMAT: i64 = 2;

/// One script for each format, from [`FIRST_FORMAT`] on. Each runs on both databases, and never changes once released.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/2.sql")];
const LATEST_FORMAT: i64 = FIRST_FORMAT + MIGRATIONS.len() as i64 - 1;

pub const READ_FORMAT: &str = "SELECT COALESCE(MAX(version), 0) FROM touchmove_format";

/// Refuses a format that cannot be used. Writes nothing.
pub async fn needs_migration(pool: &Pool, has_format_table: bool, access: Access) -> Result<bool, OpenError> {
    let mut format = 0;
    if has_format_table {
        format = on_either!(pool, |pool| sqlx::query_scalar(READ_FORMAT).fetch_one(pool).await)?;
    }
    match format {
        ..=0 if access == Access::Read => Err(OpenError::NotTouchmove),
        1 => Err(OpenError::Unreleased),
        found if found > LATEST_FORMAT => Err(OpenError::Newer { found, latest: LATEST_FORMAT }),
        // A backup or an export reads an older format as it is.
        _ => Ok(format < LATEST_FORMAT && access != Access::Read),
    }
}

/// Migrates in one transaction. Its lock lets only one of several nodes that start together run the scripts.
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
        let found: i64 = sqlx::query_scalar(READ_FORMAT).fetch_one(&mut *transaction).await?;
        for (format, &script) in (FIRST_FORMAT..).zip(MIGRATIONS) {
            if format > found {
                sqlx::raw_sql(script).execute(&mut *transaction).await?;
                sqlx::query("INSERT INTO touchmove_format VALUES ($1)").bind(format).execute(&mut *transaction).await?;
            }
        }
        Ok(transaction.commit().await?)
    })
}
