//! The one task that appends to the log. All that queues up during a commit shares the next one.

use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

use super::{Appended, Step, StoreError};

const LARGEST_BATCH: usize = 1024;

type Reply = oneshot::Sender<Result<Appended, StoreError>>;

pub struct Writer(mpsc::Sender<(Step, Reply)>);

impl Writer {
    pub fn spawn(pool: SqlitePool) -> Writer {
        let (sender, mut queue) = mpsc::channel(4 * LARGEST_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let (steps, replies): (Vec<Step>, Vec<Reply>) = batch.drain(..).unzip();
                let outcome = commit(&pool, &steps).await.map_err(StoreError::from);
                if let Err(error) = &outcome {
                    tracing::error!("cannot write to the database: {error}");
                }
                for (index, reply) in replies.into_iter().enumerate() {
                    let _ = reply.send(outcome.as_ref().map(|appended| appended[index]).map_err(Clone::clone));
                }
            }
        });
        Writer(sender)
    }

    pub async fn append(&self, step: Step) -> Result<Appended, StoreError> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.0.send((step, reply)).await;
        outcome.await.unwrap_or_else(|_| Err(sqlx::Error::WorkerCrashed.into()))
    }
}

async fn commit(pool: &SqlitePool, steps: &[Step]) -> sqlx::Result<Vec<Appended>> {
    let mut transaction = pool.begin().await?;
    let mut outcomes = Vec::with_capacity(steps.len());
    for step in steps {
        let game = step.game.as_str();
        let insert = sqlx::query("INSERT INTO log VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let inserted =
            insert.bind(game).bind(i64::from(step.seq)).bind(&step.entries).execute(&mut *transaction).await?;
        if inserted.rows_affected() == 0 {
            outcomes.push(Appended::Conflict);
            continue;
        }
        match step.deadline {
            Some(at) => {
                sqlx::query("INSERT INTO deadlines VALUES ($1, $2) ON CONFLICT (game) DO UPDATE SET at = excluded.at")
                    .bind(game)
                    .bind(at)
            }
            None => sqlx::query("DELETE FROM deadlines WHERE game = $1").bind(game),
        }
        .execute(&mut *transaction)
        .await?;
        outcomes.push(Appended::Stored);
    }
    transaction.commit().await?;
    Ok(outcomes)
}
