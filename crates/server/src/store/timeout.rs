//! A bound on waiting for the database, so that one that has gone silent gives errors and not a pile-up.

use std::{
    io,
    pin::Pin,
    sync::Mutex,
    time::{Duration, Instant},
};

use super::StoreError;
use crate::common::lock;

/// Under the time after which a page gives up on a silent socket.
pub const QUERY_TIMEOUT: Duration = Duration::from_secs(3);
/// After a time-out, all that queued up behind it is refused at once, for this long.
const RETRY_DELAY: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct DbTimeout {
    timed_out_at: Mutex<Option<Instant>>,
}

impl DbTimeout {
    /// The work is boxed because it is large, and would otherwise be part of every socket's own state.
    pub async fn run<T>(&self, work: Pin<Box<impl Future<Output = sqlx::Result<T>>>>) -> Result<T, StoreError> {
        let timed_out_at = || lock(&self.timed_out_at);
        if timed_out_at().is_none_or(|at| at.elapsed() > RETRY_DELAY) {
            match tokio::time::timeout(QUERY_TIMEOUT, work).await {
                Ok(Err(sqlx::Error::PoolTimedOut)) | Err(_) => *timed_out_at() = Some(Instant::now()),
                Ok(outcome) => return Ok(outcome?),
            }
        }
        Err(sqlx::Error::Io(io::Error::new(io::ErrorKind::TimedOut, "it does not answer")).into())
    }
}
