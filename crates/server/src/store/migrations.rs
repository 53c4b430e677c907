//! Bringing a database to the latest format.

use sqlx::sqlite::SqlitePoolOptions;

use super::{
    Access, OpenError, Pool,
    either::Transaction,
    schema::{self, Table},
};

/// Format 1 was never released, and is refused.
const FIRST_FORMAT: i64 = 2;

/// One script for each format, from [`FIRST_FORMAT`] on. Each runs on both databases, and never changes once released.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
    include_str!("../../migrations/4.sql"),
    include_str!("../../migrations/5.sql"),
    include_str!("../../migrations/6.sql"),
];
const LATEST_FORMAT: i64 = FIRST_FORMAT + MIGRATIONS.len() as i64 - 1;

const READ_FORMAT: &str = "SELECT COALESCE(MAX(version), 0) FROM touchmove_format";

/// Refuses a format that cannot be used. Writes nothing.
pub async fn needs_migration(pool: &Pool, has_format_table: bool, access: Access) -> Result<bool, OpenError> {
    let mut format = 0;
    if has_format_table {
        format = on_either!(pool, |pool| sqlx::query_scalar(READ_FORMAT).fetch_one(pool).await)?;
    }
    match format {
        ..=0 if matches!(access, Access::Read | Access::Edit) => Err(OpenError::NotTouchmove),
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

/// Names a table of the database's format that is missing from `tables`, or lacks a column there.
pub async fn find_incomplete_table(database: &mut Transaction, tables: &[Table]) -> sqlx::Result<Option<String>> {
    let format: i64 = on_either!(database, |it| sqlx::query_scalar(READ_FORMAT).fetch_one(&mut **it).await)?;
    for expected in tables_of_format(format).await? {
        if !schema::find(tables, &expected.name).is_some_and(|table| table.has_columns_of(&expected)) {
            return Ok(Some(expected.name));
        }
    }
    Ok(None)
}

/// Runs the scripts on a database in memory, to learn what they create.
pub async fn tables_of_format(wanted: i64) -> sqlx::Result<Vec<Table>> {
    let pool = Pool::Sqlite(SqlitePoolOptions::new().connect("sqlite::memory:").await?);
    let mut transaction = pool.begin_snapshot().await?;
    for (_, &script) in (FIRST_FORMAT..=wanted).zip(MIGRATIONS) {
        transaction.execute(script.to_owned()).await?;
    }
    let tables = schema::read(&mut transaction).await?;
    transaction.commit().await?;
    on_either!(pool, |pool| pool.close().await);
    Ok(tables)
}
