//! The table `deadlines`, which says when each game next needs attention. Commits keep it up to date.

use touchmove_protocol::{GameId, Timestamp};

use super::{Store, StoreError};

/// The result of [`Store::deadlines`].
pub struct Deadlines {
    /// Whether any game in one sitting has a deadline, even one later than was asked for.
    pub is_any_clock_running: bool,
    /// The same for games over days.
    pub is_any_days_clock_running: bool,
    /// The deadlines that were asked for, the earliest first.
    pub earliest: Vec<(GameId, Timestamp)>,
}

impl Store {
    /// Reads up to `count` deadlines that are no later than `until`. Those of games over days are in the table `games`.
    pub async fn deadlines(&self, until: Timestamp, count: u32) -> Result<Deadlines, StoreError> {
        const ANY: &str =
            "SELECT EXISTS (SELECT 1 FROM deadlines), EXISTS (SELECT 1 FROM games WHERE deadline IS NOT NULL)";
        // A scan of `deadlines` twice a second costs less than an index that every move would have to change.
        const DUE: &str = "SELECT game, at FROM deadlines WHERE at <= $1
            UNION ALL SELECT id, deadline FROM games WHERE deadline <= $1 ORDER BY 2 LIMIT $2";
        let (is_any_clock_running, is_any_days_clock_running) =
            read_urgently!(self, |pool| sqlx::query_as(ANY).fetch_one(pool).await)?;
        let mut rows = Vec::new();
        if is_any_clock_running || is_any_days_clock_running {
            rows = read_urgently!(self, |pool| {
                sqlx::query_as(DUE).bind(until.as_millis()).bind(i64::from(count)).fetch_all(pool).await
            })?;
        }
        let parse = |(game, at): (String, i64)| Some((GameId::parse(&game)?, Timestamp::from_millis(at)));
        let earliest = rows.into_iter().filter_map(parse).collect();
        Ok(Deadlines { is_any_clock_running, is_any_days_clock_running, earliest })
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
