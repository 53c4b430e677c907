//! Reviews in the background. The queue is a table, so it outlasts a restart, and every node works on it.
//!
//! Players take turns, one game each. A node takes a game for a short time, and renews that while it works. If two nodes
//! do review the same game, they store the same notes.

use std::{collections::HashSet, convert::Infallible, pin::pin, sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::{
    sync::{Mutex, Notify},
    time::{sleep, timeout},
};
use touchmove_engine::{Review, Reviewer};
use touchmove_protocol::PlayerId;

use super::MAX_GAMES;
use crate::{
    analysis::Line,
    common::{TimeoutScale, clock},
    compute::{self, ShouldStop},
    store::{QueuedReview, Store, StoreError},
};

/// So that a look at other games does not undo the request before it.
const MAX_QUEUED_PER_PLAYER: u32 = 2 * MAX_GAMES as u32;
/// How long a game stays with a node that has stopped.
const LEASE: Duration = Duration::from_secs(15);
/// How often an idle node looks for games that another has queued or left.
const POLL_INTERVAL: Duration = Duration::from_secs(5);

pub struct ReviewQueue {
    store: Arc<Store>,
    timeout_scale: TimeoutScale,
    /// The id of the player whose game this node took last.
    last_player: Mutex<String>,
    queued: Notify,
}

impl ReviewQueue {
    pub fn new(store: Arc<Store>, timeout_scale: TimeoutScale) -> ReviewQueue {
        ReviewQueue { store, timeout_scale, last_player: Mutex::default(), queued: Notify::new() }
    }

    /// Makes these games, each with its key, the player's next. Asking again writes nothing.
    pub async fn request(&self, player: &PlayerId, games: &[(&str, &Line)]) -> Result<(), StoreError> {
        if games.is_empty() {
            return Ok(());
        }
        let mut keys = HashSet::new();
        let games: Vec<_> = games.iter().filter(|(key, _)| keys.insert(*key)).collect();
        let queued = self.store.queued_reviews(player).await?;
        if queued.get(..keys.len()).is_some_and(|next| next.iter().all(|key| keys.contains(key.as_str()))) {
            return Ok(());
        }
        let to_queued = |&(key, line): &(&str, &Line)| QueuedReview {
            key: key.into(),
            line: serde_json::to_string(&line.to_move_line()).expect("a line is plain text"),
        };
        let reviews: Vec<_> = games.into_iter().map(to_queued).collect();
        self.store.queue_reviews(player, &reviews, MAX_QUEUED_PER_PLAYER).await?;
        self.queued.notify_waiters();
        Ok(())
    }

    /// Never returns. It uses at most half of the spare cores, since each review holds 16 MB.
    pub async fn run(&self) {
        join_all((0..compute::spare_cores().div_ceil(2)).map(|rank| self.work(rank))).await;
    }

    async fn work(&self, rank: u32) {
        loop {
            let queued = pin!(self.queued.notified());
            let has_worked = match self.take_next().await {
                Ok(Some(review)) => self.review(review, rank).await.is_ok(),
                Ok(None) | Err(_) => false,
            };
            if !has_worked {
                let _ = timeout(self.timeout_scale.apply(POLL_INTERVAL), queued).await;
            }
        }
    }

    async fn take_next(&self) -> Result<Option<QueuedReview>, StoreError> {
        let mut last_player = self.last_player.lock().await;
        loop {
            let now = clock::now();
            match self.store.next_queued_review(&last_player, now).await? {
                None if last_player.is_empty() => return Ok(None),
                None => last_player.clear(),
                Some((player, review)) => {
                    if self.store.take_queued_review(&review.key, now, now + self.lease()).await? {
                        *last_player = player;
                        return Ok(Some(review));
                    }
                }
            }
        }
    }

    /// After an error the game stays in the queue. One that the engine fails on leaves it.
    async fn review(&self, QueuedReview { key, line }: QueuedReview, rank: u32) -> Result<(), StoreError> {
        let stored = self.store.read_review(&key).await?;
        let job = move |should_stop: ShouldStop| new_notes(&line, stored.as_deref(), should_stop);
        let outcome = tokio::select! {
            outcome = compute::run_when_idle(rank, job) => outcome.map_err(sqlx::Error::Io)?,
            never = self.keep_taken(&key) => match never {},
        };
        if let Some(notes) = outcome.flatten() {
            self.store.save_review(&key, &notes).await?;
        }
        self.store.remove_queued_review(&key).await
    }

    async fn keep_taken(&self, key: &str) -> Infallible {
        loop {
            sleep(self.lease() / 3).await;
            let until = clock::now() + self.lease();
            let _ = self.store.take_queued_review(key, until, until).await;
        }
    }

    fn lease(&self) -> Duration {
        self.timeout_scale.apply(LEASE)
    }
}

/// `None` if the `stored` notes will do, as when somebody has opened the game's review meanwhile.
fn new_notes(line: &str, stored: Option<&str>, should_stop: ShouldStop) -> Option<String> {
    let line = Line::parse(&serde_json::from_str(line).ok()?).ok()?;
    if stored.is_some_and(|notes| Review::from_notes(line.start(), &line.moves, notes).is_some()) {
        return None;
    }
    let mut reviewer = Reviewer::new(line.start(), &line.moves);
    while !should_stop() {
        if !reviewer.step_with(|| _ = should_stop()) {
            return Some(reviewer.notes());
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use tokio_util::sync::CancellationToken;
    use touchmove_rules::Position;

    use super::*;
    use crate::{
        hub::Peers,
        players::Players,
        store::{Access, Location},
    };

    #[tokio::test]
    async fn players_take_turns_and_each_has_a_bounded_queue_with_the_latest_request_first() {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Store::open(&Location::File(folder.path().join("db")), Access::Serve).await.unwrap());
        let players = Players::new(store.clone(), Arc::new(Peers::new(None, CancellationToken::new())));
        let create = async || players.create(&serde_json::from_str("{}").unwrap()).await.unwrap().id;
        let mut ids = [create().await, create().await];
        ids.sort();
        let queue = ReviewQueue::new(store.clone(), TimeoutScale(NonZeroU32::MIN));
        let line = Line { moves: Vec::new(), positions: vec![Position::default()] };
        let request = async |player: usize, keys: &[&str]| {
            queue.request(&ids[player], &Vec::from_iter(keys.iter().map(|&key| (key, &line)))).await.unwrap();
        };

        let many = Vec::from_iter((0..MAX_QUEUED_PER_PLAYER).map(|number| number.to_string()));
        request(0, &Vec::from_iter(many.iter().map(String::as_str))).await;
        request(0, &["shared", "5", "shared"]).await;
        request(1, &["shared", "own"]).await;
        let queued = store.queued_reviews(&ids[0]).await.unwrap();
        assert_eq!((queued.len(), queued.last()), (many.len(), many.get(many.len() - 2)));

        let mut taken = Vec::new();
        for _ in 0..4 {
            taken.push(queue.take_next().await.unwrap().unwrap().key);
        }
        assert_eq!(taken, ["shared", "own", "5", "0"]);
    }
}
