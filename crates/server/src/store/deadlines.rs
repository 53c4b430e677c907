//! The table `deadlines`, which says when each game next needs attention. Commits keep it up to date.

use touchmove_protocol::{GameId, Timestamp};

use super::{Store, StoreError};

/// The result of [`Store::deadlines`].
pub struct Deadlines {
    /// Whether any game has a deadline, even one later than was asked for.
    pub is_any_clock_running: bool,
    /// The deadlines that were asked for, the earliest first.
    pub earliest: Vec<(GameId, Timestamp)>,
}

impl Store {
    /// Reads up to `count` deadlines that are no later than `until`.
    pub async fn deadlines(&self, until: Timestamp, count: u32) -> Result<Deadlines, StoreError> {
        // A scan twice a second costs less than an index that every move would have to change.
        const SQL: &str = "SELECT game, at FROM deadlines WHERE at <= $1 ORDER BY at LIMIT $2";
        let read = Box::pin(async {
            on_either!(&self.readers, |pool| {
                if sqlx::query("SELECT 1 FROM deadlines LIMIT 1").fetch_optional(pool).await?.is_none() {
                    return Ok(None);
                }
                sqlx::query_as(SQL).bind(until.as_millis()).bind(i64::from(count)).fetch_all(pool).await.map(Some)
            })
        });
        let rows: Option<Vec<(String, i64)>> = self.db_timeout.run(read).await?;
        let is_any_clock_running = rows.is_some();
        let parse = |(game, at): (String, i64)| Some((GameId::parse(&game)?, Timestamp::from_millis(at)));
        Ok(Deadlines { is_any_clock_running, earliest: rows.into_iter().flatten().filter_map(parse).collect() })
    }

    /// For a salvaged database, whose logs were not written by commits.
    pub async fn add_deadline(&self, game: &GameId, at: Timestamp) -> Result<(), StoreError> {
        const SQL: &str = "INSERT INTO deadlines VALUES ($1, $2)";
        on_either!(&self.writers, |pool| {
            sqlx::query(SQL).bind(game.as_str()).bind(at.as_millis()).execute(pool).await?;
        });
        Ok(())
    }
}
