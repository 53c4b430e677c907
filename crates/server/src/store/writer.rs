//! The one task that appends to the log. All that queues up during a commit shares the next one.

use std::{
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

use super::{Appended, Deadline, Patience, Pool, Step, StoreError, bus, rows::ManyRows};
use crate::metrics::METRICS;

const LARGEST_BATCH: usize = 2048;
/// After this many rows, a lull of this length is used to fold SQLite's write-ahead log into its file.
const ROWS_BEFORE_TIDYING: usize = 300;
const LULL: Duration = Duration::from_secs(1);

static APPEND: ManyRows = ManyRows::new("INSERT INTO log VALUES ", 3, " ON CONFLICT DO NOTHING");
static SET_DEADLINES: ManyRows =
    ManyRows::new("INSERT INTO deadlines VALUES ", 2, " ON CONFLICT (game) DO UPDATE SET at = excluded.at");
static CLEAR_DEADLINES: ManyRows = ManyRows::new("DELETE FROM deadlines WHERE game IN (", 1, ")");

type Reply = oneshot::Sender<Result<Appended, StoreError>>;

pub struct Writer {
    queue: mpsc::Sender<(Step, Reply)>,
    /// Whether the last try to write to the log failed.
    pub is_failing: Arc<AtomicBool>,
}

impl Writer {
    pub fn spawn(pool: Pool, patience: Arc<Patience>) -> Writer {
        let (queue, steps) = mpsc::channel(8 * LARGEST_BATCH);
        let writer = Writer { queue, is_failing: Arc::default() };
        let work = write_all(steps, pool, patience, writer.is_failing.clone());
        // A thread of its own: as a task, each step of a commit would queue behind thousands of sockets.
        let runtime = tokio::runtime::Handle::current();
        std::thread::spawn(move || runtime.block_on(work));
        writer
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

async fn commit(pool: &Pool, steps: &[Step]) -> sqlx::Result<Vec<Appended>> {
    let is_postgres = matches!(pool, Pool::Postgres(_));
    on_either!(pool, |pool| {
        let mut transaction = pool.begin().await?;
        let mut outcomes = Vec::with_capacity(steps.len());
        // Conflicts are rare, so the rows go in together, and only after one are they tried one at a time.
        let mut rest = steps;
        let mut together = steps.len();
        while let Some((sql, group)) = APPEND.groups(is_postgres, &rest[..together.min(rest.len())]).next() {
            let bound = group.iter().fold(sqlx::query(sql), |query, step| {
                query.bind(step.game.as_str()).bind(i64::from(step.seq)).bind(&step.entries)
            });
            let outcome = match bound.execute(&mut *transaction).await?.rows_affected() {
                0 => Appended::Conflict,
                all if all == group.len() as u64 => Appended::Stored,
                _ => {
                    transaction.rollback().await?;
                    (transaction, rest, together) = (pool.begin().await?, steps, 1);
                    outcomes.clear();
                    continue;
                }
            };
            outcomes.extend(group.iter().map(|_| outcome));
            rest = &rest[group.len()..];
        }
        let stored =
            || steps.iter().zip(&outcomes).filter(|&(_, &outcome)| outcome == Appended::Stored).map(|(step, _)| step);

        let (mut set, mut cleared) = (Vec::new(), Vec::new());
        for step in stored() {
            match step.deadline {
                Deadline::At(at) => set.push((step.game.as_str(), at)),
                Deadline::Cleared => cleared.push(step.game.as_str()),
                Deadline::Unchanged => {}
            }
        }
        for (sql, group) in SET_DEADLINES.groups(is_postgres, &set) {
            let bound = group.iter().fold(sqlx::query(sql), |query, (game, at)| query.bind(game).bind(at));
            bound.execute(&mut *transaction).await?;
        }
        for (sql, group) in CLEAR_DEADLINES.groups(is_postgres, &cleared) {
            group.iter().fold(sqlx::query(sql), |query, game| query.bind(game)).execute(&mut *transaction).await?;
        }
        if is_postgres {
            // Inside the transaction, so that the news goes out if and only if the steps are stored.
            let payloads = bus::pack_steps(stored());
            for (sql, group) in bus::SEND_STEPS.groups(is_postgres, &payloads) {
                group
                    .iter()
                    .fold(sqlx::query(sql), |query, payload| query.bind(payload))
                    .execute(&mut *transaction)
                    .await?;
            }
        }
        transaction.commit().await.map(|()| outcomes)
    })
}
