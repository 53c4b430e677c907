//! Following the other nodes: their moves, and who is connected to them.
//!
//! Moves are in the log, so missed news costs only a read. Presence is gossip: a node that may have lost
//! some takes a new name and says all of it again, and what was said under a silent name is forgotten.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::{
    sync::{Notify, watch},
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use touchmove_protocol::{GameId, Seat};

use super::{
    GameCache,
    analysis_guard::{Key, QuestionId},
};
use crate::{
    common::{clock::Millis, lock},
    http::error::ApiError,
    store::{Bus, Notification},
};

pub(super) type NodeId = u32;

const ALIVE_EVERY: Duration = Duration::from_secs(1);
/// Every node hears at least itself each second. After this long, the speaker or the listener is taken for dead.
const SILENCE: Duration = Duration::from_millis(3500);
const CHECK_TIME_EVERY: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(250);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PeerMessage {
    Alive,
    Seat(GameId, Seat, bool),
    WhoIsAt(GameId),
    WhoIsOn(NodeId),
    WhichAreInPlay(QuestionId, Vec<Key>),
    /// Every node answers, if only with no keys.
    InPlay(QuestionId, Vec<Key>),
}

pub(super) struct Peers {
    bus: Option<Bus>,
    name: AtomicU32,
    /// Emptied at least every few seconds, whether or not the database takes it.
    outbox: Mutex<Vec<PeerMessage>>,
    has_outgoing: Notify,
    pub stopping: CancellationToken,
    /// Holds a child of `stopping` while this node is listening.
    connected: watch::Sender<Option<CancellationToken>>,
    /// Since when this node has been listening, and the others that it hears.
    heard: Mutex<Option<(Instant, HashSet<NodeId>)>>,
}

impl Peers {
    pub fn new(bus: Option<Bus>) -> Peers {
        let stopping = CancellationToken::new();
        let connected = watch::Sender::new(bus.is_none().then(|| stopping.child_token()));
        Peers {
            bus,
            name: rand::random::<NodeId>().into(),
            outbox: Mutex::default(),
            has_outgoing: Notify::new(),
            stopping,
            connected,
            heard: Mutex::default(),
        }
    }

    pub fn can_exist(&self) -> bool {
        self.bus.is_some()
    }

    /// The other nodes, or `None` if this one has not been listening for long enough to have heard them all.
    pub fn others(&self) -> Option<HashSet<NodeId>> {
        if !self.can_exist() {
            return Some(HashSet::new());
        }
        lock(&self.heard).as_ref().filter(|(since, _)| since.elapsed() > SILENCE / 2).map(|(_, nodes)| nodes.clone())
    }

    fn note_others(&self, heard_at: &HashMap<NodeId, Instant>) {
        lock(&self.heard).iter_mut().for_each(|(_, nodes)| *nodes = heard_at.keys().copied().collect());
    }

    pub fn publish(&self, message: PeerMessage) {
        if self.can_exist() {
            lock(&self.outbox).push(message);
            self.has_outgoing.notify_one();
        }
    }

    pub fn publish_seat(&self, game: &GameId, seat: Seat, is_here: bool) {
        self.publish(PeerMessage::Seat(game.clone(), seat, is_here));
    }

    /// Waits a moment for a node that is just starting or reconnecting.
    pub async fn connected(&self) -> Result<CancellationToken, ApiError> {
        let mut state = self.connected.subscribe();
        let listening = timeout(ALIVE_EVERY, state.wait_for(Option::is_some)).await;
        listening.ok().and_then(|token| token.ok()?.clone()).ok_or(ApiError::Disconnected)
    }

    /// Whether players can use this node now.
    pub fn is_serving(&self) -> bool {
        self.connected.borrow().as_ref().is_some_and(|token| !token.is_cancelled())
    }

    /// How long a fallen flag is left uncalled, since a move made in time may be in another node's queue.
    pub fn flag_delay(&self) -> Millis {
        if self.bus.is_some() { 400 } else { 0 }
    }

    fn name(&self) -> NodeId {
        self.name.load(Ordering::Relaxed)
    }

