//! One game in memory. Every change goes in this order: judge, append, commit, apply, broadcast.
//!
//! The session's lock orders the commands on this node. Between nodes, the log's key of game and `seq` does: the loser
//! of a race gets a conflict, catches up and judges again.

mod bot_driver;
mod feed;
mod presence;
mod refusals;

use std::{cmp::Ordering, sync::Arc, time::Duration};

use bot_driver::BotDriver;
use feed::Feed;
pub use feed::{Abandonment, Broadcast, Snapshot};
use presence::Presence;
use refusals::RefusalReporter;
pub use refusals::{RefusedMove, illegal_move_code};
use tokio::sync::{Mutex, Notify, OnceCell, mpsc, watch};
use tokio_util::sync::CancellationToken;
use touchmove_protocol::{Action, Board, GameId, GameState, LiveBoard, PlayerId, Ply, PossibleMate, Seat, Timestamp};
use touchmove_rules::Move;
use touchmove_session::{Command, Entry, GameSession, Ruling, Summary};

use super::{
    POLL_INTERVAL,
    error::{GameError, SyncError},
    log::{GameLog, report_corruption},
    position_index::PositionIndex,
    prover::Prover,
    uptime::Uptime,
};
use crate::{
    bots::Bots,
    common::{TimeoutScale, clock, lock, metrics::METRICS, random::SecureRandom},
    compute,
    hub::Peers,
    store::Appended,
};

/// Builds a [`LoadedGame`] from its log, and gives each of its parts what that needs.
pub struct GameLoader {
    pub log: Arc<GameLog>,
    pub uptime: Arc<Uptime>,
    pub prover: Arc<Prover>,
    pub positions: Arc<PositionIndex>,
    pub urgent_deadline: Arc<Notify>,
    pub peers: Arc<Peers>,
    pub bots: Arc<Bots>,
    pub refused_moves: mpsc::Sender<RefusedMove>,
    pub timeout_scale: TimeoutScale,
    pub shutdown: CancellationToken,
}

impl GameLoader {
    pub async fn read(&self, id: &GameId) -> Result<GameSession, GameError> {
        let mut session = self.log.replay(id).await?;
        let players = session.players();
        self.log.load_profiles(&mut session, players).await?;
        Ok(session)
    }

    pub async fn load(&self, id: &GameId) -> Result<LoadedGame, GameError> {
        let session = self.read(id).await?;
        let feed = Arc::new(Feed::new(&session, self.timeout_scale));
        Ok(LoadedGame {
            id: id.clone(),
            presence: Presence::new(id.clone(), feed.clone(), self.peers.clone()),
            feed,
            bot: session.has_bot().then(|| Arc::new(BotDriver::new(self.bots.clone(), self.shutdown.clone()))),
            refusals: RefusalReporter::new(self.refused_moves.clone()),
            players: session.players().into(),
            session: Mutex::new(session),
            mate: OnceCell::new(),
            log: self.log.clone(),
            uptime: self.uptime.clone(),
            prover: self.prover.clone(),
            positions: self.positions.clone(),
            urgent_deadline: self.urgent_deadline.clone(),
            flag_delay: self.peers.flag_delay(),
        })
    }
}

pub struct LoadedGame {
    id: GameId,
    session: Mutex<GameSession>,
    /// The session's players, for whoever must not wait for its lock.
    players: std::sync::Mutex<Vec<PlayerId>>,
    feed: Arc<Feed>,
    presence: Presence,
    bot: Option<Arc<BotDriver>>,
    refusals: RefusalReporter,
    /// The mate that was still possible at a forfeit, once somebody has asked for it.
    mate: OnceCell<Option<Vec<Move>>>,
    log: Arc<GameLog>,
    uptime: Arc<Uptime>,
    prover: Arc<Prover>,
    positions: Arc<PositionIndex>,
    /// Wakes the timekeeper for a flag that will fall before its next poll.
    urgent_deadline: Arc<Notify>,
    flag_delay: Duration,
}

/// Counts a seat as present, and keeps its game in memory, until it is dropped.
pub struct PresenceGuard {
    game: Arc<LoadedGame>,
    seat: Seat,
}

impl Drop for PresenceGuard {
    fn drop(&mut self) {
        self.game.presence.remove_socket(self.seat);
    }
}

/// Changing the game. These futures must not be dropped half way, so run them in tasks of their own.
impl LoadedGame {
    /// Returns once the command's effect is on disk. Its time is that of the call, however long it waits for the lock.
    pub async fn perform(self: &Arc<Self>, command: &Command) -> Result<(), GameError> {
        let now = clock::now();
        let session = &mut *self.session.lock().await;
        if !session.has_bot() {
            compute::record_human_action();
        }
        loop {
            self.store_due_entries(session, now).await?;
            let ruling = match self.judge(session, command, now) {
                Ok(ruling) if !ruling.entries.is_empty() => ruling,
                // Only an append proves that the session is current, so check any other answer against the log.
                answer => {
                    let seq = session.seq();
                    self.catch_up(session).await?;
                    if session.seq() == seq {
                        return answer.map(drop).inspect_err(|error| self.refusals.report(session, command, error));
                    }
                    continue;
                }
            };
            if let Some(next) = ruling.next_game {
                self.log.create_next(session, next).await?;
            }
            let entries = self.prover.rule_on_forfeit(session.position(), ruling.entries).await;
            if self.commit(session, &entries).await? == Appended::Conflict {
                continue;
            }
            if session.plies() == 0 {
                // The game may have begun in a final position. If this fails, the next refresh ends it.
                let _ = self.store_due_entries(session, now).await;
            }
            self.start_bot(session);
            return Ok(());
        }
    }

