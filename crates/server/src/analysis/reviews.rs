//! The reviews in progress. All requests for the same moves share one review, which is stored when it is final.
//!
//! A review gives quick first results and is then refined. No review is refined while another has no results.
//!
//! A `Reviewer` holds a 16 MB transposition table, so only a few exist at a time. A review that must wait to be refined
//! drops its `Reviewer` and starts again later, which repeats a tenth of its work.
//!
//! A review that an older version stored has no alternatives to its mistakes. It is shown at once, and refined from there.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use tokio::{
    sync::{Semaphore, watch},
    time::{sleep, timeout},
};
use touchmove_engine::{Review, Reviewer};

use super::{error::AnalysisError, line::Line};
use crate::{
    common::lock,
    compute::{self, Pool},
    store::Store,
};

const MAX_RUNNING_REVIEWS: usize = 200;
/// How long a review works between two reports of progress.
const SLICE_DURATION: Duration = Duration::from_millis(250);
/// How long a request waits for the next report of progress.
const PROGRESS_TIMEOUT: Duration = Duration::from_secs(2);
/// A review that nobody has asked about for this long is dropped.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// Once a review has its first results, each of its slices lets analysis go first for up to this long.
const MAX_REFINEMENT_DELAY: Duration = Duration::from_secs(8);

#[derive(Clone, Default)]
pub struct ReviewProgress {
    /// How much of the work is done, from 0 to 1.
    pub fraction: f64,
    pub is_final: bool,
    /// `None` until the first results.
    pub review: Option<Arc<Review>>,
}

pub struct Reviews {
    store: Arc<Store>,
    pool: Arc<Pool>,
    /// By [`Line::key`].
    running: Mutex<HashMap<String, RunningReview>>,
    /// Permits to hold a `Reviewer` until the first results.
    starting: Semaphore,
    /// Permits to hold a `Reviewer` after the first results.
    refining: Semaphore,
    /// How many reviews have no results yet.
    without_results: watch::Sender<usize>,
}

struct RunningReview {
    progress: watch::Receiver<ReviewProgress>,
    requested_at: Instant,
}

struct StoredReview {
    notes: Arc<str>,
    review: Arc<Review>,
}

impl Reviews {
    pub fn new(store: Arc<Store>, pool: Arc<Pool>) -> Reviews {
        // At least two, so that one very long game does not hold up the rest.
        let permits = compute::spare_cores().max(2) as usize;
        Reviews {
            store,
            pool,
            running: Mutex::default(),
            starting: Semaphore::new(permits),
            refining: Semaphore::new(permits),
            without_results: watch::Sender::new(0),
        }
    }

    /// Returns the stored review if there is one. Otherwise starts or joins the review, and waits briefly for progress.
    pub async fn follow(self: &Arc<Self>, line: &Line) -> Result<ReviewProgress, AnalysisError> {
        let key = line.key();
        let notes = if self.is_running(&key) { None } else { self.store.read_review(&key).await? };
        let stored = notes.and_then(|notes| {
            let review = Arc::new(Review::from_notes(line.start(), &line.moves, &notes)?);
            Some(StoredReview { notes: notes.into(), review })
        });
        if let Some(StoredReview { review, .. }) = stored.as_ref().filter(|stored| !stored.review.lacks_alternatives())
        {
            return Ok(ReviewProgress { fraction: 1.0, is_final: true, review: Some(review.clone()) });
        }
        let mut progress = self.start_or_join(key, line, stored)?;
        if !progress.borrow_and_update().is_final {
            let _ = timeout(PROGRESS_TIMEOUT, progress.changed()).await;
        }
        Ok(progress.borrow().clone())
    }

    fn start_or_join(
        self: &Arc<Self>,
        key: String,
        line: &Line,
        stored: Option<StoredReview>,
    ) -> Result<watch::Receiver<ReviewProgress>, AnalysisError> {
        let mut running = lock(&self.running);
        if let Some(review) = running.get_mut(&key) {
            review.requested_at = Instant::now();
            return Ok(review.progress.clone());
        }
        if running.len() >= MAX_RUNNING_REVIEWS {
            return Err(AnalysisError::ReviewsFull);
        }
        let (stored_notes, review) = stored.map(|stored| (stored.notes, stored.review)).unzip();
        let (sender, receiver) = watch::channel(ReviewProgress { review, ..ReviewProgress::default() });
        running.insert(key.clone(), RunningReview { progress: receiver.clone(), requested_at: Instant::now() });
        let task =
            ReviewTask { reviews: self.clone(), key, line: Arc::new(line.clone()), stored_notes, progress: sender };
        tokio::spawn(task.run());
        Ok(receiver)
    }

