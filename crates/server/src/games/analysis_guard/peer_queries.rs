//! Asking the other nodes which positions are in their indexes.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use tokio::{sync::mpsc, time::timeout};

use crate::{
    common::lock,
    hub::{NodeId, PeerMessage, Peers, PositionKey, QueryId},
};

/// How long the other nodes have to answer.
const PEER_QUERY_TIMEOUT: Duration = Duration::from_secs(1);
/// This many keys fit in one notification.
pub const MAX_KEYS_PER_QUERY: usize = 300;

struct Answer {
    node: NodeId,
    keys: Vec<PositionKey>,
}

#[derive(Default)]
pub struct PeerQueries {
    pending: Mutex<HashMap<QueryId, mpsc::UnboundedSender<Answer>>>,
}

impl PeerQueries {
    /// Those of the keys that other nodes have, or `None` unless all nodes answer in time.
    pub async fn ask(&self, peers: &Peers, keys: &[PositionKey]) -> Option<Vec<PositionKey>> {
        let mut awaited = peers.others()?;
        let mut found = Vec::new();
        if awaited.is_empty() {
            return Some(found);
        }
        let query = rand::random();
        let (sender, mut answers) = mpsc::unbounded_channel();
        // Drop the queries that have ended.
        lock(&self.pending).retain(|_, sender| !sender.is_closed());
        lock(&self.pending).insert(query, sender);
        peers.publish(PeerMessage::InPlayQuery { query, keys: keys.to_vec() });
        let collect = async {
            while !awaited.is_empty() {
                let answer = answers.recv().await?;
                awaited.remove(&answer.node);
                found.extend(answer.keys);
            }
            Some(found)
        };
        timeout(PEER_QUERY_TIMEOUT, collect).await.ok()?
    }

    pub fn receive_answer(&self, query: QueryId, node: NodeId, keys: Vec<PositionKey>) {
        if let Some(sender) = lock(&self.pending).get(&query) {
            let _ = sender.send(Answer { node, keys });
        }
    }
}
