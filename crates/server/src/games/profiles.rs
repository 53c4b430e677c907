//! Giving sessions their players' names and pictures, which are not in the log.

use touchmove_protocol::PlayerId;
use touchmove_session::GameSession;

use crate::store::{Store, StoreError};

/// Reads these players' profiles into the session. Returns whether any has changed.
pub async fn load_profiles(
    store: &Store,
    session: &mut GameSession,
    players: Vec<PlayerId>,
) -> Result<bool, StoreError> {
    let mut has_changed = false;
    for player in players {
        let profile = store.profile(&player).await?;
        has_changed |= session.set_profile(player, profile);
    }
    Ok(has_changed)
}
