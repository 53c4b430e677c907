//! One game in memory. The order is always: judge, append, commit, then apply and tell.

mod bot;
mod forfeit;
mod presence;

use std::sync::{Arc, atomic::AtomicU32};

use axum::extract::ws::Utf8Bytes;
use presence::Presence;
pub use presence::Sitting;
use tokio::sync::{Mutex, OnceCell, watch};
use touchmove_protocol::{Action, BySeat, GameId, GameState, GameUpdate, Seat, ServerMessage, Terms};
use touchmove_rules::Move;

use super::{Services, timekeeper};
use crate::{
    common::{
        clock::{self, Millis},
        lock,
        metrics::METRICS,
    },
    compute,
    http::error::Problem,
    session::{Command, Damage, Entry, Table},
    store::{Appended, Deadline, Step, Store},
};

/// An update as text, built once for all of a game's sockets.
#[derive(Clone, Debug, Default)]
pub struct Broadcast {
    /// It brings a client up to this step from the one before or, if it holds the whole game, from any.
    pub seq: u32,
    pub text: Utf8Bytes,
}

impl From<GameUpdate> for Broadcast {
    fn from(update: GameUpdate) -> Broadcast {
        Broadcast { seq: update.standing.seq, text: ServerMessage::Game(Box::new(update)).to_json().into() }
    }
}

/// What a game's sockets follow. Only the latest is kept, so a slow socket costs no memory.
#[derive(Clone, Debug)]
pub struct Shown {
    /// The text is empty if no socket was there for it.
    pub update: Broadcast,
    pub here: BySeat<bool>,
    /// The seat whose clock runs, and how long its player may stay away.
    thinker: Option<(Seat, Millis)>,
    has_bot: bool,
    /// When the game last changed, or anybody came or went.
    quiet_since: Millis,
}

impl Shown {
    /// The seat that is waiting for an opponent who has left, and when it may claim the game.
    pub fn abandonment(&self) -> Option<(Seat, Millis)> {
        let (thinker, patience) = self.thinker.filter(|_| !self.has_bot)?;
        (self.here[!thinker] && !self.here[thinker]).then_some((!thinker, self.quiet_since + patience))
    }
}

pub struct LiveGame {
    pub(super) id: GameId,
    pub(super) services: Arc<Services>,
    presence: std::sync::Mutex<Presence>,
    /// The step on which this node's bot is thinking, or 0.
    thinking_at: AtomicU32,
    /// The mate that was still possible at a forfeit, once somebody has asked for it.
    mate: OnceCell<Option<Vec<Move>>>,
    table: Mutex<Table>,
    /// As every socket was last told them.
    terms: std::sync::Mutex<Option<Terms>>,
    shown: watch::Sender<Shown>,
}

impl LiveGame {
    pub(super) async fn load(services: Arc<Services>, id: &GameId) -> Result<LiveGame, Problem> {
        let log = services.store.read(id, 0).await?;
        if log.is_empty() {
            return Err(Problem::NoSuchGame);
        }
        let table = Table::replay(id.clone(), &log).map_err(|damage| damaged(id, damage))?;
        let update = Broadcast { seq: table.seq(), ..Broadcast::default() };
        let (has_bot, thinker) = (table.has_bot(), table.thinker());
        let shown =
            Shown { update, here: BySeat { host: false, guest: has_bot }, thinker, has_bot, quiet_since: clock::now() };
        let (presence, shown) = (Default::default(), watch::Sender::new(shown));
        Ok(LiveGame {
            id: id.clone(),
            services,
            presence,
            thinking_at: 0.into(),
            mate: OnceCell::new(),
            table: Mutex::new(table),
            terms: Default::default(),
            shown,
        })
    }

    pub fn subscribe(&self) -> watch::Receiver<Shown> {
        self.shown.subscribe()
    }

    /// Looks at the table as this node last knew it.
    pub async fn peek<T>(&self, look: impl FnOnce(&Table) -> T) -> T {
        look(&*self.table.lock().await)
    }

    pub async fn state(&self, seat: impl FnOnce(&Table) -> Option<Seat>) -> GameState {
        self.peek(|table| table.state(seat(table), self.services.uptime.clock_time())).await
    }

