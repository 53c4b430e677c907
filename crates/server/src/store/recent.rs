//! The end of each game's log, read without the rest of it.

use super::{Store, StoreError};

pub struct LatestSteps {
    pub game: String,
    pub last: String,
    /// The last step that has a time in it.
    pub last_timed: Option<String>,
}

impl Store {
    /// For up to `count` games, in the order of their ids, starting after `after`.
    pub async fn latest_steps(&self, after: &str, count: u32) -> Result<Vec<LatestSteps>, StoreError> {
        // It jumps from game to game in the primary key, so the cost is by games and not by moves.
        const SQL: &str = r#"WITH RECURSIVE games (id, number) AS (
                SELECT (SELECT min(game) FROM log WHERE game > $1), 1
                UNION ALL
                SELECT (SELECT min(game) FROM log WHERE game > id), number + 1 FROM games
                WHERE id IS NOT NULL AND number < $2
            )
            SELECT id,
                (SELECT entries FROM log WHERE game = id ORDER BY seq DESC LIMIT 1),
                (SELECT entries FROM log WHERE game = id AND entries LIKE '%"at":%' ORDER BY seq DESC LIMIT 1)
            FROM games WHERE id IS NOT NULL ORDER BY number"#;
        let read = Box::pin(async {
            on_either!(&self.readers, |pool| sqlx::query_as(SQL)
                .bind(after)
                .bind(i64::from(count))
                .fetch_all(pool)
                .await)
        });
        let rows = self.db_timeout.run(read).await?;
        Ok(rows.into_iter().map(|(game, last, last_timed)| LatestSteps { game, last, last_timed }).collect())
    }
}
