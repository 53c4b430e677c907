//! The table `reviews`. Reviews are not part of any log, so they bypass the writer's queue.

use sqlx::QueryBuilder;

use super::{Store, StoreError};

impl Store {
    pub async fn read_review(&self, key: &str) -> Result<Option<String>, StoreError> {
        const SQL: &str = "SELECT notes FROM reviews WHERE moves = $1";
        read!(self, |pool| sqlx::query_scalar(SQL).bind(key).fetch_optional(pool).await)
    }

    /// The keys and notes of those of these reviews that are stored.
    pub async fn read_reviews(&self, keys: &[&str]) -> Result<Vec<(String, String)>, StoreError> {
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        read!(self, |pool| {
            let mut select = QueryBuilder::new("SELECT moves, notes FROM reviews WHERE moves IN (");
            let mut list = select.separated(", ");
            for &key in keys {
                list.push_bind(key);
            }
            select.push(")").build_query_as().fetch_all(pool).await
        })
    }

    pub async fn save_review(&self, key: &str, notes: &str) -> Result<(), StoreError> {
        const SQL: &str = "INSERT INTO reviews VALUES ($1, $2) ON CONFLICT (moves) DO UPDATE SET notes = $2";
        transact!(self, |db| {
            sqlx::query(SQL).bind(key).bind(notes).execute(db).await?;
        })
    }
}
