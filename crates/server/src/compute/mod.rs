//! Pools of low-priority threads, for work that would hold up the sockets and the clocks.

mod idle;

use std::{
    collections::BTreeMap,
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Condvar, Mutex, PoisonError,
        atomic::{AtomicI64, AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

pub use idle::run_when_idle;
use thread_priority::{ThreadPriority, ThreadPriorityValue};
use tokio::sync::oneshot;

use crate::common::{clock, lock};

/// Even a job that is late gets this long, which is all that the easier levels need.
const MIN_JOB_TIME: Duration = Duration::from_millis(4);
/// The threads' priority, from 0 to 99, where 50 is normal. Any lower would starve the bots on a busy machine.
const PRIORITY: u8 = 25;

/// How long jobs keep yielding after an action in a game between people.
const YIELD_INTERVAL: Duration = Duration::from_millis(100);

/// Shared by all pools, since they share the cores.
static YIELD_UNTIL_MS: AtomicI64 = AtomicI64::new(0);
/// In all pools together.
static RUNNING_JOBS: AtomicU32 = AtomicU32::new(0);

/// Records an action in a game between people, since more are likely to follow.
pub fn record_human_action() {
    YIELD_UNTIL_MS.store((clock::now() + YIELD_INTERVAL).as_millis(), Relaxed);
}

/// Lets a waiting thread have the core, if people are playing.
///
/// Low priority is not enough, since the system first lets a thread finish its time slice of some milliseconds. Always
/// yielding would starve a job on a machine that other programs keep busy.
pub fn yield_to_games() {
    if clock::now().as_millis() < YIELD_UNTIL_MS.load(Relaxed) {
        thread::yield_now();
    }
}

/// From 1 to 8. One core is left to the games, if there are several.
pub fn spare_cores() -> u32 {
    thread::available_parallelism().map_or(1, |cores| (cores.get() as u32 - 1).clamp(1, 8))
}

/// Returns whether a job should end now. It also calls [`yield_to_games`].
pub type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// The argument is when the job's share of the time ends.
type Job = Box<dyn FnOnce(Instant) + Send>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct JobOrder {
    due: Instant,
    arrival: u64,
}

#[derive(Default)]
struct Queue {
    jobs: BTreeMap<JobOrder, Job>,
    arrivals: u64,
    is_closed: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    /// Notified when a job arrives or the queue is closed.
    changed: Condvar,
}

pub struct Pool {
    shared: Arc<Shared>,
}

impl Pool {
    pub fn for_spare_cores() -> io::Result<Pool> {
        Pool::with_threads(spare_cores())
    }

    pub fn with_threads(threads: u32) -> io::Result<Pool> {
        let pool = Pool { shared: Arc::default() };
        for _ in 0..threads {
            let shared = pool.shared.clone();
            thread::Builder::new().name("pool".into()).spawn(move || work(&shared, threads))?;
        }
        Ok(pool)
    }

    /// Queues a job, and returns its result, or `None` if it panics. Jobs run in the order of `due`.
    ///
    /// The job's [`ShouldStop`] turns true at `due`, sooner if many jobs are waiting, and at once if this future is dropped.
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
            let queue = &mut *lock(&self.shared.queue);
            queue.arrivals += 1;
            queue.jobs.insert(JobOrder { due, arrival: queue.arrivals }, Box::new(job));
        }
        self.shared.changed.notify_one();
        answer.await.ok()
    }

    /// Runs a job of a few milliseconds, after any that is due within a second. Returns `None` if it panics.
    pub async fn run_short<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        self.run(Instant::now() + Duration::from_secs(1), |_: ShouldStop| job()).await
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&self.shared.queue).is_closed = true;
        self.shared.changed.notify_all();
    }
}

/// If the system refuses, the thread runs at the usual priority.
fn lower_priority() {
    let _ = ThreadPriorityValue::try_from(PRIORITY).map(|value| ThreadPriority::Crossplatform(value).set_for_current());
}

fn work(shared: &Shared, threads: u32) {
    lower_priority();
    loop {
        let waited = shared.changed.wait_while(lock(&shared.queue), |queue| queue.jobs.is_empty() && !queue.is_closed);
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner);
        let Some((JobOrder { due, .. }, job)) = queue.jobs.pop_first() else { return };
        // Leave an equal share of the time for each job that is waiting.
        let jobs_per_thread = (queue.jobs.len() as u32 + 1).div_ceil(threads);
        let share = (due.saturating_duration_since(Instant::now()) / jobs_per_thread).max(MIN_JOB_TIME);
        drop(queue);
        RUNNING_JOBS.fetch_add(1, Relaxed);
        let _ = catch_unwind(AssertUnwindSafe(|| job(Instant::now() + share)));
        RUNNING_JOBS.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn jobs_run_in_order_of_due_time_and_a_dropped_one_is_skipped() {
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
    async fn a_thread_survives_a_panic_and_a_late_job_is_told_to_stop() {
        let pool = Pool::with_threads(1).unwrap();
        assert_eq!(pool.run(Instant::now(), |_| panic!("on purpose")).await, None::<()>);
        assert_eq!(pool.run(Instant::now(), |should_stop| while !should_stop() {}).await, Some(()));
    }
}
