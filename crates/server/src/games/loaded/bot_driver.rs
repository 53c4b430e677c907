//! Running a bot's turns. Searches are not stored: any node can restart one from the log.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use tokio_util::sync::CancellationToken;
use touchmove_session::{BOT_TAKEOVER_DELAY, BotTurn, Command, GameSession};

use super::LoadedGame;
use crate::{bots::Bots, common::clock, games::error::GameError};

/// No session has this `seq`, since its first step is always applied.
const NOT_SEARCHING: u32 = 0;

pub struct BotDriver {
    /// The session's `seq` when this node's search began.
    searching_at: AtomicU32,
    bots: Arc<Bots>,
    shutdown: CancellationToken,
}

impl BotDriver {
    pub fn new(bots: Arc<Bots>, shutdown: CancellationToken) -> BotDriver {
        BotDriver { searching_at: AtomicU32::new(NOT_SEARCHING), bots, shutdown }
    }

    pub fn is_searching(&self) -> bool {
        self.searching_at.load(Relaxed) != NOT_SEARCHING
    }

    /// Starts a search if the bot is to move, unless this node has started one for this step.
    pub fn start_search(self: &Arc<Self>, game: &Arc<LoadedGame>, session: &GameSession) {
        let seq = session.seq();
        if session.is_bots_turn()
            && self.searching_at.swap(seq, Relaxed) != seq
            && let Some(turn) = session.bots_turn(clock::now())
        {
            tokio::spawn(self.clone().take_turn(game.clone(), seq, turn));
        }
    }

    async fn take_turn(self: Arc<Self>, game: Arc<LoadedGame>, seq: u32, turn: BotTurn) {
        let mut snapshot = game.subscribe();
        let began = turn.now;
        let reply = tokio::select! {
            reply = self.bots.reply(turn) => reply,
            // A takeback, a pause, or another node's move.
            _ = snapshot.wait_for(|snapshot| snapshot.seq != seq) => None,
            () = self.shutdown.cancelled() => None,
        };
        if let Some(reply) = reply {
            let _ = game.perform(&Command::Bot { seq, began, reply }).await;
        }
        let _ = self.searching_at.compare_exchange(seq, NOT_SEARCHING, Relaxed, Relaxed);
        if game.is_behind(seq) {
            // No reply was stored.
            take_over_if_stalled(game, seq).await;
        }
    }
}

/// Waits, and starts the bot's search here if step `seq` is still missing. It tries again while the database fails.
pub async fn take_over_if_stalled(game: Arc<LoadedGame>, seq: u32) {
    loop {
        tokio::time::sleep(BOT_TAKEOVER_DELAY).await;
        if !game.is_behind(seq) {
            return;
        }
        let synced = game.sync().await.map_err(GameError::from);
        if !matches!(synced, Err(GameError::Store(_))) {
            return;
        }
    }
}
