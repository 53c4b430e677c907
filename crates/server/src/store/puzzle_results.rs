//! The tables `puzzle_results`, `solver_ratings` and `puzzle_ratings`.

use std::collections::HashMap;

use serde::Serialize;
use skillratings::glicko2::Glicko2Rating;
use sqlx::QueryBuilder;
use touchmove_protocol::{PlayerId, Timestamp};

use super::{Store, StoreError};

/// When a missed puzzle comes back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Schedule {
    pub repetitions: i64,
    pub due_at: Option<Timestamp>,
}

/// A player's first result at a puzzle.
#[derive(Serialize)]
pub struct StoredResult {
    pub puzzle: String,
    pub is_solved: bool,
    #[serde(skip)]
    pub theme_bits: i64,
    pub at: Timestamp,
    pub due_at: Option<Timestamp>,
}

/// The ratings of a player and of a puzzle.
#[derive(Clone, Copy)]
pub struct RatingPair {
    pub solver: Glicko2Rating,
    pub puzzle: Glicko2Rating,
}

/// How to store one result.
pub struct NewResult<'a> {
    pub player: &'a PlayerId,
    pub puzzle: &'a str,
    pub is_solved: bool,
    pub theme_bits: i64,
    pub at: Timestamp,
    /// For whichever has no rating yet.
    pub initial: RatingPair,
    /// Applied only if this is the player's first result at the puzzle.
    pub rate: Option<&'a (dyn Fn(RatingPair) -> RatingPair + Sync)>,
    pub reschedule: &'a (dyn Fn(Schedule) -> Schedule + Sync),
}

fn to_rating((rating, deviation, volatility): (f64, f64, f64)) -> Glicko2Rating {
    Glicko2Rating { rating, deviation, volatility }
}

impl Store {
    pub async fn solver_rating(&self, player: &PlayerId) -> Result<Option<Glicko2Rating>, StoreError> {
        const SQL: &str = "SELECT rating, deviation, volatility FROM solver_ratings WHERE player = $1";
        Ok(read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).fetch_optional(pool).await)?.map(to_rating))
    }

    pub async fn puzzle_results(&self, player: &PlayerId) -> Result<Vec<StoredResult>, StoreError> {
        const SQL: &str = "SELECT puzzle, is_solved, theme_bits, at, due_at FROM puzzle_results WHERE player = $1";
        let rows: Vec<(String, bool, i64, i64, Option<i64>)> =
            read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).fetch_all(pool).await)?;
        let results = rows.into_iter().map(|(puzzle, is_solved, theme_bits, at, due_at)| StoredResult {
            puzzle,
            is_solved,
            theme_bits,
            at: Timestamp::from_millis(at),
            due_at: due_at.map(Timestamp::from_millis),
        });
        Ok(results.collect())
    }

    /// The rating and the number of rated plays of those among `ids` that have any.
    pub async fn puzzle_ratings(&self, ids: &[&str]) -> Result<HashMap<String, (Glicko2Rating, i64)>, StoreError> {
        if ids.is_empty() {
            return Ok(HashMap::new());
        }
        let rows: Vec<(String, f64, f64, f64, i64)> = read!(self, |pool| {
            let mut select = QueryBuilder::new("SELECT * FROM puzzle_ratings WHERE puzzle IN (");
            let mut list = select.separated(", ");
            for id in ids {
                list.push_bind(*id);
            }
            select.push(")").build_query_as().fetch_all(pool).await
        })?;
        let to_entry =
            |(id, rating, deviation, volatility, plays)| (id, (to_rating((rating, deviation, volatility)), plays));
        Ok(rows.into_iter().map(to_entry).collect())
    }

    /// Stores a result with all that follows from it, and returns the player's rating before and after.
    pub async fn save_puzzle_result(&self, new: &NewResult<'_>) -> Result<[Glicko2Rating; 2], StoreError> {
        // These two also lock their rows, so that results from two tabs or two players are rated one after the other.
        const SOLVER: &str = "INSERT INTO solver_ratings VALUES ($1, $2, $3, $4)
            ON CONFLICT (player) DO UPDATE SET player = $1 RETURNING rating, deviation, volatility";
        const PUZZLE: &str = "INSERT INTO puzzle_ratings VALUES ($1, $2, $3, $4, 1)
            ON CONFLICT (puzzle) DO UPDATE SET plays = puzzle_ratings.plays + 1 RETURNING rating, deviation, volatility";
        const RATE_SOLVER: &str =
            "UPDATE solver_ratings SET rating = $2, deviation = $3, volatility = $4 WHERE player = $1";
        const RATE_PUZZLE: &str =
            "UPDATE puzzle_ratings SET rating = $2, deviation = $3, volatility = $4 WHERE puzzle = $1";
        const EARLIER: &str = "SELECT repetitions, due_at FROM puzzle_results WHERE player = $1 AND puzzle = $2";
        const SAVE: &str = "INSERT INTO puzzle_results VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (player, puzzle) DO UPDATE SET repetitions = $6, due_at = $7";
        let player = new.player.as_str();
        transact!(self, |db| {
            let with_rating = |sql: &'static str, id: &str, it: Glicko2Rating| {
                sqlx::query_as(sql).bind(id.to_owned()).bind(it.rating).bind(it.deviation).bind(it.volatility)
            };
            let solver = to_rating(with_rating(SOLVER, player, new.initial.solver).fetch_one(&mut *db).await?);
            let earlier: Option<(i64, Option<i64>)> =
                sqlx::query_as(EARLIER).bind(player).bind(new.puzzle).fetch_optional(&mut *db).await?;
            let stored =
                earlier.map(|(repetitions, at)| Schedule { repetitions, due_at: at.map(Timestamp::from_millis) });
            let Schedule { repetitions, due_at } = (new.reschedule)(stored.unwrap_or_default());
            let save = sqlx::query(SAVE).bind(player).bind(new.puzzle).bind(new.is_solved).bind(new.theme_bits);
            let save = save.bind(new.at.as_millis()).bind(repetitions).bind(due_at.map(Timestamp::as_millis));
            save.execute(&mut *db).await?;
            let mut after = solver;
            if let Some(rate) = new.rate.filter(|_| earlier.is_none()) {
                let puzzle = to_rating(with_rating(PUZZLE, new.puzzle, new.initial.puzzle).fetch_one(&mut *db).await?);
                let rated = rate(RatingPair { solver, puzzle });
                with_rating(RATE_SOLVER, player, rated.solver).fetch_optional(&mut *db).await?;
                with_rating(RATE_PUZZLE, new.puzzle, rated.puzzle).fetch_optional(&mut *db).await?;
                after = rated.solver;
            }
            [solver, after]
        })
    }
}
