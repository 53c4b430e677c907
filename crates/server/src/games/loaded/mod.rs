//! One game in memory. The order is always: judge, append, commit, then apply and tell.

mod bot;
mod forfeit;
mod presence;

use std::{
    sync::{Arc, atomic::AtomicU32},
    time::Duration,
};

use bytes::Bytes;
use presence::Presence;
pub use presence::PresenceGuard;
use tokio::sync::{Mutex, OnceCell, watch};
use touchmove_protocol::{Action, BySeat, GameId, GameState, GameUpdate, Seat, ServerMessage, Terms, Timestamp};
use touchmove_rules::Move;
use touchmove_session::{Command, CorruptLogError, Entry, GameSession};

use super::{POLL_INTERVAL, Services};
use crate::{
    common::{clock, lock, metrics::METRICS, random::SecureRandom},
    compute,
    games::error::GameError,
    store::{Appended, Deadline, Step, Store},
};

/// An update as text, built once for all of a game's sockets.
#[derive(Clone, Debug, Default)]
pub struct Broadcast {
    /// It brings a client up to this step from the one before or, if it holds the whole game, from any.
    pub seq: u32,
    pub text: Bytes,
}

impl From<GameUpdate> for Broadcast {
    fn from(update: GameUpdate) -> Broadcast {
        Broadcast { seq: update.standing.seq, text: ServerMessage::Game(Box::new(update)).to_json().into() }
    }
}

/// What a game's sockets follow. Only the latest is kept, so a slow socket costs no memory.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The text is empty if no socket was there for it.
    pub update: Broadcast,
    pub present: BySeat<bool>,
    /// The seat whose clock runs, and how long its player may stay away.
    running_clock: Option<(Seat, Duration)>,
    has_bot: bool,
    /// When the game last changed, or anybody came or went.
    quiet_since: Timestamp,
}

/// A seat that waits for an opponent who has left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Abandonment {
    pub claimant: Seat,
    pub claimable_at: Timestamp,
}

impl Snapshot {
    /// The seat that is waiting for an opponent who has left, and when it may claim the game.
    pub fn abandonment(&self) -> Option<Abandonment> {
        let (running_clock, timeout) = self.running_clock.filter(|_| !self.has_bot)?;
        (self.present[!running_clock] && !self.present[running_clock])
            .then_some(Abandonment { claimant: !running_clock, claimable_at: self.quiet_since + timeout })
    }
}

pub struct LoadedGame {
    pub(super) id: GameId,
    pub(super) services: Arc<Services>,
    presence: std::sync::Mutex<Presence>,
    /// The step on which this node's bot is thinking, or 0.
    searching_at: AtomicU32,
    /// The mate that was still possible at a forfeit, once somebody has asked for it.
    mate: OnceCell<Option<Vec<Move>>>,
    session: Mutex<GameSession>,
    /// As every socket was last told them.
    terms: std::sync::Mutex<Option<Terms>>,
    snapshot: watch::Sender<Snapshot>,
}

impl LoadedGame {
    pub(super) async fn load(services: Arc<Services>, id: &GameId) -> Result<LoadedGame, GameError> {
        let log = services.store.read_log(id, 0).await?;
        if log.is_empty() {
            return Err(GameError::NoSuchGame);
        }
        let session = GameSession::replay(id.clone(), &log).map_err(|error| log_corruption(id, error))?;
        let update = Broadcast { seq: session.seq(), ..Broadcast::default() };
        let (has_bot, running_clock) = (session.has_bot(), session.absence_limit());
        let snapshot = Snapshot {
            update,
            present: BySeat { host: false, guest: has_bot },
            running_clock,
            has_bot,
            quiet_since: clock::now(),
        };
        let (presence, snapshot) = (Default::default(), watch::Sender::new(snapshot));
        Ok(LoadedGame {
            id: id.clone(),
            services,
            presence,
            searching_at: 0.into(),
            mate: OnceCell::new(),
            session: Mutex::new(session),
            terms: Default::default(),
            snapshot,
        })
    }

    pub fn subscribe(&self) -> watch::Receiver<Snapshot> {
        self.snapshot.subscribe()
    }

    /// Looks at the table as this node last knew it.
    pub async fn with_session<T>(&self, look: impl FnOnce(&GameSession) -> T) -> T {
        look(&*self.session.lock().await)
    }

