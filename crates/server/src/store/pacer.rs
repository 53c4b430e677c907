//! Paces a long run of writes, so that it hardly delays the moves of games in play.

use std::time::{Duration, Instant};

use super::{Pool, Store, checkpoint};

/// For one transaction: with nobody waiting for it, beside a server at rest, and beside games in play.
const MAX_BYTES_ALONE: usize = 2 << 20;
const MAX_BYTES_SHARED: usize = 256 << 10;
const MAX_BYTES_IN_PLAY: usize = 32 << 10;
/// Beside games in play, a transaction is followed by a pause this many times as long.
const PAUSE_FACTOR: u32 = 8;
const PLAY_TIMEOUT: Duration = Duration::from_secs(30);
const PROBE_INTERVAL: Duration = Duration::from_millis(100);

pub struct Pacer<'a> {
    store: &'a Store,
    /// Whether a server's moves wait for each transaction, as they do for SQLite's one writer.
    blocks_moves: bool,
    steps: Option<i64>,
    probed_at: Instant,
    /// When the logs were last seen to have grown.
    played_at: Option<Instant>,
    bytes_since_checkpoint: usize,
}

impl Store {
    pub async fn pacer(&self, is_serving: bool) -> Pacer<'_> {
        let blocks_moves = matches!(self.writers, Pool::Sqlite(_)) && (is_serving || self.is_beside_server());
        let steps = self.count_steps().await;
        Pacer {
            store: self,
            blocks_moves,
            steps,
            probed_at: Instant::now(),
            played_at: None,
            bytes_since_checkpoint: 0,
        }
    }

    /// A number that rises with the steps of all games, on any node, and costs nothing to read.
    async fn count_steps(&self) -> Option<i64> {
        let sql = match self.readers {
            Pool::Sqlite(_) => "SELECT COALESCE(MAX(rowid), 0) FROM log",
            Pool::Postgres(_) => "SELECT pg_stat_get_tuples_inserted('log'::regclass)",
        };
        read!(self, |pool| sqlx::query_scalar(sql).fetch_one(pool).await).ok()
    }
}

impl Pacer<'_> {
    fn is_in_play(&self) -> bool {
        self.played_at.is_some_and(|at| at.elapsed() < PLAY_TIMEOUT)
    }

    /// How much the next transaction may write.
    pub async fn max_bytes(&mut self) -> usize {
        if self.probed_at.elapsed() > PROBE_INTERVAL {
            let steps = self.store.count_steps().await;
            self.probed_at = Instant::now();
            if std::mem::replace(&mut self.steps, steps) != steps {
                self.played_at = Some(self.probed_at);
            }
        }
        match (self.is_in_play(), self.blocks_moves) {
            (true, _) => MAX_BYTES_IN_PLAY,
            (false, true) => MAX_BYTES_SHARED,
            (false, false) => MAX_BYTES_ALONE,
        }
    }

    /// Call it after each transaction. Between processes SQLite's lock has no queue, so a writer that never paused
    /// could keep the moves out.
    pub async fn pause(&mut self, bytes: usize, started_at: Instant) {
        let factor = if self.is_in_play() { PAUSE_FACTOR } else { self.blocks_moves.into() };
        if factor > 0 {
            tokio::time::sleep(started_at.elapsed() * factor).await;
        }
        self.bytes_since_checkpoint += bytes;
        if self.bytes_since_checkpoint >= if self.blocks_moves { 2 << 20 } else { 16 << 20 } {
            self.bytes_since_checkpoint = 0;
            if let (Pool::Sqlite(readers), true) = (&self.store.readers, self.blocks_moves) {
                let _turn = self.store.read_turns.acquire().await;
                // A failure leaves it to the checkpoint.
                let _ = checkpoint::copy_ahead(readers).await;
            }
            self.store.checkpoint().await;
        }
    }
}
