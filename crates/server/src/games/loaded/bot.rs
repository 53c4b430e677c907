//! Getting a bot to move. Nothing about a thought is stored: any node that sees a bot's turn can take it.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use touchmove_session::{BOT_TAKEOVER_DELAY, BotTurn, Command, GameSession};

use super::LoadedGame;
use crate::{common::clock, games::error::GameError};

impl LoadedGame {
    /// Starts the bot thinking, if it is its turn and this node has not yet done so.
    pub(super) fn wake_bot(self: &Arc<Self>, session: &GameSession) {
        if session.is_bots_turn()
            && self.searching_at.swap(session.seq(), Relaxed) != session.seq()
            && let Some(turn) = session.bots_turn(clock::now())
        {
            tokio::spawn(self.clone().take_turn(session.seq(), turn));
        }
    }

    /// If it is the bot's turn, looks again later, in case the node that should be thinking has died.
    pub(super) fn stand_by_for_bot(self: &Arc<Self>, session: &GameSession) {
        if session.is_bots_turn() {
            tokio::spawn(self.clone().look_again(session.seq()));
        }
    }

    pub fn is_bot_searching(&self) -> bool {
        self.searching_at.load(Relaxed) != 0
    }

    async fn look_again(self: Arc<Self>, seq: u32) {
        loop {
            tokio::time::sleep(BOT_TAKEOVER_DELAY).await;
            if !self.is_behind(seq)
                || !matches!(self.catch_up_and_settle().await, Err(GameError::Store(_)) | Ok(Err(GameError::Store(_))))
            {
                return;
            }
        }
    }

    async fn take_turn(self: Arc<Self>, seq: u32, turn: BotTurn) {
        let (mut snapshot, began) = (self.subscribe(), turn.now);
        let reply = tokio::select! {
            reply = self.services.bots.reply(turn) => reply,
            // A takeback, a pause, or another node's move.
            _ = snapshot.wait_for(|snapshot| snapshot.update.seq != seq) => None,
            () = self.services.peers.shutdown.cancelled() => None,
        };
        if let Some(reply) = reply {
            let _ = self.perform(&Command::Bot { seq, began, reply }).await;
        }
        let _ = self.searching_at.compare_exchange(seq, 0, Relaxed, Relaxed);
        if self.is_behind(seq) {
            // The reply could not be stored.
            self.look_again(seq).await;
        }
    }
}