    pub async fn whole(&self) -> Broadcast {
        let update = |table: &Table| {
            // This socket may be told other terms than the rest were.
            lock(&self.terms).take();
            table.update(None, self.services.uptime.clock_time())
        };
        self.peek(update).await.into()
    }

    pub async fn seat_for(&self, token: &str) -> Result<Seat, Problem> {
        let mut table = self.table.lock().await;
        if let Some(seat) = table.seat_for(token) {
            return Ok(seat);
        }
        self.catch_up(&mut table).await?;
        table.seat_for(token).ok_or(Problem::WrongToken)
    }

    /// Brings the table up to date with the log and the time, calls a flag that has fallen, and wakes a bot.
    ///
    /// Like [`LiveGame::perform`], it must not be dropped half way: run it in a task of its own.
    pub async fn refresh(self: &Arc<Self>) -> Result<(), Problem> {
        match self.catch_up_and_settle().await? {
            // A game can still be looked at while the disk is full. Its clocks stand still.
            Err(Problem::Storage(_)) => Ok(()),
            settled => settled,
        }
    }

    /// The outer error is from reading the log, and the inner one from storing what is due.
    pub(super) async fn catch_up_and_settle(self: &Arc<Self>) -> Result<Result<(), Problem>, Problem> {
        let now = clock::now() - self.services.peers.flag_delay();
        let mut table = self.table.lock().await;
        self.catch_up(&mut table).await?;
        Ok(self.settle(&mut table, now).await.inspect(|()| self.wake_bot(&table)))
    }

    /// Whether somebody is looking at a running clock.
    pub(super) fn shows_running_clock(&self) -> bool {
        self.shown.receiver_count() > 0 && self.shown.borrow().thinker.is_some()
    }

    /// For how long an outage has held the clock that would be running, if one does.
    pub fn clock_stopped_for(&self) -> Option<Millis> {
        self.shown.borrow().thinker?;
        self.services.uptime.stopped_at().map(|at| clock::now() - at)
    }

    /// Returns once the command's effect is on disk. It is stamped now, not when its turn in the queue comes.
    pub async fn perform(self: &Arc<Self>, command: &Command) -> Result<(), Problem> {
        let now = clock::now();
        let table = &mut *self.table.lock().await;
        if !table.has_bot() {
            compute::note_rush();
        }
        loop {
            self.settle(table, now).await?;
            let ruling =
                match table.judge(command, now).and_then(|ruling| self.check_absence(command, now).map(|()| ruling)) {
                    Ok(ruling) if !ruling.entries.is_empty() => ruling,
                    // Only an append proves that the table is current, so any other answer is checked first.
                    _ if self.catch_up(table).await? => continue,
                    unchanged => return unchanged.map(drop),
                };
            if let Some((id, first_step)) = &ruling.new_game {
                store_new(&self.services.store, id, first_step).await?;
            }
            if self.append(table, ruling.entries).await? == Appended::Stored {
                if table.plies() == 0 {
                    // The game may have begun in a final position. If this fails, the next look at it will do it.
                    let _ = self.settle(table, now).await;
                }
                self.wake_bot(table);
                return Ok(());
            }
        }
    }

    pub(super) fn lacks(&self, seq: u32) -> bool {
        self.shown.borrow().update.seq <= seq
    }

    /// Takes in a step that some node has stored.
    pub(super) async fn hear_of(self: &Arc<Self>, seq: u32, step: &str) -> Result<(), Problem> {
        let mut table = self.table.lock().await;
        match seq.cmp(&table.seq()) {
            std::cmp::Ordering::Less => Ok(()),
            std::cmp::Ordering::Equal => self.take_in_stored(&mut table, step),
            std::cmp::Ordering::Greater => self.catch_up(&mut table).await.map(drop),
        }
        .inspect(|()| self.stand_by_for_bot(&table))
    }

    fn show_presence(&self, mut here: BySeat<bool>) {
        self.shown.send_if_modified(|shown| {
            here.guest |= shown.has_bot;
            let has_changed = std::mem::replace(&mut shown.here, here) != here;
            if has_changed {
                shown.quiet_since = clock::now();
            }
            has_changed
        });
    }

