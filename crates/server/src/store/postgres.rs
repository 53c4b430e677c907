//! Connecting to PostgreSQL.

use std::{io, time::Duration};

use sqlx::{ConnectOptions, Connection, postgres::PgPoolOptions};

use super::{
    Access, Connections, OpenError, Pool,
    migrations::{migrate, needs_migration},
    postgres_url, timeout,
};

/// An acknowledged move must be on disk, and a frozen node must not hold the others' rows for ever.
const CONNECTION_SETUP: &str = "SET idle_in_transaction_session_timeout = 1000; SET client_min_messages = warning; \
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) async fn open(url: &str, access: Access) -> Result<Connections, OpenError> {
    let options = postgres_url::connect_options(url)?;
    let name = options.get_application_name().unwrap_or("touchmove").to_owned();
    // pgbouncer refuses the driver's `extra_float_digits`, and no column is a float.
    let options = options.application_name(&name).extra_float_digits(None).disable_statement_logging();

    // A pool would retry in silence. A plain connection names the cause at once.
    let timed_out = |_| io::Error::new(io::ErrorKind::TimedOut, "it does not answer");
    let mut first = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await.map_err(timed_out)??;
    let (has_format_table, encoding): (bool, String) =
        sqlx::query_as("SELECT to_regclass('touchmove_format') IS NOT NULL, current_setting('server_encoding')")
            .fetch_one(&mut first)
            .await?;
    first.close().await?;
    // One name that the encoding lacks would fail the whole commit that it shares with other games' moves.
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
            // The pool's own check has no time limit, so a connection that went silent would keep its place.
            .after_release(|connection, _| {
                Box::pin(async move {
                    let answer = tokio::time::timeout(timeout::QUERY_TIMEOUT, connection.ping()).await;
                    answer.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map(|()| true)
                })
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
