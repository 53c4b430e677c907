//! Which positions belong to games in play, on any node. The engine must not be asked about those.
//!
//! Each node indexes the games that it has served, and queries the others about theirs. Whenever that may leave games
//! out (after a start, or when a node does not answer), the index is first rebuilt from the log.

mod peer_queries;
mod rebuild;

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use futures_util::future::join_all;
use peer_queries::{MAX_KEYS_PER_QUERY, PeerQueries};
use tokio::sync::Mutex;
use touchmove_rules::Position;

use super::{
    cache::GameCache,
    error::GameError,
    position_index::{PositionIndex, Scope},
};
use crate::{
    hub::{NodeId, Peers, PositionKey, QueryId},
    store::Store,
};

pub struct AnalysisGuard {
    positions: Arc<PositionIndex>,
    /// Whether every game in play is in this node's index or in that of a node that answers.
    is_complete: AtomicBool,
    rebuild_lock: Mutex<()>,
    queries: PeerQueries,
    cache: Arc<GameCache>,
    store: Arc<Store>,
    peers: Arc<Peers>,
}

impl AnalysisGuard {
    pub(super) fn new(
        positions: Arc<PositionIndex>,
        cache: Arc<GameCache>,
        store: Arc<Store>,
        peers: Arc<Peers>,
    ) -> AnalysisGuard {
        AnalysisGuard {
            positions,
            is_complete: AtomicBool::new(false),
            rebuild_lock: Mutex::default(),
            queries: PeerQueries::default(),
            cache,
            store,
            peers,
        }
    }

    /// For each position, whether a game on any node has just reached it.
    pub async fn are_in_play(self: &Arc<Self>, positions: &[Position], scope: Scope) -> Result<Vec<bool>, GameError> {
        let keys: Vec<PositionKey> = positions.iter().map(|position| scope.key(position)).collect();
        let queries = keys.chunks(MAX_KEYS_PER_QUERY).map(|keys| self.queries.ask(&self.peers, keys));
        let mut found = HashSet::new();
        for answer in join_all(queries).await {
            match answer {
                Some(keys) => found.extend(keys),
                None => self.mark_incomplete(),
            }
        }
        // Run this in its own task, so that a client that hangs up does not cancel a rebuild.
        let rebuilt = tokio::spawn(self.clone().rebuild_if_incomplete()).await.unwrap_or(Err(GameError::Disconnected));
        // While SQLite cannot be read, no game can go on. With PostgreSQL, one may on another node.
        if self.peers.is_clustered() {
            rebuilt?;
        }
        found.extend(self.positions.matching(&keys));
        Ok(keys.iter().map(|key| found.contains(key)).collect())
    }

    /// Makes the next query rebuild the index.
    pub(super) fn mark_incomplete(&self) {
        self.is_complete.store(false, SeqCst);
    }

    pub(super) fn receive_answer(&self, query: QueryId, node: NodeId, keys: Vec<PositionKey>) {
        self.queries.receive_answer(query, node, keys);
    }

    async fn rebuild_if_incomplete(self: Arc<Self>) -> Result<(), GameError> {
        let _one_at_a_time = self.rebuild_lock.lock().await;
        // Set the flag first, so that a `mark_incomplete` during the rebuild is not lost.
        if self.is_complete.swap(true, SeqCst) {
            return Ok(());
        }
        rebuild::index_all_games(&self.store, &self.cache, &self.positions)
            .await
            .inspect_err(|_| self.mark_incomplete())
    }
}
