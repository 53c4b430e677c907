//! Getting a bot to move. Nothing about a thought is stored: any node that sees a bot's turn can take it.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use super::LiveGame;
use crate::{
    common::clock,
    http::error::Problem,
    session::{BotTurn, Command, TAKEOVER, Table},
};

impl LiveGame {
    /// Starts the bot thinking, if it is its turn and this node has not yet done so.
    pub(super) fn wake_bot(self: &Arc<Self>, table: &Table) {
        if table.is_bots_turn()
            && self.thinking_at.swap(table.seq(), Relaxed) != table.seq()
            && let Some(turn) = table.bots_turn(clock::now())
        {
            tokio::spawn(self.clone().take_turn(table.seq(), turn));
        }
    }

    /// If it is the bot's turn, looks again later, in case the node that should be thinking has died.
    pub(super) fn stand_by_for_bot(self: &Arc<Self>, table: &Table) {
        if table.is_bots_turn() {
            tokio::spawn(self.clone().look_again(table.seq()));
        }
    }

    pub fn is_bot_thinking(&self) -> bool {
        self.thinking_at.load(Relaxed) != 0
    }

    async fn look_again(self: Arc<Self>, seq: u32) {
        loop {
            tokio::time::sleep(clock::duration(TAKEOVER)).await;
            if !self.lacks(seq)
                || !matches!(self.catch_up_and_settle().await, Err(Problem::Storage(_)) | Ok(Err(Problem::Storage(_))))
            {
                return;
            }
        }
    }

    async fn take_turn(self: Arc<Self>, seq: u32, turn: BotTurn) {
        let (mut shown, began) = (self.subscribe(), turn.now);
        let reply = tokio::select! {
            reply = self.services.bots.reply(turn) => reply,
            // A takeback, a pause, or another node's move.
            _ = shown.wait_for(|shown| shown.update.seq != seq) => None,
            () = self.services.peers.stopping.cancelled() => None,
        };
        if let Some(reply) = reply {
            let _ = self.perform(&Command::Bot { seq, began, reply }).await;
        }
        let _ = self.thinking_at.compare_exchange(seq, 0, Relaxed, Relaxed);
        if self.lacks(seq) {
            // The reply could not be stored.
            self.look_again(seq).await;
        }
    }
}