    /// Brings the game up to date before it is shown.
    pub async fn refresh(self: &Arc<Self>) -> Result<(), GameError> {
        match self.sync().await {
            // A game can still be shown while the disk is full. Its clocks stand still.
            Ok(()) | Err(SyncError::DueEntries(GameError::Store(_))) => self.reload_profiles().await,
            Err(error) => Err(error.into()),
        }
    }

    /// Unlike [`LoadedGame::refresh`], it stores nothing and starts no bot.
    pub async fn catch_up_now(&self) -> Result<(), GameError> {
        self.catch_up(&mut *self.session.lock().await).await
    }

    pub(super) async fn reload_profiles(&self) -> Result<(), GameError> {
        let session = &mut *self.session.lock().await;
        if self.log.load_profiles(session, session.players()).await? {
            self.feed.announce_profiles();
        }
        Ok(())
    }

    /// Catches up with the log, stores what is due, and starts the bot if it is to move.
    pub(super) async fn sync(self: &Arc<Self>) -> Result<(), SyncError> {
        let now = clock::now() - self.flag_delay;
        let session = &mut *self.session.lock().await;
        self.catch_up(session).await.map_err(SyncError::CatchUp)?;
        self.store_due_entries(session, now).await.map_err(SyncError::DueEntries)?;
        self.start_bot(session);
        Ok(())
    }

    /// Applies a step that some node has stored.
    pub(super) async fn receive_step(self: &Arc<Self>, seq: u32, step: &str) -> Result<(), GameError> {
        let session = &mut *self.session.lock().await;
        match seq.cmp(&session.seq()) {
            Ordering::Less => {}
            Ordering::Equal => self.apply_stored(session, step).await?,
            Ordering::Greater => self.catch_up(session).await?,
        }
        if session.is_bots_turn() {
            tokio::spawn(bot_driver::take_over_if_stalled(self.clone(), session.seq()));
        }
        Ok(())
    }

    fn judge(&self, session: &GameSession, command: &Command, now: Timestamp) -> Result<Ruling, GameError> {
        let ruling = session.judge(command, now, &mut SecureRandom)?;
        // The session does not know who is connected.
        if let Command::Act { seat, action: Action::ClaimAbandoned, .. } = command {
            let abandonment = self.feed.latest().abandonment();
            if !abandonment.is_some_and(|it| it.claimant == *seat && it.claimable_at <= now) {
                return Err(GameError::NotAbandoned);
            }
        }
        Ok(ruling)
    }

    /// Stores the entries that need no command: refunds for outages, and an ending such as a fallen flag.
    async fn store_due_entries(&self, session: &mut GameSession, now: Timestamp) -> Result<(), GameError> {
        // Read these once. On a very slow disk, storing each refund would otherwise cause another outage.
        let outages = if session.is_timed() { self.uptime.outages().await? } else { Arc::default() };
        while let Some(entry) = session.due_entry(&outages, now) {
            let entries = self.prover.rule_on_forfeit(session.position(), vec![entry]).await;
            self.commit(session, &entries).await?;
        }
        Ok(())
    }

    /// Stores a step, and then applies it. After a conflict the session has caught up instead, and must judge again.
    async fn commit(&self, session: &mut GameSession, entries: &[Entry]) -> Result<Appended, GameError> {
        let appended = self.log.append(session, entries).await?;
        match appended {
            Appended::Conflict => self.catch_up(session).await?,
            Appended::Stored => {
                let plies_before = session.plies();
                self.apply(session, entries).await?;
                if session.plies() > plies_before {
                    METRICS.moves.inc();
                }
            }
        }
        Ok(appended)
    }

    /// Applies the steps that the log has and the session lacks.
    async fn catch_up(&self, session: &mut GameSession) -> Result<(), GameError> {
        for step in self.log.read_missing(session).await? {
            self.apply_stored(session, &step).await?;
        }
        Ok(())
    }

    async fn apply_stored(&self, session: &mut GameSession, step: &str) -> Result<(), GameError> {
        let entries = Entry::decode(step).map_err(|error| report_corruption(&self.id, error))?;
        self.apply(session, &entries).await
    }