    pub async fn state(&self, seat: impl FnOnce(&GameSession) -> Option<Seat>) -> GameState {
        self.with_session(|session| session.state(seat(session), self.services.uptime.clock_time())).await
    }

    pub async fn full_update(&self) -> Broadcast {
        let update = |session: &GameSession| {
            // This socket may be told other terms than the rest were.
            lock(&self.terms).take();
            session.update(None, self.services.uptime.clock_time())
        };
        self.with_session(update).await.into()
    }

    pub async fn seat_for(&self, token: &str) -> Result<Seat, GameError> {
        let mut session = self.session.lock().await;
        if let Some(seat) = session.seat_for(token) {
            return Ok(seat);
        }
        self.catch_up(&mut session).await?;
        session.seat_for(token).ok_or(GameError::WrongToken)
    }

    /// Brings the table up to date with the log and the time, calls a flag that has fallen, and wakes a bot.
    ///
    /// Like [`LoadedGame::perform`], it must not be dropped half way: run it in a task of its own.
    pub async fn refresh(self: &Arc<Self>) -> Result<(), GameError> {
        match self.catch_up_and_settle().await? {
            // A game can still be looked at while the disk is full. Its clocks stand still.
            Err(GameError::Store(_)) => Ok(()),
            settled => settled,
        }
    }

    /// The outer error is from reading the log, and the inner one from storing what is due.
    pub(super) async fn catch_up_and_settle(self: &Arc<Self>) -> Result<Result<(), GameError>, GameError> {
        let now = clock::now() - self.services.peers.flag_delay();
        let mut session = self.session.lock().await;
        self.catch_up(&mut session).await?;
        Ok(self.settle(&mut session, now).await.inspect(|()| self.wake_bot(&session)))
    }

    /// Whether somebody is looking at a running clock.
    pub(super) fn shows_running_clock(&self) -> bool {
        self.snapshot.receiver_count() > 0 && self.snapshot.borrow().running_clock.is_some()
    }

    /// For how long an outage has held the clock that would be running, if one does.
    pub fn clock_stopped_for(&self) -> Option<Duration> {
        self.snapshot.borrow().running_clock?;
        self.services.uptime.stopped_at().map(|at| clock::now().saturating_duration_since(at))
    }

    /// Returns once the command's effect is on disk. It is stamped now, not when its turn in the queue comes.
    pub async fn perform(self: &Arc<Self>, command: &Command) -> Result<(), GameError> {
        let now = clock::now();
        let session = &mut *self.session.lock().await;
        if !session.has_bot() {
            compute::record_human_action();
        }
        loop {
            self.settle(session, now).await?;
            let judged = session.judge(command, now, &mut SecureRandom).map_err(GameError::Command);
            let ruling = match judged.and_then(|ruling| self.check_absence(command, now).map(|()| ruling)) {
                Ok(ruling) if !ruling.entries.is_empty() => ruling,
                // Only an append proves that the table is current, so any other answer is checked first.
                _ if self.catch_up(session).await? => continue,
                unchanged => return unchanged.map(drop),
            };
            if let Some((id, first_step)) = &ruling.new_game {
                store_new(&self.services.store, id, first_step).await?;
            }
            if self.append(session, ruling.entries).await? == Appended::Stored {
                if session.plies() == 0 {
                    // The game may have begun in a final position. If this fails, the next look at it will do it.
                    let _ = self.settle(session, now).await;
                }
                self.wake_bot(session);
                return Ok(());
            }
        }
    }

    pub(super) fn is_behind(&self, seq: u32) -> bool {
        self.snapshot.borrow().update.seq <= seq
    }

    /// Takes in a step that some node has stored.
    pub(super) async fn receive_step(self: &Arc<Self>, seq: u32, step: &str) -> Result<(), GameError> {
        let mut session = self.session.lock().await;
        match seq.cmp(&session.seq()) {
            std::cmp::Ordering::Less => Ok(()),
            std::cmp::Ordering::Equal => self.apply_stored(&mut session, step),
            std::cmp::Ordering::Greater => self.catch_up(&mut session).await.map(drop),
        }
        .inspect(|()| self.stand_by_for_bot(&session))
    }

    fn show_presence(&self, mut present: BySeat<bool>) {
        self.snapshot.send_if_modified(|snapshot| {
            present.guest |= snapshot.has_bot;
            let has_changed = std::mem::replace(&mut snapshot.present, present) != present;
            if has_changed {
                snapshot.quiet_since = clock::now();
            }
            has_changed
        });
    }

