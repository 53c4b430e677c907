//! What one durable commit costs on this disk, with nothing else going on.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use sqlx::{
    ConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

/// The milliseconds that each one-row commit took, at a steady pace.
pub async fn times(folder: &Path, per_second: u32, length: Duration) -> Vec<f64> {
    let options = SqliteConnectOptions::new().filename(folder.join("commit.db")).create_if_missing(true);
    let options =
        options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full).pragma("fullfsync", "ON");
    let mut connection = options.connect().await.unwrap();
    sqlx::query("CREATE TABLE rows (body TEXT)").execute(&mut connection).await.unwrap();
    let (started_at, mut pace, mut times) =
        (Instant::now(), tokio::time::interval(Duration::from_secs(1) / per_second), Vec::new());
    while started_at.elapsed() < length {
        pace.tick().await;
        let sent = Instant::now();
        sqlx::query("INSERT INTO rows VALUES ($1)").bind("e2e4".repeat(25)).execute(&mut connection).await.unwrap();
        times.push(sent.elapsed().as_secs_f64() * 1e3);
    }
    times
}
