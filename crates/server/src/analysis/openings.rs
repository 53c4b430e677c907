//! Loads the engine's index of opening names.

use tokio::{sync::OnceCell, task::spawn_blocking};
use touchmove_engine::Opening;
use touchmove_rules::Position;

/// One for the process, as the index is.
static LOADED: OnceCell<()> = OnceCell::const_new();

/// Call this before looking up an opening in async code. The first look-up builds the index, which would stall sockets.
pub async fn load() {
    LOADED.get_or_init(async || drop(spawn_blocking(|| Opening::of(&Position::default())).await)).await;
}