    /// Applies a committed step. Its position is indexed before the broadcast, so that no client can analyse it first.
    async fn apply(&self, session: &mut GameSession, entries: &[Entry]) -> Result<(), GameError> {
        let newcomer = entries.iter().find_map(Entry::player);
        if let Some(player) = newcomer {
            lock(&self.players).push(player.clone());
            // The step is stored, so it must be applied. After a failure, the next refresh reads the profile.
            let _ = Box::pin(self.log.load_profiles(session, vec![player.clone()])).await;
        }
        let plies_before = session.plies();
        session.apply(entries).map_err(|error| report_corruption(&self.id, error))?;
        let now = clock::now();
        self.positions.update(session, now);
        if session.flag_time().is_some_and(|at| at < now + POLL_INTERVAL) {
            self.urgent_deadline.notify_one();
        }
        self.feed.broadcast(session, plies_before, now);
        if newcomer.is_some() && plies_before > 0 {
            // A seat was claimed during play, when an update leaves out the names.
            self.feed.announce_profiles();
        }
        Ok(())
    }

    fn start_bot(self: &Arc<Self>, session: &GameSession) {
        if let Some(bot) = &self.bot {
            bot.start_search(self, session);
        }
    }
}

/// Reading and following the game.
impl LoadedGame {
    pub fn id(&self) -> &GameId {
        &self.id
    }

    /// Reads the session as this node has it, which may be behind the log.
    pub async fn with_session<T>(&self, read: impl FnOnce(&GameSession) -> T) -> T {
        read(&*self.session.lock().await)
    }

    pub async fn state(&self, seat: Option<Seat>) -> GameState {
        self.with_session(|session| session.state(seat, self.uptime.clock_time(session))).await
    }

    pub async fn live_board(&self) -> LiveBoard {
        self.with_session(|session| session.live_board(self.uptime.clock_time(session))).await
    }

    /// The whole game, for a socket that is new or has missed an update.
    pub async fn full_update(&self) -> Broadcast {
        self.with_session(|session| self.feed.full_update(session, self.uptime.clock_time(session))).await.into()
    }

    pub async fn seat_for(&self, token: &str) -> Result<Seat, GameError> {
        let mut session = self.session.lock().await;
        if let Some(seat) = session.seat_for(token) {
            return Ok(seat);
        }
        // The guest may have joined on another node.
        self.catch_up(&mut session).await?;
        session.seat_for(token).ok_or(GameError::WrongToken)
    }

    /// The seats that the player acts for with this credential. There is at least one.
    pub async fn seats_of(&self, player: &PlayerId, credential: &str) -> Result<Vec<Seat>, GameError> {
        let mut session = self.session.lock().await;
        // The player may have taken a seat, or a second one, on another node.
        self.catch_up(&mut session).await?;
        if session.is_shared_with(credential) {
            return Ok(Seat::BOTH.into());
        }
        Some(session.seats_of(player)).filter(|seats| !seats.is_empty()).ok_or(GameError::WrongToken)
    }

    pub(super) fn summary_unless_busy(&self) -> Option<Summary> {
        Some(self.session.try_lock().ok()?.summary())
    }

    pub(super) fn has_player(&self, player: &PlayerId) -> bool {
        lock(&self.players).contains(player)
    }

    /// How the winner by forfeit could have mated. All callers share one search, so do not drop this half way.
    pub async fn possible_mate(&self) -> Result<PossibleMate, GameError> {
        let (position, winner) = {
            let session = self.session.lock().await;
            session.position().chess().copied().zip(session.winner_by_forfeit()).ok_or(GameError::NoMateToShow)?
        };
        let line = self.mate.get_or_init(|| self.prover.find_mate(position, winner)).await;
        let line = line.as_deref().ok_or(GameError::NoMateToShow)?;
        Ok(PossibleMate { start: Board::new(position), plies: Ply::from_line(&position, line) })
    }

    pub fn latest(&self) -> Snapshot {
        self.feed.latest().clone()
    }

    pub fn subscribe(&self) -> watch::Receiver<Snapshot> {
        self.feed.subscribe()
    }

    pub fn mark_present(self: &Arc<Self>, seat: Seat) -> PresenceGuard {
        self.presence.add_socket(seat);
        PresenceGuard { game: self.clone(), seat }
    }

    pub(super) fn presence(&self) -> &Presence {
        &self.presence
    }

    /// Whether step `seq` has yet to be applied here. It does not wait for the session's lock.
    pub(super) fn is_behind(&self, seq: u32) -> bool {
        self.feed.latest().seq <= seq
    }

    /// Whether a clock is running and some socket shows it.
    pub(super) fn shows_running_clock(&self) -> bool {
        self.feed.has_subscribers() && self.feed.latest().has_running_clock()
    }

    /// How long the current outage has stopped the running clock, if there are both.
    pub fn clock_stopped_for(&self) -> Option<Duration> {
        if !self.feed.latest().has_running_clock() {
            return None;
        }
        Some(clock::now().saturating_duration_since(self.uptime.stopped_at()?))
    }

    pub(super) fn is_bot_searching(&self) -> bool {
        self.bot.as_ref().is_some_and(|bot| bot.is_searching())
    }
}
