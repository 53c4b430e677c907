//! Applying what the other nodes publish: their moves, and who is connected to them.
//!
//! Moves are in the log, so a missed notification costs only a read.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};

use super::{GameCache, error::GameError};
use crate::{
    hub::{NodeId, PeerMessage, RETRY_DELAY, SILENCE_TIMEOUT},
    store::{Bus, Notification},
};

const CLOCK_SYNC_INTERVAL: Duration = Duration::from_secs(10);

impl GameCache {
    /// Runs for ever, unless the database is one that cannot be shared.
    pub(super) async fn follow_other_nodes(self: &Arc<Self>) {
        let peers = &self.services.peers;
        let Some(bus) = peers.bus() else { return };
        let listen = async {
            loop {
                self.listen_until_lost(bus).await;
                peers.forget_others();
                if peers.shutdown.is_cancelled() {
                    return;
                }
                // This closes the sockets, whose pages would otherwise wait for moves that cannot reach them.
                peers.set_disconnected();
                sleep(RETRY_DELAY).await;
            }
        };
        let keep_in_step = async {
            loop {
                bus.sync_clock().await;
                sleep(CLOCK_SYNC_INTERVAL).await;
            }
        };
        tokio::join!(peers.publish_outbox(bus), listen, keep_in_step);
    }

    async fn listen_until_lost(self: &Arc<Self>, bus: &Bus) {
        let Ok(Ok(mut listener)) = timeout(SILENCE_TIMEOUT, bus.listen()).await else { return };
        // A socket reads its game's log when it opens, so nothing that was missed until now matters.
        let token = self.services.peers.set_connected();
        let mut heard_at: HashMap<NodeId, Instant> = HashMap::new();
        self.services.analysis_guard.mark_incomplete();

        self.all_loaded().iter().for_each(|game| game.retain_nodes(|_| false));

        while let Some(Ok(Some(notifications))) =
            token.run_until_cancelled(timeout(SILENCE_TIMEOUT, listener.next())).await
        {
            let mut steps = Vec::new();
            for item in notifications {
                match item {
                    Notification::Step { game, seq, entries } => match self.find_loaded(&game) {
                        Some(game) => steps.push((game, seq, entries)),
                        None => self.services.analysis_guard.forget(&game),
                    },
                    Notification::Message(line) => self.receive(&line, &mut heard_at),
                }
            }
            steps.retain(|(game, seq, _)| game.is_behind(*seq));
            if !steps.is_empty() {
                let token = token.clone();
                // In a task of its own, since a game may be waiting for the database.
                tokio::spawn(stream::iter(steps).for_each_concurrent(None, move |(game, seq, entries)| {
                    let token = token.clone();
                    async move {
                        if let Err(GameError::Store(_)) = game.receive_step(seq, &entries).await {
                            token.cancel();
                        }
                    }
                }));
            }
            if heard_at.extract_if(|_, at| at.elapsed() > SILENCE_TIMEOUT).count() > 0 {
                self.services.analysis_guard.mark_incomplete();
                self.services.peers.set_others(heard_at.keys().copied());
                self.all_loaded().iter().for_each(|game| game.retain_nodes(|node| heard_at.contains_key(&node)));
            }
        }
    }

    fn receive(&self, line: &str, heard_at: &mut HashMap<NodeId, Instant>) {
        let peers = &self.services.peers;
        let Ok((sender, message)) = serde_json::from_str::<(NodeId, PeerMessage)>(line) else { return };
        if sender == peers.node_id() {
            return;
        }
        if heard_at.insert(sender, Instant::now()).is_none() {
            peers.set_others(heard_at.keys().copied());
            // A node with a new name may have lost its questions as well as its answers.
            peers.publish(PeerMessage::WhoIsOn(sender));
            self.all_loaded().iter().for_each(|game| game.announce_seats());
        }
        match message {
            PeerMessage::Seat(id, seat, is_there) => {
                self.find_loaded(&id).iter().for_each(|game| game.set_elsewhere(sender, seat, is_there))
            }
            PeerMessage::WhoIsAt(id) => self.find_loaded(&id).iter().for_each(|game| game.announce_seats()),
            PeerMessage::WhoIsOn(node) if node == peers.node_id() => {
                self.all_loaded().iter().for_each(|game| game.announce_seats())
            }
            PeerMessage::WhichAreInPlay(query, keys) => {
                peers.publish(PeerMessage::InPlay(query, self.services.analysis_guard.matching(&keys)))
            }
            PeerMessage::InPlay(query, keys) => self.services.analysis_guard.receive_answer(query, sender, keys),
            PeerMessage::WhoIsOn(_) | PeerMessage::Alive => {}
        }
    }
}
