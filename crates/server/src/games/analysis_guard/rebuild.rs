//! Finding the games in play in the log. Visits are not stored, so a game's last action stands for its last visit.

use std::time::Duration;

use serde_json::Value;
use touchmove_protocol::{GameId, Timestamp};
use touchmove_session::GameSession;

use super::{GameCache, index::UNVISITED_TIMEOUT};
use crate::{
    common::{clock, lock},
    games::error::GameError,
};

const MAX_GAMES_PER_READ: u32 = 500;
/// Joining and offers are stored with no time. They are taken to follow the step before them by up to this long.
const UNTIMED_STEP_DELAY: Duration = Duration::from_hours(24);

impl GameCache {
    pub(super) async fn rebuild_index(&self) -> Result<(), GameError> {
        let mut after = String::new();
        loop {
            let page = self.services.store.latest_steps(&after, MAX_GAMES_PER_READ).await?;
            let Some(last) = page.last() else { return Ok(()) };
            after.clone_from(&last.game);
            for steps in page {
                let Some(id) = GameId::parse(&steps.game) else { continue };
                let (now, acted_at) =
                    (clock::now(), last_action(&steps.last, steps.last_timed.as_deref()).unwrap_or_default());
                // A game in the index may have changed or ended while this node could not hear of it.
                if now.saturating_duration_since(acted_at) <= UNVISITED_TIMEOUT
                    || lock(&self.services.analysis_guard.index).has_game(&id)
                {
                    self.index_from_log(&id, acted_at.min(now)).await?;
                }
            }
        }
    }

    async fn index_from_log(&self, id: &GameId, visited_at: Timestamp) -> Result<(), GameError> {
        let (store, analysis_guard) = (&self.services.store, &self.services.analysis_guard);
        let mut log = store.read_log(id, 0).await?;
        // A damaged game cannot be played.
        while let Ok(session) = GameSession::replay(id.clone(), &log) {
            {
                // A game in memory keeps its own entry. The lock stops it from being loaded and played meanwhile.
                let loaded = lock(&self.loaded);
                if loaded.contains_key(id) {
                    break;
                }
                lock(&analysis_guard.index).insert(&session, visited_at);
            }
            // The notice of a step that another node stored just now may have come before the entry was there.
            let newer = store.read_log(id, session.seq()).await?;
            if newer.is_empty() {
                break;
            }
            log.extend(newer);
        }
        Ok(())
    }
}

/// The latest time at which anybody may have acted in the game, or `None` if it has ended.
fn last_action(last_step: &str, last_timed_step: Option<&str>) -> Option<Timestamp> {
    let entries: Vec<Value> = serde_json::from_str(last_timed_step?).ok()?;
    if entries.iter().any(|entry| entry["played"]["type"] == "ended") {
        return None;
    }
    let at =
        entries.iter().filter_map(|entry| entry["played"]["at"].as_i64().or(entry["opened"]["at"].as_i64())).max()?;
    let at = Timestamp::from_millis(at);
    Some(if last_timed_step == Some(last_step) { at } else { at + UNTIMED_STEP_DELAY })
}
