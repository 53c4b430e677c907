//! The reviews under way. Everybody who asks about the same moves follows the same one, and it is stored at its end.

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

use super::{Line, Study};
use crate::{lock, pool, problem::Problem};

/// Each holds a table of 16 MB.
const MOST_AT_WORK: usize = 8;
const MOST_UNDER_WAY: usize = 200;
/// The work between two reports of progress.
const SLICE: Duration = Duration::from_millis(250);
const LONGEST_WAIT_FOR_NEWS: Duration = Duration::from_secs(2);
/// A review that nobody has asked about for this long is dropped.
const PATIENCE: Duration = Duration::from_secs(30);
/// Once a review has its first results, it waits up to this long for those that have none, and for analysis.
const LEISURE: Duration = Duration::from_secs(8);

#[derive(Clone, Default)]
pub struct Stage {
    pub progress: f64,
    pub is_final: bool,
    pub review: Option<Arc<Review>>,
}

pub struct Reviews {
    under_way: Mutex<HashMap<String, Followed>>,
    places: Semaphore,
}

struct Followed {
    stage: watch::Receiver<Stage>,
    asked_at: Instant,
}

impl Default for Reviews {
    fn default() -> Reviews {
        Reviews { under_way: Mutex::default(), places: Semaphore::new(MOST_AT_WORK) }
    }
}

impl Reviews {
    pub fn is_under_way(&self, key: &str) -> bool {
        lock(&self.under_way).contains_key(key)
    }
}

impl Study {
    pub(super) async fn follow_review(self: &Arc<Self>, key: String, line: &Line) -> Result<Stage, Problem> {
        if !self.reviews.is_under_way(&key) {
            let notes = self.games.store().review(&key).await?;
            if let Some(review) = notes.and_then(|notes| Review::from_notes(line.start(), &line.moves, &notes)) {
                return Ok(Stage { progress: 1.0, is_final: true, review: Some(Arc::new(review)) });
            }
        }
        let mut stage = self.join_review(key, line)?;
        if !stage.borrow_and_update().is_final {
            let _ = timeout(LONGEST_WAIT_FOR_NEWS, stage.changed()).await;
        }
        Ok(stage.borrow().clone())
    }

    fn join_review(self: &Arc<Self>, key: String, line: &Line) -> Result<watch::Receiver<Stage>, Problem> {
        let mut under_way = lock(&self.reviews.under_way);
        if let Some(followed) = under_way.get_mut(&key) {
            followed.asked_at = Instant::now();
            return Ok(followed.stage.clone());
        } else if under_way.len() >= MOST_UNDER_WAY {
            return Err(Problem::Full("reviews"));
        }
        let (sender, stage) = watch::channel(Stage::default());
        under_way.insert(key.clone(), Followed { stage: stage.clone(), asked_at: Instant::now() });
        let (study, line) = (self.clone(), line.clone());
        tokio::spawn(async move {
            if let Some(notes) = study.work_on_review(&key, line, &sender).await
                && study.games.store().keep_review(&key, &notes).await.is_err()
            {
                // Those who are waiting get it all the same.
                sleep(PATIENCE).await;
            }
            lock(&study.reviews.under_way).remove(&key);
        });
        Ok(stage)
    }

    /// Returns the notes, unless the review is dropped.
    async fn work_on_review(&self, key: &str, line: Line, stage: &watch::Sender<Stage>) -> Option<String> {
        let _place = self.reviews.places.acquire().await.ok()?;
        let is_wanted = || lock(&self.reviews.under_way).get(key).is_some_and(|it| it.asked_at.elapsed() < PATIENCE);
        let mut reviewer = self.pool.run(Instant::now(), move |_| Reviewer::new(line.start(), &line.moves)).await?;
        while is_wanted() {
            let has_results = stage.borrow().review.is_some();
            let due = Instant::now() + if has_results { LEISURE } else { Duration::ZERO };
            let reached;
            (reviewer, reached) = self.pool.run(due, move |_| advance(reviewer, has_results)).await?;
            stage.send_replace(reached);
            if stage.borrow().is_final {
                return Some(reviewer.notes());
            }
        }
        None
    }
}

/// Works for one slice, or until the first results.
fn advance(mut reviewer: Reviewer, had_results: bool) -> (Reviewer, Stage) {
    let (began, mut is_final) = (Instant::now(), false);
    while !is_final && began.elapsed() < SLICE && (had_results || reviewer.review().is_none()) {
        is_final = !reviewer.step_with(pool::give_way);
    }
    let stage = Stage { progress: reviewer.progress(), is_final, review: reviewer.review().map(Arc::new) };
    (reviewer, stage)
}
