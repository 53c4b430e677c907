//! The table `reviews`. Reviews are not part of any log, so they bypass the writer's queue.

use std::sync::atomic::Ordering;

use super::{Store, StoreError};

impl Store {
    pub async fn read_review(&self, key: &str) -> Result<Option<String>, StoreError> {
        const SQL: &str = "SELECT notes FROM reviews WHERE moves = $1";
        let read = Box::pin(async {
            on_either!(&self.readers, |pool| sqlx::query_scalar(SQL).bind(key).fetch_optional(pool).await)
        });
        self.db_timeout.run(read).await
    }

    pub async fn save_review(&self, key: &str, notes: &str) -> Result<(), StoreError> {
        const SQL: &str = "INSERT INTO reviews VALUES ($1, $2) ON CONFLICT (moves) DO UPDATE SET notes = $2";
        let write = Box::pin(async {
            on_either!(&self.writers, |pool| sqlx::query(SQL).bind(key).bind(notes).execute(pool).await.map(drop))
        });
        self.db_timeout.run(write).await?;
        self.writer.state.needs_checkpoint.store(true, Ordering::Relaxed);
        Ok(())
    }
}
