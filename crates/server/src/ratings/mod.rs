//! Glicko-2 ratings. A result waits in the database until some node counts it, so a crash neither loses nor repeats it.

mod glicko;

use std::{sync::Arc, time::Duration};

use tokio::{sync::Mutex, time::sleep};
use touchmove_protocol::{GameId, PlayerId, Rating, RatingChange};

use crate::{
    common::clock,
    store::{Store, StoreError, UnratedResult},
};

const POLL_INTERVAL: Duration = Duration::from_secs(2);
const RESULTS_PER_READ: u32 = 100;

pub struct Ratings {
    store: Arc<Store>,
    /// It only saves work. The database settles races.
    counting: Mutex<()>,
}

impl Ratings {
    pub fn new(store: Arc<Store>) -> Ratings {
        Ratings { store, counting: Mutex::default() }
    }

    /// Never returns. After a failure, the next poll tries again.
    pub async fn run(&self) {
        loop {
            let _ = self.count_waiting_results().await;
            sleep(POLL_INTERVAL).await;
        }
    }

    /// Counts the results in the order in which their games ended.
    pub async fn count_waiting_results(&self) -> Result<(), StoreError> {
        let _one_at_a_time = self.counting.lock().await;
        loop {
            let results = self.store.unrated_results(RESULTS_PER_READ).await?;
            if results.is_empty() {
                return Ok(());
            }
            for result in results {
                self.count(&result).await?;
            }
        }
    }

    /// The rating with every finished game counted.
    pub async fn of(&self, player: &PlayerId) -> Result<Rating, StoreError> {
        self.count_waiting_results().await?;
        let rows = self.store.ratings(player, u32::MAX).await?;
        let current = glicko::at(rows.first(), clock::now());
        let mut before = glicko::at(None, clock::now()).rating;
        let history = rows.into_iter().rev().filter_map(|row| {
            let change = row.rating - std::mem::replace(&mut before, row.rating);
            let game = GameId::parse(&row.game)?;
            Some(RatingChange { game, at: row.at, rating: row.rating, deviation: row.deviation, change })
        });
        Ok(Rating {
            rating: current.rating,
            deviation: current.deviation,
            is_provisional: glicko::is_provisional(&current),
            history: history.collect(),
        })
    }

    /// The rating as far as it has been counted, unless it is provisional.
    pub async fn settled(&self, player: &PlayerId) -> Result<Option<u32>, StoreError> {
        let current = glicko::at(self.store.ratings(player, 1).await?.first(), clock::now());
        Ok((!glicko::is_provisional(&current)).then_some(current.rating.round() as u32))
    }

    async fn count(&self, result: &UnratedResult) -> Result<(), StoreError> {
        let mut ratings = Vec::new();
        if let Some(players) = &result.players {
            let host = self.store.ratings(&players.host, 1).await?.pop();
            let guest = self.store.ratings(&players.guest, 1).await?.pop();
            let after = glicko::after(host.as_ref(), guest.as_ref(), result);
            ratings = vec![(players.host.clone(), after.host), (players.guest.clone(), after.guest)];
            // Nodes that lock their rows in the same order cannot deadlock.
            ratings.sort_by(|(one, _), (other, _)| one.cmp(other));
        }
        self.store.count_result(&result.game, &ratings).await
    }
}
