//! Which positions belong to games in play, on any node. The engine must not be asked about those.
//!
//! Each node indexes the games that it has served, and asks the others about theirs. Whenever that may leave games out
//! (after a start, or when a node does not answer), the index is first rebuilt from the log.

mod index;
mod rebuild;

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    time::Duration,
};

use futures_util::future::join_all;
use index::Index;
pub use index::{COMMON_PLIES, Scope};
use tokio::{sync::mpsc, time::timeout};
use touchmove_protocol::GameId;
use touchmove_rules::Position;
use touchmove_session::GameSession;

use super::GameCache;
use crate::{
    common::{clock, lock},
    games::error::GameError,
    hub::{NodeId, PeerMessage, PositionKey, QueryId},
};

/// How long the other nodes have to answer.
const PEER_QUERY_TIMEOUT: Duration = Duration::from_secs(1);
/// So many fit in one notification.
const MAX_KEYS_PER_QUERY: usize = 300;

type Answer = (NodeId, Vec<PositionKey>);

#[derive(Default)]
pub(super) struct GuardState {
    index: Mutex<Index>,
    /// Whether every game in play is in this index or in that of a node that answers.
    is_complete: AtomicBool,
    rebuilding: tokio::sync::Mutex<()>,
    queries: Mutex<HashMap<QueryId, mpsc::UnboundedSender<Answer>>>,
}

impl GuardState {
    pub fn index_positions(&self, session: &GameSession) {
        lock(&self.index).insert(session, clock::now());
    }

    /// For a game that another node has changed, and so knows better.
    pub fn forget(&self, id: &GameId) {
        lock(&self.index).remove(id);
    }

    pub fn forget_deserted(&self, has_visitors: impl Fn(&GameId) -> bool) {
        lock(&self.index).remove_deserted(clock::now(), has_visitors);
    }

    /// Makes the next question rebuild the index.
    pub fn mark_incomplete(&self) {
        self.is_complete.store(false, SeqCst);
    }

    /// Those of the keys that this node has.
    pub fn matching(&self, keys: &[PositionKey]) -> Vec<PositionKey> {
        let index = lock(&self.index);
        keys.iter().copied().filter(|key| index.has_key(key)).collect()
    }

    pub fn receive_answer(&self, query: QueryId, node: NodeId, keys: Vec<PositionKey>) {
        lock(&self.queries).get(&query).map(|asker| asker.send((node, keys)));
    }
}

impl GameCache {
    /// For each position, whether a game on any node has just reached it.
    pub async fn are_in_play(self: &Arc<Self>, positions: &[Position], scope: Scope) -> Result<Vec<bool>, GameError> {
        let analysis_guard = &self.services.analysis_guard;
        let keys: Vec<PositionKey> = positions.iter().map(|position| index::key(position, scope)).collect();
        let answers = join_all(keys.chunks(MAX_KEYS_PER_QUERY).map(|keys| self.ask_other_nodes(keys))).await;
        if answers.contains(&None) {
            analysis_guard.mark_incomplete();
        }
        // While SQLite cannot be read, no game can go on. With PostgreSQL, one may on another node.
        if let Err(error) = self.complete_index().await
            && self.services.peers.is_clustered()
        {
            return Err(error);
        }
        let found: HashSet<PositionKey> =
            answers.into_iter().flatten().flatten().chain(analysis_guard.matching(&keys)).collect();
        Ok(keys.iter().map(|key| found.contains(key)).collect())
    }

    /// Those of the keys that other nodes have, or `None` unless all of them have answered.
    async fn ask_other_nodes(&self, keys: &[PositionKey]) -> Option<Vec<PositionKey>> {
        let (queries, peers) = (&self.services.analysis_guard.queries, &self.services.peers);
        let (mut awaited, mut found) = (peers.others()?, Vec::new());
        if awaited.is_empty() {
            return Some(found);
        }
        let (query, (asker, mut answers)) = (rand::random(), mpsc::unbounded_channel());
        lock(queries).retain(|_, asker| !asker.is_closed());
        lock(queries).insert(query, asker);
        peers.publish(PeerMessage::WhichAreInPlay(query, keys.to_vec()));
        let collect = async {
            while !awaited.is_empty() {
                let (node, keys) = answers.recv().await?;
                awaited.remove(&node);
                found.extend(keys);
            }
            Some(found)
        };
        timeout(PEER_QUERY_TIMEOUT, collect).await.ok()?
    }

    /// Rebuilds the index if need be, in a task of its own, so that a client that gives up does not undo the work.
    async fn complete_index(self: &Arc<Self>) -> Result<(), GameError> {
        let games = self.clone();
        let complete = async move {
            let analysis_guard = &games.services.analysis_guard;
            let _one_at_a_time = analysis_guard.rebuilding.lock().await;
            if analysis_guard.is_complete.swap(true, SeqCst) {
                return Ok(());
            }
            games.rebuild_index().await.inspect_err(|_| analysis_guard.mark_incomplete())
        };
        tokio::spawn(complete).await.unwrap_or(Err(GameError::Disconnected))
    }
}

pub struct AnalysisGuard(pub(super) Arc<GameCache>);

impl AnalysisGuard {
    pub async fn are_in_play(&self, positions: &[Position], scope: Scope) -> Result<Vec<bool>, GameError> {
        self.0.are_in_play(positions, scope).await
    }
}
