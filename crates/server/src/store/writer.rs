//! The one task that appends to the log. All that queues up during a commit shares the next one.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::{Appended, Patience, Pool, Step, StoreError, commit::commit};
use crate::metrics::METRICS;

const LARGEST_BATCH: usize = 2048;
/// After this many rows, a lull of this length is used to fold SQLite's write-ahead log into its file.
const ROWS_BEFORE_TIDYING: usize = 300;
const LULL: Duration = Duration::from_secs(1);

type Reply = oneshot::Sender<Result<Appended, StoreError>>;

pub struct Writer {
    queue: mpsc::Sender<(Step, Reply)>,
    /// Whether the last try to write to the log failed.
    pub is_failing: Arc<AtomicBool>,
}

impl Writer {
    pub fn spawn(pool: Pool, patience: Arc<Patience>) -> io::Result<Writer> {
        let (queue, steps) = mpsc::channel(8 * LARGEST_BATCH);
        let writer = Writer { queue, is_failing: Arc::default() };
        let work = write_all(steps, pool, patience, writer.is_failing.clone());
        // A runtime of its own: on the shared one, each step of a commit, and the connection's return to the pool,
        // would queue behind thousands of sockets.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::spawn(move || runtime.block_on(work));
        Ok(writer)
    }

    pub async fn append(&self, step: Step) -> Result<Appended, StoreError> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.queue.send((step, reply)).await;
        outcome.await.unwrap_or_else(|_| Err(sqlx::Error::WorkerCrashed.into()))
    }
}

async fn write_all(
    mut queue: mpsc::Receiver<(Step, Reply)>,
    pool: Pool,
    patience: Arc<Patience>,
    is_failing: Arc<AtomicBool>,
) {
    let (mut batch, mut untidy_rows) = (Vec::new(), 0);
    loop {
        if let (Pool::Sqlite(pool), ROWS_BEFORE_TIDYING..) = (&pool, untidy_rows)
            && timeout(LULL, queue.recv_many(&mut batch, LARGEST_BATCH)).await.is_err()
        {
            // If it fails, the write-ahead log only stays longer.
            let _ = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(pool).await;
            untidy_rows = 0;
        }
        if batch.is_empty() && queue.recv_many(&mut batch, LARGEST_BATCH).await == 0 {
            return;
        }
        untidy_rows += batch.len();
        // Nodes that take their rows in the same order cannot deadlock.
        batch.sort_by(|(a, _), (b, _)| a.game.cmp(&b.game));
        let (steps, replies): (Vec<Step>, Vec<Reply>) = batch.drain(..).unzip();
        let began = Instant::now();
        let outcome = patience.wait_for(Box::pin(commit(&pool, &steps))).await;
        METRICS.record_commit(steps.len(), began.elapsed(), outcome.is_ok());
        if let (Err(error), false) = (&outcome, is_failing.swap(outcome.is_err(), Ordering::Relaxed)) {
            tracing::error!("cannot write to the database: {error}");
        }
        for (index, reply) in replies.into_iter().enumerate() {
            let _ = reply.send(outcome.as_ref().map(|appended| appended[index]).map_err(Clone::clone));
        }
    }
}
