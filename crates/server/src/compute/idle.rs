//! Work that nobody is waiting for. It runs only on a spare core that no pool is using.

use std::{io, sync::atomic::Ordering::Relaxed, thread, time::Duration};

use tokio::sync::oneshot;

use super::{RUNNING_JOBS, ShouldStop, lower_priority, spare_cores, yield_to_games};

const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// Runs a job on a thread of its own, and returns its result, or `None` if it panics.
///
/// The job must call its [`ShouldStop`] often. That waits until the pools leave more than `rank` cores free, so jobs that
/// run together each need another rank, from 0. It turns true once this future is dropped.
pub async fn run_when_idle<T: Send + 'static>(
    rank: u32,
    job: impl FnOnce(ShouldStop) -> T + Send + 'static,
) -> io::Result<Option<T>> {
    let (sender, answer) = oneshot::channel();
    thread::Builder::new().name("idle".into()).spawn(move || {
        lower_priority();
        let cores = spare_cores();
        let outcome = job(&|| {
            yield_to_games();
            while RUNNING_JOBS.load(Relaxed) + rank >= cores && !sender.is_closed() {
                thread::sleep(POLL_INTERVAL);
            }
            sender.is_closed()
        });
        let _ = sender.send(outcome);
    })?;
    Ok(answer.await.ok())
}

#[cfg(test)]
mod tests {
    use std::{pin::pin, sync::mpsc, time::Instant};

    use futures_util::FutureExt;
    use tokio::time::timeout;

    use super::*;
    use crate::compute::Pool;

    #[tokio::test]
    async fn it_waits_while_a_pool_needs_its_core() {
        let pool = Pool::with_threads(1).unwrap();
        let ((started, has_started), (release, held)) = (oneshot::channel(), mpsc::channel());
        let mut wanted = pin!(pool.run(Instant::now(), move |_| (started.send(()), held.recv())));
        assert!((&mut wanted).now_or_never().is_none());
        has_started.await.unwrap();

        let mut idle = pin!(run_when_idle(spare_cores() - 1, |should_stop| should_stop()));
        assert!(timeout(4 * POLL_INTERVAL, &mut idle).await.is_err());
        release.send(()).unwrap();
        assert_eq!(idle.await.unwrap(), Some(false));
    }
}
