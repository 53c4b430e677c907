//! A few threads of low priority, for work that takes too long to do beside the sockets and the clocks.

use std::{
    collections::BTreeMap,
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Condvar, Mutex, PoisonError,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use thread_priority::{ThreadPriority, ThreadPriorityValue};
use tokio::sync::oneshot;

use crate::common::{clock, lock};

/// Even a job that is late gets this long, which is all that the easier levels need.
const MIN_SHARE: Duration = Duration::from_millis(4);
/// From 0 to 99, where 50 is usual. Any lower, and a busy machine would leave a bot no time to move.
const PRIORITY: u8 = 25;

/// How long after an action between people the next is expected.
const YIELD_INTERVAL: Duration = Duration::from_millis(100);

/// For the whole process, as its cores are.
static YIELD_UNTIL_MS: AtomicI64 = AtomicI64::new(0);

/// Says that people are playing each other just now.
pub fn record_human_action() {
    YIELD_UNTIL_MS.store((clock::now() + YIELD_INTERVAL).as_millis(), Relaxed);
}

/// Lets a waiting thread have the core. Low priority is not enough: the system first lets a thread finish its slice of
/// some milliseconds. It is done only in a rush, since on a machine that other programs keep busy it would starve a job.
pub fn yield_to_games() {
    if clock::now().as_millis() < YIELD_UNTIL_MS.load(Relaxed) {
        thread::yield_now();
    }
}

/// From 1 to 8. One core is left to the games, if there are several.
pub fn spare_cores() -> u32 {
    thread::available_parallelism().map_or(1, |cores| (cores.get() as u32 - 1).clamp(1, 8))
}

/// Says whether a job should end now, and [gives way](yield_to_games).
pub type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// It is told when its share of the time ends.
type Job = Box<dyn FnOnce(Instant) + Send>;

#[derive(Default)]
struct Queue {
    /// By when each is due, and then by arrival.
    jobs: BTreeMap<(Instant, u64), Job>,
    arrivals: u64,
    is_closed: bool,
}

pub struct Pool(Arc<(Mutex<Queue>, Condvar)>);

impl Pool {
    pub fn for_spare_cores() -> io::Result<Pool> {
        Pool::with_threads(spare_cores())
    }

    pub fn with_threads(threads: u32) -> io::Result<Pool> {
        let pool = Pool(Arc::default());
        for _ in 0..threads {
            let shared = pool.0.clone();
            thread::Builder::new().name("pool".into()).spawn(move || work(&shared.0, &shared.1, threads))?;
        }
        Ok(pool)
    }

    /// Runs the job that is due first. `job` gets a function that says when it must end: at `due`, sooner if many are
    /// waiting, and at once if this future is dropped. The answer is `None` if it panics.
    pub async fn run<T: Send + 'static>(
        &self,
        due: Instant,
        job: impl FnOnce(ShouldStop) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = oneshot::channel();
        let job = move |share_ends: Instant| {
            if !sender.is_closed() {
                let outcome = job(&|| {
                    yield_to_games();
                    sender.is_closed() || Instant::now() >= share_ends
                });
                let _ = sender.send(outcome);
            }
        };
        {
            let queue = &mut *lock(&self.0.0);
            queue.arrivals += 1;
            queue.jobs.insert((due, queue.arrivals), Box::new(job));
        }
        self.0.1.notify_one();
        answer.await.ok()
    }

    /// Runs a job of a few milliseconds, after any that is due within a second. The answer is `None` if it panics.
    pub async fn run_short<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        self.run(Instant::now() + Duration::from_secs(1), |_: ShouldStop| job()).await
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&self.0.0).is_closed = true;
        self.0.1.notify_all();
    }
}

fn work(queue: &Mutex<Queue>, has_jobs: &Condvar, threads: u32) {
    // Where the system refuses, the work is done all the same.
    let _ = ThreadPriorityValue::try_from(PRIORITY).map(|value| ThreadPriority::Crossplatform(value).set_for_current());
    loop {
        let waited = has_jobs.wait_while(lock(queue), |queue| queue.jobs.is_empty() && !queue.is_closed);
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner);
        let Some(((due, _), job)) = queue.jobs.pop_first() else { return };
        let turns = (queue.jobs.len() as u32 + 1).div_ceil(threads);
        let share = (due.saturating_duration_since(Instant::now()) / turns).max(MIN_SHARE);
        drop(queue);
        let _ = catch_unwind(AssertUnwindSafe(|| job(Instant::now() + share)));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn the_job_that_is_due_first_goes_first_and_one_that_nobody_awaits_is_passed_over() {
        let (pool, now, order) = (Pool::with_threads(1).unwrap(), Instant::now(), Arc::new(Mutex::new(Vec::new())));
        let (release, held) = mpsc::channel();
        let job = |seconds| {
            let order = order.clone();
            pool.run(now + Duration::from_secs(seconds), move |_| lock(&order).push(seconds))
        };
        let mut blocker = Box::pin(pool.run(now, move |_| held.recv().unwrap()));
        let mut jobs = Box::pin(join_all([job(30), job(10), job(20)]));
        assert!((&mut blocker).now_or_never().is_none() && (&mut jobs).now_or_never().is_none());
        assert!(job(5).now_or_never().is_none());
        release.send(()).unwrap();
        jobs.await;
        assert_eq!(*lock(&order), [10, 20, 30]);
    }

    #[tokio::test]
    async fn a_job_that_panics_costs_no_thread_and_a_late_one_is_told_to_end() {
        let pool = Pool::with_threads(1).unwrap();
        assert_eq!(pool.run(Instant::now(), |_| panic!("on purpose")).await, None::<()>);
        assert_eq!(pool.run(Instant::now(), |should_stop| while !should_stop() {}).await, Some(()));
    }
}
