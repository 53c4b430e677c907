//! A time limit on queries, so that an unresponsive database causes errors and not a growing queue.

use std::{
    io,
    pin::Pin,
    sync::Mutex,
    time::{Duration, Instant},
};

use super::StoreError;
use crate::common::lock;

/// Shorter than the time after which a page gives up on a silent socket.
pub const QUERY_TIMEOUT: Duration = Duration::from_secs(3);
/// For this long after a time-out, queries fail at once, which clears the queue behind it.
const RETRY_DELAY: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct DbTimeout {
    timed_out_at: Mutex<Option<Instant>>,
}

impl DbTimeout {
    /// The work is boxed because it is large, and would otherwise enlarge every socket's future.
    pub async fn run<T>(&self, work: Pin<Box<impl Future<Output = sqlx::Result<T>>>>) -> Result<T, StoreError> {
        let has_just_timed_out = lock(&self.timed_out_at).is_some_and(|at| at.elapsed() <= RETRY_DELAY);
        if !has_just_timed_out {
            match limit(work).await {
                Err(sqlx::Error::PoolTimedOut) => *lock(&self.timed_out_at) = Some(Instant::now()),
                outcome => return Ok(outcome?),
            }
        }
        Err(sqlx::Error::Io(no_answer()).into())
    }
}

/// Fails with `PoolTimedOut` after [`QUERY_TIMEOUT`], as a wait for a connection does.
pub async fn limit<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(QUERY_TIMEOUT, work).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))
}

pub fn no_answer() -> io::Error {
    io::Error::new(io::ErrorKind::TimedOut, "it does not answer")
}