    async fn publish_outbox(&self, bus: &Bus) {
        loop {
            let _ = timeout(ALIVE_EVERY, self.has_outgoing.notified()).await;
            let outbox = std::mem::take(&mut *lock(&self.outbox));
            let message = outbox.into_iter().chain([PeerMessage::Alive]);
            let lines = message.filter_map(|message| serde_json::to_string(&(self.name(), message)).ok());
            if bus.publish(lines).await.is_err() {
                self.name.store(rand::random(), Ordering::Relaxed);
                sleep(RETRY).await;
            }
        }
    }
}

impl GameCache {
    /// Runs for ever, unless the database is one that cannot be shared.
    pub(super) async fn follow_other_nodes(self: &Arc<Self>) {
        let peers = &self.services.peers;
        let Some(bus) = &peers.bus else { return };
        let listen = async {
            loop {
                self.listen_until_lost(bus).await;
                lock(&peers.heard).take();
                if peers.stopping.is_cancelled() {
                    return;
                }
                // This closes the sockets, whose pages would otherwise wait for moves that cannot reach them.
                if let Some(token) = peers.connected.send_replace(None) {
                    tracing::warn!("lost the database's news; reconnecting");
                    token.cancel();
                }
                sleep(RETRY).await;
            }
        };
        let keep_in_step = async {
            loop {
                bus.adopt_database_time().await;
                sleep(CHECK_TIME_EVERY).await;
            }
        };
        tokio::join!(peers.publish_outbox(bus), listen, keep_in_step);
    }

    async fn listen_until_lost(self: &Arc<Self>, bus: &Bus) {
        let Ok(Ok(mut listener)) = timeout(SILENCE, bus.listen()).await else { return };
        // A socket reads its game's log when it opens, so nothing that was missed until now matters.
        let token = self.services.peers.stopping.child_token();
        self.services.peers.connected.send_replace(Some(token.clone()));
        let mut heard_at: HashMap<NodeId, Instant> = HashMap::new();
        self.services.analysis_guard.mark_incomplete();
        *lock(&self.services.peers.heard) = Some((Instant::now(), HashSet::new()));
        self.all_loaded().iter().for_each(|game| game.keep_nodes(|_| false));

        while let Some(Ok(Some(notifications))) = token.run_until_cancelled(timeout(SILENCE, listener.next())).await {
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
                        if let Err(ApiError::Storage(_)) = game.receive_step(seq, &entries).await {
                            token.cancel();
                        }
                    }
                }));
            }
            if heard_at.extract_if(|_, at| at.elapsed() > SILENCE).count() > 0 {
                self.services.analysis_guard.mark_incomplete();
                self.services.peers.note_others(&heard_at);
                self.all_loaded().iter().for_each(|game| game.keep_nodes(|node| heard_at.contains_key(&node)));
            }
        }
    }

    fn receive(&self, line: &str, heard_at: &mut HashMap<NodeId, Instant>) {
        let peers = &self.services.peers;
        let Ok((sender, message)) = serde_json::from_str::<(NodeId, PeerMessage)>(line) else { return };
        if sender == peers.name() {
            return;
        }
        if heard_at.insert(sender, Instant::now()).is_none() {
            peers.note_others(heard_at);
            // A node with a new name may have lost its questions as well as its answers.
            peers.publish(PeerMessage::WhoIsOn(sender));
            self.all_loaded().iter().for_each(|game| game.announce_seats());
        }
        match message {
            PeerMessage::Seat(id, seat, is_there) => {
                self.find_loaded(&id).iter().for_each(|game| game.set_elsewhere(sender, seat, is_there))
            }
            PeerMessage::WhoIsAt(id) => self.find_loaded(&id).iter().for_each(|game| game.announce_seats()),
            PeerMessage::WhoIsOn(node) if node == peers.name() => {
                self.all_loaded().iter().for_each(|game| game.announce_seats())
            }
            PeerMessage::WhichAreInPlay(question, keys) => {
                peers.publish(PeerMessage::InPlay(question, self.services.analysis_guard.matching(&keys)))
            }
            PeerMessage::InPlay(question, keys) => self.services.analysis_guard.receive_answer(question, sender, keys),
            PeerMessage::WhoIsOn(_) | PeerMessage::Alive => {}
        }
    }
}
