//! The reviews under way. Everybody who asks about the same moves follows the same one, and it is stored at its end.
//!
//! No review is refined while another has no results. A `Reviewer` holds a table of 16 MB, so only a few exist at a time:
//! a review that must wait to be refined gives its own up and later starts again, which repeats a tenth of its work.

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

use super::{Analyser, Line, error::AnalysisError};
use crate::{common::lock, compute};

const MAX_RUNNING_REVIEWS: usize = 200;
/// The work between two reports of progress.
const SLICE_DURATION: Duration = Duration::from_millis(250);
const PROGRESS_TIMEOUT: Duration = Duration::from_secs(2);
/// A review that nobody has asked about for this long is dropped.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// Once a review has its first results, each slice of it waits up to this long for analysis.
const MAX_REFINEMENT_DELAY: Duration = Duration::from_secs(8);

#[derive(Clone, Default)]
pub struct ReviewProgress {
    pub progress: f64,
    pub is_final: bool,
    pub review: Option<Arc<Review>>,
}

pub struct Reviews {
    running: Mutex<HashMap<String, RunningReview>>,
    /// Permits to hold a `Reviewer`: until the first results, and after them.
    starting: Semaphore,
    refining: Semaphore,
    /// How many reviews have no results yet.
    without_results: watch::Sender<usize>,
}

struct RunningReview {
    progress: watch::Receiver<ReviewProgress>,
    requested_at: Instant,
}

impl Default for Reviews {
    fn default() -> Reviews {
        // At least two, so that one very long game does not hold up the rest.
        let permits = || Semaphore::new(compute::spare_cores().max(2) as usize);
        Reviews {
            running: Mutex::default(),
            starting: permits(),
            refining: permits(),
            without_results: watch::Sender::new(0),
        }
    }
}

impl Reviews {
    fn is_running(&self, key: &str) -> bool {
        lock(&self.running).contains_key(key)
    }

    fn is_wanted(&self, key: &str) -> bool {
        lock(&self.running).get(key).is_some_and(|running_review| running_review.requested_at.elapsed() < IDLE_TIMEOUT)
    }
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

impl Analyser {
    pub(super) async fn follow_review(self: &Arc<Self>, line: &Line) -> Result<ReviewProgress, AnalysisError> {
        let key = line.key();
        if !self.reviews.is_running(&key) {
            let notes = self.store.read_review(&key).await?;
            if let Some(review) = notes.and_then(|notes| Review::from_notes(line.start(), &line.moves, &notes)) {
                return Ok(ReviewProgress { progress: 1.0, is_final: true, review: Some(Arc::new(review)) });
            }
        }
        let mut progress = self.join_review(key, line)?;
        if !progress.borrow_and_update().is_final {
            let _ = timeout(PROGRESS_TIMEOUT, progress.changed()).await;
        }
        Ok(progress.borrow().clone())
    }

    fn join_review(
        self: &Arc<Self>,
        key: String,
        line: &Line,
    ) -> Result<watch::Receiver<ReviewProgress>, AnalysisError> {
        let mut running = lock(&self.reviews.running);
        if let Some(running_review) = running.get_mut(&key) {
            running_review.requested_at = Instant::now();
            return Ok(running_review.progress.clone());
        } else if running.len() >= MAX_RUNNING_REVIEWS {
            return Err(AnalysisError::ReviewsFull);
        }
        let (sender, progress) = watch::channel(ReviewProgress::default());
        running.insert(key.clone(), RunningReview { progress: progress.clone(), requested_at: Instant::now() });
        let (analyser, line) = (self.clone(), Arc::new(line.clone()));
        tokio::spawn(async move {
            if let Some(notes) = analyser.run_review(&key, &line, &sender).await
                && analyser.store.save_review(&key, &notes).await.is_err()
            {
                // Those who are waiting get it all the same.
                sleep(IDLE_TIMEOUT).await;
            }
            lock(&analyser.reviews.running).remove(&key);
        });
        Ok(progress)
    }

    /// Returns the notes, unless the review is dropped.
    async fn run_review(
        &self,
        key: &str,
        line: &Arc<Line>,
        progress: &watch::Sender<ReviewProgress>,
    ) -> Option<String> {
        let reviews = &self.reviews;
        let counted = WithoutResultsGuard::new(&reviews.without_results);
        let (starting, mut reviewer) = (reviews.starting.acquire().await.ok()?, None);
        while progress.borrow().review.is_none() {
            reviewer = Some(self.run_slice(key, line, reviewer, progress).await?);
        }
        let permit = reviews.refining.try_acquire().ok();
        reviewer = reviewer.filter(|_| permit.is_some() || progress.borrow().is_final);
        drop((starting, counted));

        let _refining = match permit {
            None if reviewer.is_none() => Some(reviews.refining.acquire().await.ok()?),
            permit => permit,
        };
        while !progress.borrow().is_final {
            reviews.without_results.subscribe().wait_for(|&count| count == 0).await.ok()?;
            reviewer = Some(self.run_slice(key, line, reviewer, progress).await?);
        }
        Some(reviewer?.notes())
    }

    /// Works for one slice, from the beginning if there is no `reviewer`, and reports any progress.
    async fn run_slice(
        &self,
        key: &str,
        line: &Arc<Line>,
        reviewer: Option<Reviewer>,
        progress: &watch::Sender<ReviewProgress>,
    ) -> Option<Reviewer> {
        if !self.reviews.is_wanted(key) {
            return None;
        }
        let (line, has_results) = (line.clone(), progress.borrow().review.is_some());
        let due = Instant::now() + if has_results { MAX_REFINEMENT_DELAY } else { Duration::ZERO };
        let start = move || Reviewer::new(line.start(), &line.moves);
        let (reviewer, reached) =
            self.pool.run(due, move |_| advance(reviewer.unwrap_or_else(start), has_results)).await?;
        // A review that has started again has nothing new until it is past its first results.
        if !has_results || reached.is_final || reached.progress > progress.borrow().progress {
            progress.send_replace(reached);
        }
        Some(reviewer)
    }
}

/// Works for one slice, or until the first results.
fn advance(mut reviewer: Reviewer, had_results: bool) -> (Reviewer, ReviewProgress) {
    let (started_at, mut is_final) = (Instant::now(), false);
    while !is_final && started_at.elapsed() < SLICE_DURATION && (had_results || reviewer.review().is_none()) {
        is_final = !reviewer.step_with(compute::yield_to_games);
    }
    let progress = ReviewProgress { progress: reviewer.progress(), is_final, review: reviewer.review().map(Arc::new) };
    (reviewer, progress)
}
