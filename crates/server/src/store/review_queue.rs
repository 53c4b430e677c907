//! The table `review_queue`: the games that wait for a review in the background.

use sqlx::QueryBuilder;
use touchmove_protocol::{PlayerId, Timestamp};

use super::{Store, StoreError};

pub struct QueuedReview {
    /// The key in `reviews`.
    pub key: String,
    /// The first position and the moves, as JSON.
    pub line: String,
}

impl Store {
    /// The keys that wait for this player, the next first.
    pub async fn queued_reviews(&self, player: &PlayerId) -> Result<Vec<String>, StoreError> {
        const SQL: &str = "SELECT moves FROM review_queue WHERE player = $1 ORDER BY place";
        read!(self, |pool| sqlx::query_scalar(SQL).bind(player.as_str()).fetch_all(pool).await)
    }

    /// Puts these, whose keys must differ, before the player's others, and keeps only the first `max`.
    pub async fn queue_reviews(&self, player: &PlayerId, reviews: &[QueuedReview], max: u32) -> Result<(), StoreError> {
        // On PostgreSQL this also makes a player's requests take turns.
        const LOCK: &str = "UPDATE players SET misses = misses WHERE id = $1";
        const FIRST: &str = "SELECT COALESCE(MIN(place), 0) FROM review_queue WHERE player = $1";
        const TRIM: &str = "DELETE FROM review_queue WHERE player = $1
            AND moves NOT IN (SELECT moves FROM review_queue WHERE player = $1 ORDER BY place LIMIT $2)";
        transact!(self, |db| {
            let has_player = sqlx::query(LOCK).bind(player.as_str()).execute(&mut *db).await?.rows_affected() > 0;
            if !has_player || reviews.is_empty() {
                return Ok(());
            }
            let first: i64 = sqlx::query_scalar(FIRST).bind(player.as_str()).fetch_one(&mut *db).await?;
            let mut insert = QueryBuilder::new("INSERT INTO review_queue ");
            insert.push_values(reviews.iter().zip(first - reviews.len() as i64..), |mut row, (review, place)| {
                row.push_bind(player.as_str())
                    .push_bind(&review.key)
                    .push_bind(&review.line)
                    .push_bind(place)
                    .push("0");
            });
            insert.push(" ON CONFLICT (player, moves) DO UPDATE SET place = excluded.place");
            insert.build().execute(&mut *db).await?;
            sqlx::query(TRIM).bind(player.as_str()).bind(i64::from(max)).execute(db).await?;
        })
    }

    /// The next review that nobody has taken, of the first player whose id comes after `after`.
    pub async fn next_queued_review(
        &self,
        after: &str,
        now: Timestamp,
    ) -> Result<Option<(String, QueuedReview)>, StoreError> {
        const SQL: &str = "SELECT player, moves, line FROM review_queue WHERE player > $1 AND taken_until <= $2
            ORDER BY player, place LIMIT 1";
        let row = read!(self, |pool| sqlx::query_as(SQL).bind(after).bind(now.as_millis()).fetch_optional(pool).await)?;
        Ok(row.map(|(player, key, line)| (player, QueuedReview { key, line })))
    }

    /// Takes a review, for all who wait for it, if it is free at `free_at`. Returns whether it did.
    pub async fn take_queued_review(
        &self,
        key: &str,
        free_at: Timestamp,
        until: Timestamp,
    ) -> Result<bool, StoreError> {
        const SQL: &str = "UPDATE review_queue SET taken_until = $3 WHERE moves = $1 AND taken_until <= $2";
        transact!(self, |db| {
            let take = sqlx::query(SQL).bind(key).bind(free_at.as_millis()).bind(until.as_millis());
            take.execute(db).await?.rows_affected() > 0
        })
    }

    pub async fn remove_queued_review(&self, key: &str) -> Result<(), StoreError> {
        const SQL: &str = "DELETE FROM review_queue WHERE moves = $1";
        transact!(self, |db| {
            sqlx::query(SQL).bind(key).execute(db).await?;
        })
    }
}
