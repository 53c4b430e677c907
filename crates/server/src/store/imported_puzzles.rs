//! The table `imported_puzzles`.

use sqlx::{QueryBuilder, Row};

use super::{Pool, Store, StoreError, checkpoint};

const BAND_WIDTH: i64 = 50;
/// How many entries of the index one search reads at most, so that a rare theme costs no more than a common one.
const MAX_SCANNED: i64 = 4000;

/// A puzzle with the fields of lichess's file.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRow {
    pub id: String,
    pub fen: String,
    pub moves: String,
    pub rating: i64,
    pub deviation: i64,
    pub popularity: i64,
    pub plays: i64,
    pub themes: String,
    pub game_url: String,
    pub opening_tags: String,
}

/// Reads the rows of `SELECT * FROM imported_puzzles`, on either database.
macro_rules! puzzle_rows {
    ($rows:expr) => {
        $rows
            .iter()
            .map(|row| {
                Ok(PuzzleRow {
                    id: row.try_get(0)?,
                    fen: row.try_get(1)?,
                    moves: row.try_get(2)?,
                    rating: row.try_get(3)?,
                    deviation: row.try_get(4)?,
                    popularity: row.try_get(5)?,
                    plays: row.try_get(6)?,
                    themes: row.try_get(7)?,
                    game_url: row.try_get(8)?,
                    opening_tags: row.try_get(9)?,
                })
            })
            .collect::<sqlx::Result<Vec<_>>>()
    };
}

impl Store {
    pub async fn imported_puzzle(&self, id: &str) -> Result<Option<PuzzleRow>, StoreError> {
        const SQL: &str = "SELECT * FROM imported_puzzles WHERE id = $1";
        Ok(read!(self, |pool| puzzle_rows!(sqlx::query(SQL).bind(id).fetch_all(pool).await?))?.pop())
    }

    /// The next `count` by id.
    pub async fn imported_puzzles_after(&self, id: &str, count: i64) -> Result<Vec<PuzzleRow>, StoreError> {
        const SQL: &str = "SELECT * FROM imported_puzzles WHERE id > $1 ORDER BY id LIMIT $2";
        read!(self, |pool| puzzle_rows!(sqlx::query(SQL).bind(id).bind(count).fetch_all(pool).await?))
    }

    /// The ids and ratings of up to `count` puzzles within 50 points of `rating` that have all these themes, from an id on.
    pub async fn imported_puzzles_near(
        &self,
        rating: i64,
        theme_bits: i64,
        first_id: &str,
        count: i64,
    ) -> Result<Vec<(String, i64)>, StoreError> {
        const SQL: &str = "SELECT id, rating FROM imported_puzzles WHERE id IN (SELECT id FROM (
                SELECT id, theme_bits FROM imported_puzzles WHERE band = $1 AND id >= $2 ORDER BY id LIMIT $3
            ) AS scanned WHERE theme_bits & $4 = $4 LIMIT $5)";
        read!(self, |pool| {
            let query = sqlx::query_as(SQL).bind(rating / BAND_WIDTH).bind(first_id).bind(MAX_SCANNED);
            query.bind(theme_bits).bind(count).fetch_all(pool).await
        })
    }

    /// Adds each puzzle with its theme bits, or replaces the one with its id. No id may come twice.
    pub async fn import_puzzles(&self, rows: &[(PuzzleRow, i64)]) -> Result<(), StoreError> {
        const REPLACE: &str = " ON CONFLICT (id) DO UPDATE SET fen = excluded.fen, moves = excluded.moves,
            rating = excluded.rating, deviation = excluded.deviation, popularity = excluded.popularity,
            plays = excluded.plays, themes = excluded.themes, game_url = excluded.game_url,
            opening_tags = excluded.opening_tags, band = excluded.band, theme_bits = excluded.theme_bits";
        transact!(self, |db| {
            let mut insert = QueryBuilder::new("INSERT INTO imported_puzzles ");
            insert.push_values(rows, |mut values, (row, theme_bits)| {
                values.push_bind(&row.id).push_bind(&row.fen).push_bind(&row.moves).push_bind(row.rating);
                values.push_bind(row.deviation).push_bind(row.popularity).push_bind(row.plays).push_bind(&row.themes);
                values.push_bind(&row.game_url).push_bind(&row.opening_tags);
                values.push_bind(row.rating / BAND_WIDTH).push_bind(theme_bits);
            });
            insert.push(REPLACE).build().execute(db).await?;
        })
    }

    /// Keeps the write-ahead log short during a long import. A failure only leaves it long.
    pub async fn checkpoint(&self) {
        if let Pool::Sqlite(pool) = &self.writers {
            let _ = checkpoint::run_passive(pool).await;
        }
    }

    /// Whether a server in another process has to wait while this store writes.
    pub fn is_beside_server(&self) -> bool {
        matches!(self.writers, Pool::Sqlite(_)) && self.writer.state.lock.is_none()
    }

    /// Whether the format is recent enough for puzzles. A database that is only read is not migrated.
    pub async fn has_puzzles(&self) -> Result<bool, StoreError> {
        self.has_format(5).await
    }
}