    fn is_running(&self, key: &str) -> bool {
        lock(&self.running).contains_key(key)
    }

    fn is_wanted(&self, key: &str) -> bool {
        lock(&self.running).get(key).is_some_and(|review| review.requested_at.elapsed() < IDLE_TIMEOUT)
    }
}

/// The background task of one review.
struct ReviewTask {
    reviews: Arc<Reviews>,
    key: String,
    line: Arc<Line>,
    /// The notes to go on from.
    stored_notes: Option<Arc<str>>,
    progress: watch::Sender<ReviewProgress>,
}

impl ReviewTask {
    async fn run(self) {
        if let Some(notes) = self.review().await
            && self.reviews.store.save_review(&self.key, &notes).await.is_err()
        {
            // Keep the result in memory for the clients that are waiting for it.
            sleep(IDLE_TIMEOUT).await;
        }
        lock(&self.reviews.running).remove(&self.key);
    }

    /// Returns the final review in its stored form, or `None` if nobody wants it any more or the engine failed.
    async fn review(&self) -> Option<String> {
        let reviews = &self.reviews;
        let without_results = WithoutResultsGuard::new(&reviews.without_results);
        let starting = reviews.starting.acquire().await.ok()?;
        let mut reviewer = None;
        while !self.has_results() {
            reviewer = Some(self.run_slice(reviewer).await?);
        }
        if self.is_final() {
            return Some(reviewer?.notes());
        }

        let free_permit = reviews.refining.try_acquire().ok();
        if free_permit.is_none() {
            // Free its memory while waiting.
            reviewer = None;
        }
        drop((starting, without_results));
        let _refining = match free_permit {
            Some(permit) => permit,
            None => reviews.refining.acquire().await.ok()?,
        };
        while !self.is_final() {
            reviews.without_results.subscribe().wait_for(|&count| count == 0).await.ok()?;
            reviewer = Some(self.run_slice(reviewer).await?);
        }
        Some(reviewer?.notes())
    }

    /// Works for one slice, starting over if there is no `reviewer`, and reports any progress.
    async fn run_slice(&self, reviewer: Option<Reviewer>) -> Option<Reviewer> {
        if !self.reviews.is_wanted(&self.key) {
            return None;
        }
        let had_results = self.has_results();
        let due = Instant::now() + if had_results { MAX_REFINEMENT_DELAY } else { Duration::ZERO };
        let (line, notes) = (self.line.clone(), self.stored_notes.clone());
        let slice = self.reviews.pool.run(due, move |_| {
            let mut reviewer = reviewer
                .or_else(|| Reviewer::resume(line.start(), &line.moves, &notes?))
                .unwrap_or_else(|| Reviewer::new(line.start(), &line.moves));
            let reached = advance(&mut reviewer, had_results);
            (reviewer, reached)
        });
        let (reviewer, reached) = slice.await?;
        // A review that has started again reports nothing until it is past the point that it had reached.
        if !had_results || reached.is_final || reached.fraction > self.progress.borrow().fraction {
            self.progress.send_replace(reached);
        }
        Some(reviewer)
    }

    fn has_results(&self) -> bool {
        self.progress.borrow().review.is_some()
    }

    fn is_final(&self) -> bool {
        self.progress.borrow().is_final
    }
}

/// Works for one slice. Unless the review `had_results`, it stops early at the first ones.
fn advance(reviewer: &mut Reviewer, had_results: bool) -> ReviewProgress {
    let started_at = Instant::now();
    let mut is_final = false;
    while !is_final && started_at.elapsed() < SLICE_DURATION && (had_results || reviewer.review().is_none()) {
        is_final = !reviewer.step_with(compute::yield_to_games);
    }
    ReviewProgress { fraction: reviewer.progress(), is_final, review: reviewer.review().map(Arc::new) }
}

/// Counts a review as having no results, until it is dropped.
struct WithoutResultsGuard(watch::Sender<usize>);

impl WithoutResultsGuard {
    fn new(count: &watch::Sender<usize>) -> WithoutResultsGuard {
        count.send_modify(|count| *count += 1);
        WithoutResultsGuard(count.clone())
    }
}

impl Drop for WithoutResultsGuard {
    fn drop(&mut self) {
        self.0.send_modify(|count| *count -= 1);
    }
}