    /// The rules leave it to the server to know whether an opponent has left.
    fn check_absence(&self, command: &Command, now: Timestamp) -> Result<(), GameError> {
        let Command::Act { seat, action: Action::ClaimAbandoned, .. } = command else { return Ok(()) };
        let abandonment = self.snapshot.borrow().abandonment();
        abandonment.filter(|it| it.claimant == *seat && it.claimable_at <= now).map(drop).ok_or(GameError::NotAbandoned)
    }

    /// Stores whatever is due without anybody acting.
    async fn settle(&self, session: &mut GameSession, now: Timestamp) -> Result<(), GameError> {
        let Services { store, uptime, .. } = &*self.services;
        // Read once: on a very slow disk, each refund would otherwise be the cause of another outage.
        let outages = if session.is_timed() { uptime.outages(store).await? } else { Arc::default() };
        while let Some(entry) = session.due_entry(&outages, now) {
            self.append(session, vec![entry]).await?;
        }
        Ok(())
    }

    /// After a conflict the table has caught up with the log, and the caller must judge again.
    async fn append(&self, session: &mut GameSession, mut entries: Vec<Entry>) -> Result<Appended, GameError> {
        self.review_forfeit(session, &mut entries).await;
        let entries = &entries;
        let deadline =
            match session.wake_time_after(entries, clock::now()).map_err(|error| log_corruption(&self.id, error))? {
                same if same == session.deadline() && !session.has_bot() => Deadline::Unchanged,
                changed => changed.map_or(Deadline::Cleared, Deadline::At),
            };
        let step = Step { game: self.id.clone(), seq: session.seq(), entries: Entry::encode(entries), deadline };
        let appended = self.services.store.append(step).await.inspect_err(|_| {
            lock(&self.services.in_doubt).insert(self.id.clone());
        })?;
        if appended == Appended::Conflict {
            self.catch_up(session).await?;
        } else {
            let known = session.plies();
            self.apply(session, entries)?;
            METRICS.moves.inc_by(u64::from(session.plies() > known));
        }
        Ok(appended)
    }

    /// Applies the steps that the log has and the table lacks. Returns whether there were any.
    async fn catch_up(&self, session: &mut GameSession) -> Result<bool, GameError> {
        let steps = self.services.store.read_log(&self.id, session.seq()).await?;
        steps.iter().try_for_each(|step| self.apply_stored(session, step))?;
        Ok(!steps.is_empty())
    }

    fn apply_stored(&self, session: &mut GameSession, step: &str) -> Result<(), GameError> {
        self.apply(session, &Entry::decode(step).map_err(|error| log_corruption(&self.id, error))?)
    }

    fn apply(&self, session: &mut GameSession, entries: &[Entry]) -> Result<(), GameError> {
        let known = session.plies();
        session.apply(entries).map_err(|error| log_corruption(&self.id, error))?;
        self.services.analysis_guard.index_positions(session);
        self.broadcast(session, known);
        Ok(())
    }

    fn broadcast(&self, session: &GameSession, known_plies: usize) {
        let now = clock::now();
        if session.deadline().is_some_and(|at| at < now + POLL_INTERVAL) {
            self.services.urgent_deadline.notify_one();
        }
        let update = match self.snapshot.receiver_count() {
            0 => Broadcast { seq: session.seq(), ..Broadcast::default() },
            _ => {
                let (mut update, mut told) = (session.update(Some(known_plies), now), lock(&self.terms));
                if update.terms == *told {
                    update.terms = None;
                } else {
                    told.clone_from(&update.terms);
                }
                update.into()
            }
        };
        self.snapshot.send_modify(|snapshot| {
            (snapshot.update, snapshot.running_clock, snapshot.quiet_since) = (update, session.absence_limit(), now)
        });
    }
}

pub(super) async fn store_new(store: &Store, id: &GameId, first_step: &[Entry]) -> Result<(), GameError> {
    let step = Step { game: id.clone(), seq: 0, entries: Entry::encode(first_step), deadline: Deadline::Unchanged };
    if store.append(step).await? == Appended::Conflict {
        tracing::error!("game {id}: a new game drew the id of an old one");
        return Err(GameError::CorruptLog);
    }
    METRICS.games_created.inc();
    Ok(())
}

fn log_corruption(id: &GameId, error: CorruptLogError) -> GameError {
    tracing::error!("game {id}: {error}");
    GameError::CorruptLog
}
