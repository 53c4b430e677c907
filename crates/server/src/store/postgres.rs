//! Connecting to PostgreSQL.

use std::time::Duration;

use sqlx::{ConnectOptions, Connection, postgres::PgPoolOptions};

use super::{
    Access, Connections, OpenError, Pool,
    migrations::{migrate, needs_migration},
    postgres_url, timeout,
};

/// An acknowledged move must be on disk, and a frozen node must not keep rows locked for ever.
const CONNECTION_SETUP: &str = "SET idle_in_transaction_session_timeout = 1000; SET client_min_messages = warning; \
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) async fn open(url: &str, access: Access) -> Result<Connections, OpenError> {
    let options = postgres_url::connect_options(url)?;
    let name = options.get_application_name().unwrap_or("touchmove").to_owned();
    // pgbouncer refuses the driver's `extra_float_digits`. Floats travel in binary, so it is not needed.
    let options = options.application_name(&name).extra_float_digits(None).disable_statement_logging();

    // A pool would retry silently. A single connection reports the cause of a failure at once.
    let Ok(connected) = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await else {
        return Err(timeout::no_answer().into());
    };
    let mut first = connected?;
    let (has_format_table, encoding): (bool, String) =
        sqlx::query_as("SELECT to_regclass('touchmove_format') IS NOT NULL, current_setting('server_encoding')")
            .fetch_one(&mut first)
            .await?;
    first.close().await?;
    // A name that the encoding cannot hold would fail its whole commit, including other games' moves.
    // Reading is allowed, so that the games can be moved out.
    if encoding != "UTF8" && access != Access::Read {
        return Err(OpenError::Encoding(encoding));
    }

    let pool = |size| {
        let sessions = PgPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(timeout::QUERY_TIMEOUT)
            .after_connect(|connection, _| {
                Box::pin(async move { sqlx::raw_sql(CONNECTION_SETUP).execute(connection).await.map(drop) })
            })
            // The pool's own check has no time limit, so a connection that went silent would stay in the pool.
            .after_release(|connection, _| {
                Box::pin(async move { timeout::limit(connection.ping()).await.map(|()| true) })
            })
            .test_before_acquire(false);
        Pool::Postgres(sessions.connect_lazy_with(options.clone()))
    };
    let writers = pool(2);
    if needs_migration(&writers, has_format_table, access).await? {
        migrate(&writers).await?;
    }
    Ok(Connections { readers: pool(6), writers, lock: None })
}
