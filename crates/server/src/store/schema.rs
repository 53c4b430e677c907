//! The database's format and its version.

use sqlx::SqlitePool;

use super::OpenError;

/// Each script takes the format up by one. A released script never changes.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/1.sql")];
pub const LATEST: i64 = MIGRATIONS.len() as i64;

/// The format of a database that has these tables; 0 for an empty one. It writes nothing.
pub async fn version(pool: &SqlitePool, tables: &[String]) -> Result<i64, OpenError> {
    if !tables.iter().any(|table| table == "touchmove_format") {
        return if tables.is_empty() { Ok(0) } else { Err(OpenError::Foreign) };
    }
    let version = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM touchmove_format").fetch_one(pool).await?;
    if version > LATEST { Err(OpenError::Newer(version)) } else { Ok(version) }
}

pub async fn migrate(pool: &SqlitePool, from: i64) -> Result<(), OpenError> {
    for (version, script) in (1..).zip(MIGRATIONS).filter(|&(version, _)| version > from) {
        let mut transaction = pool.begin().await?;
        sqlx::query("CREATE TABLE IF NOT EXISTS touchmove_format (version BIGINT PRIMARY KEY)")
            .execute(&mut *transaction)
            .await?;
        sqlx::raw_sql(script).execute(&mut *transaction).await?;
        sqlx::query("INSERT INTO touchmove_format VALUES ($1)").bind::<i64>(version).execute(&mut *transaction).await?;
        transaction.commit().await?;
    }
    Ok(())
}
