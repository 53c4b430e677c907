//! Getting a bot to move. Nothing about a thought is stored: any node that sees a bot's turn can take it.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use super::LiveGame;
use crate::{
    table::{BotTurn, Command, Table},
    time,
};

impl LiveGame {
    /// Starts the bot thinking, if it is its turn and this node has not yet done so.
    pub(super) fn wake_bot(self: &Arc<Self>, table: &Table) {
        if table.is_bots_turn()
            && self.thinking_at.swap(table.seq(), Relaxed) != table.seq()
            && let Some(turn) = table.bots_turn(time::now())
        {
            tokio::spawn(self.clone().take_turn(table.seq(), turn));
        }
    }

    async fn take_turn(self: Arc<Self>, seq: u32, turn: BotTurn) {
        let mut shown = self.subscribe();
        let reply = tokio::select! {
            reply = self.services.bots.reply(turn, &self.services.pool) => reply,
            // A takeback, a pause, or another node's move.
            _ = shown.wait_for(|shown| shown.update.seq != seq) => None,
            () = self.services.peers.stopping.cancelled() => None,
        };
        if let Some(reply) = reply {
            // If it cannot be stored, the game's alarm stays set, and the turn is taken again.
            let _ = self.perform(&Command::Bot { seq, reply }).await;
        }
        let _ = self.thinking_at.compare_exchange(seq, 0, Relaxed, Relaxed);
    }
}
