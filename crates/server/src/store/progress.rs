//! The table `progress`.

use touchmove_protocol::PlayerId;

use super::{Store, StoreError};

impl Store {
    /// The keys and values that have changed after this revision.
    pub async fn progress_since(&self, player: &PlayerId, revision: i64) -> Result<Vec<(String, String)>, StoreError> {
        const SQL: &str = "SELECT key, value FROM progress WHERE player = $1 AND revision > $2";
        read!(self, |pool| sqlx::query_as(SQL).bind(player.as_str()).bind(revision).fetch_all(pool).await)
    }

    /// Stores the items under a new revision. Returns false, and stores none, if that would pass `max_keys`.
    pub async fn save_progress(
        &self,
        player: &PlayerId,
        items: &[(String, String)],
        keep_existing: bool,
        max_keys: usize,
    ) -> Result<bool, StoreError> {
        // This also locks the player's row, so that revisions are committed in their order.
        const REVISE: &str =
            "UPDATE players SET progress_revision = progress_revision + 1 WHERE id = $1 RETURNING progress_revision";
        const SAVE: &str = "INSERT INTO progress VALUES ($1, $2, $3, $4)
            ON CONFLICT (player, key) DO UPDATE SET value = excluded.value, revision = excluded.revision WHERE NOT $5";
        const COUNT: &str = "SELECT COUNT(*) FROM progress WHERE player = $1";
        transact!(self, |db| {
            let revision: Option<i64> =
                sqlx::query_scalar(REVISE).bind(player.as_str()).fetch_optional(&mut *db).await?;
            let Some(revision) = revision else { return Ok(true) };
            for (key, value) in items {
                let save = sqlx::query(SAVE).bind(player.as_str()).bind(key).bind(value).bind(revision);
                save.bind(keep_existing).execute(&mut *db).await?;
            }
            let count: i64 = sqlx::query_scalar(COUNT).bind(player.as_str()).fetch_one(db).await?;
            if count as usize > max_keys {
                return Ok(false);
            }
            true
        })
    }
}
