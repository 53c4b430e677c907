//! The table `ratings`, and the results that wait for it.

use touchmove_protocol::{BySeat, PlayerId, Timestamp};

use super::{Store, StoreError};

/// A rated game whose result has not been counted.
pub struct UnratedResult {
    pub game: String,
    /// `None` if either player has been deleted.
    pub players: Option<BySeat<PlayerId>>,
    pub host_half_points: i64,
    pub ended_at: Timestamp,
}

#[derive(Clone)]
pub struct RatingRow {
    /// The player's rated games so far, including this one.
    pub number: i64,
    pub game: String,
    pub at: Timestamp,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Store {
    /// The earliest first.
    pub async fn unrated_results(&self, count: u32) -> Result<Vec<UnratedResult>, StoreError> {
        const SQL: &str = "SELECT g.id, host.id, guest.id, g.host_half_points, g.ended_at FROM games g
            LEFT JOIN players host ON host.id = g.host LEFT JOIN players guest ON guest.id = g.guest
            WHERE g.awaits_rating ORDER BY g.ended_at, g.id LIMIT $1";
        type Player = Option<String>;
        let rows: Vec<(String, Player, Player, i64, i64)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(i64::from(count)).fetch_all(pool).await)?;
        let results = rows.into_iter().map(|(game, host, guest, host_half_points, at)| UnratedResult {
            game,
            players: host.zip(guest).map(|(host, guest)| BySeat { host: host.into(), guest: guest.into() }),
            host_half_points,
            ended_at: Timestamp::from_millis(at),
        });
        Ok(results.collect())
    }

    /// The player's last `count` ratings, the latest first.
    pub async fn ratings(&self, player: &PlayerId, count: u32) -> Result<Vec<RatingRow>, StoreError> {
        const SQL: &str = "SELECT number, game, at, rating, deviation, volatility FROM ratings
            WHERE player = $1 ORDER BY number DESC LIMIT $2";
        let rows = read!(self, |pool| {
            sqlx::query_as(SQL).bind(player.as_str()).bind(i64::from(count)).fetch_all(pool).await
        })?;
        let to_row = |(number, game, at, rating, deviation, volatility)| RatingRow {
            number,
            game,
            at: Timestamp::from_millis(at),
            rating,
            deviation,
            volatility,
        };
        Ok(rows.into_iter().map(to_row).collect())
    }

    /// Marks the result as counted and stores the new ratings, in one transaction.
    ///
    /// It stores nothing if another node has counted this result, or another result of either player, meanwhile.
    pub async fn count_result(&self, game: &str, ratings: &[(PlayerId, RatingRow)]) -> Result<(), StoreError> {
        const TAKE: &str = "UPDATE games SET awaits_rating = FALSE WHERE id = $1 AND awaits_rating";
        const HAS: &str = "SELECT 1 FROM ratings WHERE player = $1 AND game = $2";
        const ADD: &str =
            "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player, number) DO NOTHING";
        transact!(self, |db| {
            if sqlx::query(TAKE).bind(game).execute(&mut *db).await?.rows_affected() == 0 {
                return Ok(());
            }
            for (player, row) in ratings {
                // A salvaged database can hold a rating for a game that seems not to have been counted.
                if sqlx::query(HAS).bind(player.as_str()).bind(game).fetch_optional(&mut *db).await?.is_some() {
                    continue;
                }
                let add = sqlx::query(ADD).bind(player.as_str()).bind(row.number).bind(game).bind(row.at.as_millis());
                let add = add.bind(row.rating).bind(row.deviation).bind(row.volatility);
                if add.execute(&mut *db).await?.rows_affected() == 0 {
                    return Ok(());
                }
            }
        })
    }
}
