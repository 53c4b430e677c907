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
    Games,
    analysis_guard::{Key, QuestionId},
};
use crate::{
    common::{clock::Millis, lock},
    http::error::Problem,
    store::{Bus, News},
};

pub(super) type NodeId = u32;

const ALIVE_EVERY: Duration = Duration::from_secs(1);
/// Every node hears at least itself each second. After this long, the speaker or the listener is taken for dead.
const SILENCE: Duration = Duration::from_millis(3500);
const CHECK_TIME_EVERY: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(250);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Talk {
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
    unsaid: Mutex<Vec<Talk>>,
    has_unsaid: Notify,
    pub stopping: CancellationToken,
    /// Holds a child of `stopping` while this node is listening.
    in_touch: watch::Sender<Option<CancellationToken>>,
    /// Since when this node has been listening, and the others that it hears.
    heard: Mutex<Option<(Instant, HashSet<NodeId>)>>,
}

impl Peers {
    pub fn new(bus: Option<Bus>) -> Peers {
        let stopping = CancellationToken::new();
        let in_touch = watch::Sender::new(bus.is_none().then(|| stopping.child_token()));
        Peers {
            bus,
            name: rand::random::<NodeId>().into(),
            unsaid: Mutex::default(),
            has_unsaid: Notify::new(),
            stopping,
            in_touch,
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

    pub fn say(&self, talk: Talk) {
        if self.can_exist() {
            lock(&self.unsaid).push(talk);
            self.has_unsaid.notify_one();
        }
    }

    pub fn say_seat(&self, game: &GameId, seat: Seat, is_here: bool) {
        self.say(Talk::Seat(game.clone(), seat, is_here));
    }

    /// Waits a moment for a node that is just starting or reconnecting.
    pub async fn in_touch(&self) -> Result<CancellationToken, Problem> {
        let mut state = self.in_touch.subscribe();
        let listening = timeout(ALIVE_EVERY, state.wait_for(Option::is_some)).await;
        listening.ok().and_then(|token| token.ok()?.clone()).ok_or(Problem::OutOfTouch)
    }

    /// Whether players can use this node now.
    pub fn is_serving(&self) -> bool {
        self.in_touch.borrow().as_ref().is_some_and(|token| !token.is_cancelled())
    }

    /// How long a fallen flag is left uncalled, since a move made in time may be in another node's queue.
    pub fn flag_delay(&self) -> Millis {
        if self.bus.is_some() { 400 } else { 0 }
    }

    fn name(&self) -> NodeId {
        self.name.load(Ordering::Relaxed)
    }

    async fn speak(&self, bus: &Bus) {
        loop {
            let _ = timeout(ALIVE_EVERY, self.has_unsaid.notified()).await;
            let unsaid = std::mem::take(&mut *lock(&self.unsaid));
            let talk = unsaid.into_iter().chain([Talk::Alive]);
            let lines = talk.filter_map(|talk| serde_json::to_string(&(self.name(), talk)).ok());
            if bus.say(lines).await.is_err() {
                self.name.store(rand::random(), Ordering::Relaxed);
                sleep(RETRY).await;
            }
        }
    }
}

impl Games {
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
                if let Some(token) = peers.in_touch.send_replace(None) {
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
        tokio::join!(peers.speak(bus), listen, keep_in_step);
    }

    async fn listen_until_lost(self: &Arc<Self>, bus: &Bus) {
        let Ok(Ok(mut listener)) = timeout(SILENCE, bus.listen()).await else { return };
        // A socket reads its game's log when it opens, so nothing that was missed until now matters.
        let token = self.services.peers.stopping.child_token();
        self.services.peers.in_touch.send_replace(Some(token.clone()));
        let mut heard_at: HashMap<NodeId, Instant> = HashMap::new();
        self.services.in_play.mark_incomplete();
        *lock(&self.services.peers.heard) = Some((Instant::now(), HashSet::new()));
        self.all_loaded().iter().for_each(|game| game.keep_nodes(|_| false));

        while let Some(Ok(Some(news))) = token.run_until_cancelled(timeout(SILENCE, listener.next())).await {
            let mut steps = Vec::new();
            for item in news {
                match item {
                    News::Step { game, seq, entries } => match self.find_loaded(&game) {
                        Some(game) => steps.push((game, seq, entries)),
                        None => self.services.in_play.forget(&game),
                    },
                    News::Talk(line) => self.hear(&line, &mut heard_at),
                }
            }
            steps.retain(|(game, seq, _)| game.lacks(*seq));
            if !steps.is_empty() {
                let token = token.clone();
                // In a task of its own, since a game may be waiting for the database.
                tokio::spawn(stream::iter(steps).for_each_concurrent(None, move |(game, seq, entries)| {
                    let token = token.clone();
                    async move {
                        if let Err(Problem::Storage(_)) = game.hear_of(seq, &entries).await {
                            token.cancel();
                        }
                    }
                }));
            }
            if heard_at.extract_if(|_, at| at.elapsed() > SILENCE).count() > 0 {
                self.services.in_play.mark_incomplete();
                self.services.peers.note_others(&heard_at);
                self.all_loaded().iter().for_each(|game| game.keep_nodes(|node| heard_at.contains_key(&node)));
            }
        }
    }

    fn hear(&self, line: &str, heard_at: &mut HashMap<NodeId, Instant>) {
        let peers = &self.services.peers;
        let Ok((speaker, talk)) = serde_json::from_str::<(NodeId, Talk)>(line) else { return };
        if speaker == peers.name() {
            return;
        }
        if heard_at.insert(speaker, Instant::now()).is_none() {
            peers.note_others(heard_at);
            // A node with a new name may have lost its questions as well as its answers.
            peers.say(Talk::WhoIsOn(speaker));
            self.all_loaded().iter().for_each(|game| game.announce_seats());
        }
        match talk {
            Talk::Seat(id, seat, is_there) => {
                self.find_loaded(&id).iter().for_each(|game| game.set_elsewhere(speaker, seat, is_there))
            }
            Talk::WhoIsAt(id) => self.find_loaded(&id).iter().for_each(|game| game.announce_seats()),
            Talk::WhoIsOn(node) if node == peers.name() => {
                self.all_loaded().iter().for_each(|game| game.announce_seats())
            }
            Talk::WhichAreInPlay(question, keys) => {
                peers.say(Talk::InPlay(question, self.services.in_play.matching(&keys)))
            }
            Talk::InPlay(question, keys) => self.services.in_play.hear_answer(question, speaker, keys),
            Talk::WhoIsOn(_) | Talk::Alive => {}
        }
    }
}
