//! A player's solved exercises and mistakes to retry.

use touchmove_protocol::{Progress, ProgressChange, ProgressItem};

use super::{Caller, PlayerError, PlayerLimit, Players};

const MAX_KEY_BYTES: usize = 200;
const MAX_VALUE_BYTES: usize = 4096;
const MAX_ITEMS: usize = 20_000;

impl Players {
    /// The revision was read before the items, so an item may be sent again but is never missed.
    pub async fn progress(&self, caller: &Caller, since: i64) -> Result<Progress, PlayerError> {
        // A later revision than the player's own was read before the database was restored from a backup.
        let since = if since > caller.progress_revision { 0 } else { since };
        let rows = self.store.progress_since(caller.player(), since).await?;
        let to_item =
            |(key, value): (String, String)| Some(ProgressItem { key, value: serde_json::from_str(&value).ok()? });
        Ok(Progress { revision: caller.progress_revision, items: rows.into_iter().filter_map(to_item).collect() })
    }

    pub async fn save_progress(&self, caller: &Caller, change: ProgressChange) -> Result<(), PlayerError> {
        let items: Vec<_> = change.items.into_iter().map(|item| (item.key, item.value.to_string())).collect();
        for (key, value) in &items {
            if key.len() > MAX_KEY_BYTES || key.contains(char::is_control) {
                return Err(PlayerError::BadProgressKey { max_bytes: MAX_KEY_BYTES });
            } else if value.len() > MAX_VALUE_BYTES {
                return Err(PlayerError::ProgressTooLarge { max_bytes: MAX_VALUE_BYTES });
            }
        }
        if !self.store.save_progress(caller.player(), &items, change.keep_existing == Some(true), MAX_ITEMS).await? {
            return Err(PlayerError::TooMany { what: PlayerLimit::ProgressItems, max: MAX_ITEMS });
        }
        self.peers.notify_player(caller.player());
        Ok(())
    }
}
