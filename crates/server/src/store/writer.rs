//! The one task that appends to the log. Steps that arrive during a commit share the next one.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::{
    Appended, DbTimeout, Pool, Step, StoreError,
    checkpoint::{Checkpointer, IDLE_DELAY},
    commit::commit,
    files::ServerLock,
};
use crate::common::metrics::METRICS;

const MAX_BATCH_STEPS: usize = 2048;

type Reply = oneshot::Sender<Result<Appended, StoreError>>;

pub struct Writer {
    queue: mpsc::Sender<(Step, Reply)>,
    pub state: Arc<WriterState>,
}

pub struct WriterState {
    /// Whether the last attempt to write to the log failed.
    pub is_failing: AtomicBool,
    /// Whether SQLite's write-ahead log holds changes that its file lacks.
    pub needs_checkpoint: AtomicBool,
    /// Held while serving from SQLite, which cannot notify a second server of this one's moves.
    pub lock: Option<ServerLock>,
}

impl WriterState {
    /// Call this before each write to the log.
    pub fn check_file_in_place(&self) -> sqlx::Result<()> {
        Ok(self.lock.as_ref().map_or(Ok(()), ServerLock::check_file_in_place)?)
    }

    /// Logs only a change of state, since a full disk fails every write.
    pub fn record_outcome(&self, error: Option<&StoreError>) {
        match (error, self.is_failing.swap(error.is_some(), Ordering::Relaxed)) {
            (Some(error), false) => tracing::error!("cannot write to the database: {error}"),
            (None, true) => tracing::info!("the database takes writes again"),
            _ => {}
        }
    }
}

impl Writer {
    pub fn spawn(
        pool: Pool,
        db_timeout: Arc<DbTimeout>,
        lock: Option<ServerLock>,
        checkpointer: Option<Checkpointer>,
    ) -> io::Result<Writer> {
        let (queue, steps) = mpsc::channel(8 * MAX_BATCH_STEPS);
        // The checkpoint at the start may have been blocked.
        let state = Arc::new(WriterState { needs_checkpoint: true.into(), is_failing: false.into(), lock });
        let writer = Writer { queue, state: state.clone() };
        let work = write_batches(steps, pool, db_timeout, state, checkpointer);
        // A dedicated runtime. On the shared one, each await in a commit would queue behind thousands of sockets,
        // as would the connection's return to the pool.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::spawn(move || runtime.block_on(work));
        Ok(writer)
    }

    pub fn has_stopped(&self) -> bool {
        self.queue.is_closed()
    }

    pub async fn append(&self, step: Step) -> Result<Appended, StoreError> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.queue.send((step, reply)).await;
        outcome.await.unwrap_or_else(|_| Err(sqlx::Error::WorkerCrashed.into()))
    }
}

async fn write_batches(
    mut queue: mpsc::Receiver<(Step, Reply)>,
    pool: Pool,
    db_timeout: Arc<DbTimeout>,
    state: Arc<WriterState>,
    mut checkpointer: Option<Checkpointer>,
) {
    let mut batch = Vec::new();
    loop {
        match timeout(IDLE_DELAY, queue.recv_many(&mut batch, MAX_BATCH_STEPS)).await {
            Ok(0) => return,
            Ok(_) => {}
            Err(_) => {
                if let Some(checkpointer) = &checkpointer {
                    checkpointer.when_idle(&state.needs_checkpoint).await;
                }
                continue;
            }
        }
        // Nodes that lock their rows in the same order cannot deadlock.
        batch.sort_by(|(a, _), (b, _)| a.game.cmp(&b.game));
        let (steps, replies): (Vec<Step>, Vec<Reply>) = batch.drain(..).unzip();
        let started_at = Instant::now();
        let write = Box::pin(async {
            state.check_file_in_place()?;
            commit(&pool, &steps).await
        });
        let outcome = db_timeout.run(write).await;
        METRICS.record_commit(steps.len(), started_at.elapsed(), outcome.is_ok());
        state.record_outcome(outcome.as_ref().err());
        state.needs_checkpoint.store(true, Ordering::Relaxed);
        for (index, reply) in replies.into_iter().enumerate() {
            let _ = reply.send(outcome.as_ref().map(|appended| appended[index]).map_err(Clone::clone));
        }
        if let Some(checkpointer) = &mut checkpointer {
            checkpointer.after_commit().await;
        }
    }
}
