//! Running the same SQL on SQLite and on PostgreSQL.

use sqlx::{PgPool, SqlitePool};

/// A value whose type depends on the database.
#[derive(Clone)]
pub enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

pub type Pool = Either<SqlitePool, PgPool>;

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