    /// The rules leave it to the server to know whether an opponent has left.
    fn check_absence(&self, command: &Command, now: Millis) -> Result<(), Problem> {
        let Command::Act { seat, action: Action::ClaimAbandoned, .. } = command else { return Ok(()) };
        let abandonment = self.shown.borrow().abandonment();
        abandonment.filter(|&(waiting, at)| waiting == *seat && at <= now).map(drop).ok_or(Problem::NotAbandoned)
    }

    /// Stores whatever is due without anybody acting.
    async fn settle(&self, table: &mut Table, now: Millis) -> Result<(), Problem> {
        let Services { store, uptime, .. } = &*self.services;
        // Read once: on a very slow disk, each refund would otherwise be the cause of another outage.
        let outages = if table.is_timed() { uptime.outages(store).await? } else { Arc::default() };
        while let Some(entry) = table.due(&outages, now) {
            self.append(table, vec![entry]).await?;
        }
        Ok(())
    }

    /// After a conflict the table has caught up with the log, and the caller must judge again.
    async fn append(&self, table: &mut Table, mut entries: Vec<Entry>) -> Result<Appended, Problem> {
        self.review_forfeit(table, &mut entries).await;
        let entries = &entries;
        let deadline = match table.alarm_after(entries, clock::now()).map_err(|damage| damaged(&self.id, damage))? {
            same if same == table.deadline() && !table.has_bot() => Deadline::Unchanged,
            changed => changed.map_or(Deadline::Cleared, Deadline::At),
        };
        let step = Step { game: self.id.clone(), seq: table.seq(), entries: Entry::encode(entries), deadline };
        let appended = self.services.store.append(step).await.inspect_err(|_| {
            lock(&self.services.in_doubt).insert(self.id.clone());
        })?;
        if appended == Appended::Conflict {
            self.catch_up(table).await?;
        } else {
            let known = table.plies();
            self.take_in(table, entries)?;
            METRICS.moves.inc_by(u64::from(table.plies() > known));
        }
        Ok(appended)
    }

    /// Applies the steps that the log has and the table lacks. Returns whether there were any.
    async fn catch_up(&self, table: &mut Table) -> Result<bool, Problem> {
        let steps = self.services.store.read(&self.id, table.seq()).await?;
        steps.iter().try_for_each(|step| self.take_in_stored(table, step))?;
        Ok(!steps.is_empty())
    }

    fn take_in_stored(&self, table: &mut Table, step: &str) -> Result<(), Problem> {
        self.take_in(table, &Entry::decode(step).map_err(|damage| damaged(&self.id, damage))?)
    }

    fn take_in(&self, table: &mut Table, entries: &[Entry]) -> Result<(), Problem> {
        let known = table.plies();
        table.apply(entries).map_err(|damage| damaged(&self.id, damage))?;
        self.services.in_play.note(table);
        self.tell(table, known);
        Ok(())
    }

    fn tell(&self, table: &Table, known_plies: usize) {
        let now = clock::now();
        if table.deadline().is_some_and(|at| at < now + timekeeper::ROUND) {
            self.services.urgent_deadline.notify_one();
        }
        let update = match self.shown.receiver_count() {
            0 => Broadcast { seq: table.seq(), ..Broadcast::default() },
            _ => {
                let (mut update, mut told) = (table.update(Some(known_plies), now), lock(&self.terms));
                if update.terms == *told {
                    update.terms = None;
                } else {
                    told.clone_from(&update.terms);
                }
                update.into()
            }
        };
        self.shown
            .send_modify(|shown| (shown.update, shown.thinker, shown.quiet_since) = (update, table.thinker(), now));
    }
}

pub(super) async fn store_new(store: &Store, id: &GameId, first_step: &[Entry]) -> Result<(), Problem> {
    let step = Step { game: id.clone(), seq: 0, entries: Entry::encode(first_step), deadline: Deadline::Unchanged };
    if store.append(step).await? == Appended::Conflict {
        return Err(damaged(id, "a new game drew the id of an old one".into()));
    }
    METRICS.games_created.inc();
    Ok(())
}

fn damaged(id: &GameId, damage: Damage) -> Problem {
    tracing::error!("game {id}: {damage}");
    Problem::Damaged
}
