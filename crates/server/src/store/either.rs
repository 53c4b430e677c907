//! Running the same SQL on SQLite and on PostgreSQL.

use sqlx::{AssertSqlSafe, PgPool, Postgres, Sqlite, SqlitePool};

/// A value whose type depends on the database.
#[derive(Clone)]
pub enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

pub type Pool = Either<SqlitePool, PgPool>;
pub type Transaction = Either<sqlx::Transaction<'static, Sqlite>, sqlx::Transaction<'static, Postgres>>;

/// Compiles the body once for each database, and runs the one that matches the [`Either`].
macro_rules! on_either {
    ($either:expr, |$name:ident| $body:expr) => {
        match $either {
            $crate::store::either::Either::Sqlite($name) => $body,
            $crate::store::either::Either::Postgres($name) => $body,
        }
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

impl<S, P> Either<S, P> {
    pub fn dialect(&self) -> Dialect {
        match self {
            Either::Sqlite(_) => Dialect::Sqlite,
            Either::Postgres(_) => Dialect::Postgres,
        }
    }
}

impl Pool {
    /// Begins a transaction that sees one snapshot and may last long.
    pub async fn begin_snapshot(&self) -> sqlx::Result<Transaction> {
        // In a copy, each side waits while the other works, so PostgreSQL's time limits are lifted.
        const BEGIN_ON_POSTGRES: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ; \
            SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0";
        Ok(match self {
            Either::Sqlite(pool) => Either::Sqlite(pool.begin().await?),
            Either::Postgres(pool) => Either::Postgres(pool.begin_with(BEGIN_ON_POSTGRES).await?),
        })
    }
}

impl Transaction {
    /// Runs SQL in which every name is already quoted. Returns the number of rows that it changed.
    pub async fn execute(&mut self, sql: String) -> sqlx::Result<u64> {
        on_either!(self, |it| Ok(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut **it).await?.rows_affected()))
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        on_either!(self, |transaction| transaction.commit().await)
    }
}
