//! One game in memory. The order is always: judge, append, commit, then apply and tell.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{Mutex, watch};

use super::{Services, timekeeper};
use crate::{
    problem::Problem,
    protocol::{Seat, ServerMessage, Update},
    secret::GameId,
    store::{Appended, Step, Store},
    table::{Command, Damage, Entry, Table},
    time::{self, Millis},
};

/// An update as text, built once for all of a game's sockets.
#[derive(Clone, Debug, Default)]
pub struct Broadcast {
    /// It brings a client up to this step from the one before or, if it holds the whole game, from any.
    pub seq: u32,
    pub text: Utf8Bytes,
}

impl From<Update> for Broadcast {
    fn from(update: Update) -> Broadcast {
        Broadcast { seq: update.standing.seq, text: ServerMessage::Game(Box::new(update)).to_json().into() }
    }
}

pub struct LiveGame {
    services: Arc<Services>,
    table: Mutex<Table>,
    /// Holds only the latest, so a slow socket costs no memory: it skips ahead to the whole game.
    updates: watch::Sender<Broadcast>,
}

impl LiveGame {
    pub(super) async fn load(services: Arc<Services>, id: &GameId) -> Result<LiveGame, Problem> {
        let log = services.store.read(id, 0).await?;
        if log.is_empty() {
            return Err(Problem::NoSuchGame);
        }
        let table = Table::replay(id.clone(), &log).map_err(|damage| damaged(id, damage))?;
        Ok(LiveGame { services, table: Mutex::new(table), updates: watch::Sender::default() })
    }

    pub fn subscribe(&self) -> watch::Receiver<Broadcast> {
        self.updates.subscribe()
    }

    /// Looks at the table as this server last knew it.
    pub async fn peek<T>(&self, look: impl FnOnce(&Table) -> T) -> T {
        look(&*self.table.lock().await)
    }

    pub async fn seat_for(self: &Arc<Self>, token: &str) -> Result<Seat, Problem> {
        if let Some(seat) = self.peek(|table| table.seat_for(token)).await {
            return Ok(seat);
        }
        self.refresh().await?;
        self.peek(|table| table.seat_for(token)).await.ok_or(Problem::WrongToken)
    }

    /// Brings the table up to date with the log and the time, and calls a flag that has fallen.
    pub async fn refresh(self: &Arc<Self>) -> Result<(), Problem> {
        let (game, now) = (self.clone(), time::now());
        to_completion(async move {
            let mut table = game.table.lock().await;
            game.catch_up(&mut table).await?;
            game.settle(&mut table, now).await
        })
        .await
    }

    /// Returns once the command's effect is on disk. It is stamped now, not when its turn in the queue comes.
    pub async fn perform(self: &Arc<Self>, command: Command) -> Result<(), Problem> {
        let (game, now) = (self.clone(), time::now());
        to_completion(async move { game.perform_at(&mut *game.table.lock().await, &command, now).await }).await
    }

    async fn perform_at(&self, table: &mut Table, command: &Command, now: Millis) -> Result<(), Problem> {
        loop {
            self.settle(table, now).await?;
            let ruling = match table.judge(command, now) {
                Ok(ruling) if !ruling.entries.is_empty() => ruling,
                // Only an append proves that the table is current, so any other answer is checked first.
                _ if self.catch_up(table).await? => continue,
                unchanged => return unchanged.map(drop),
            };
            if let Some((id, first_step)) = &ruling.new_game {
                store_new(&self.services.store, id, first_step).await?;
            }
            if self.append(table, &ruling.entries).await? == Appended::Stored {
                // The game may have begun in a position that is already final.
                return if table.plies() == 0 { self.settle(table, now).await } else { Ok(()) };
            }
        }
    }

    /// Stores whatever is due without anybody acting.
    async fn settle(&self, table: &mut Table, now: Millis) -> Result<(), Problem> {
        let Services { store, uptime, .. } = &*self.services;
        loop {
            let outages = if table.is_timed() { uptime.outages(store).await? } else { Arc::default() };
            let Some(entry) = table.due(&outages, now) else { return Ok(()) };
            self.append(table, &[entry]).await?;
        }
    }

    /// After a conflict the table has caught up with the log, and the caller must judge again.
    async fn append(&self, table: &mut Table, entries: &[Entry]) -> Result<Appended, Problem> {
        let mut next = table.clone();
        next.apply(entries).map_err(|damage| damaged(table.id(), damage))?;
        let deadline = next.deadline();
        let step = Step { game: table.id().clone(), seq: table.seq(), entries: Entry::encode(entries), deadline };
        let appended = self.services.store.append(step).await?;
        if appended == Appended::Conflict {
            self.catch_up(table).await?;
            return Ok(appended);
        }
        if deadline.is_some_and(|at| at < time::now() + timekeeper::ROUND) {
            self.services.urgent_deadline.notify_one();
        }
        let known = std::mem::replace(table, next).plies();
        self.tell(table, known);
        Ok(appended)
    }

    /// Applies the steps that the log has and the table lacks. Returns whether there were any.
    async fn catch_up(&self, table: &mut Table) -> Result<bool, Problem> {
        let steps = self.services.store.read(table.id(), table.seq()).await?;
        for step in &steps {
            let known = table.plies();
            Entry::decode(step)
                .and_then(|entries| table.apply(&entries))
                .map_err(|damage| damaged(table.id(), damage))?;
            self.tell(table, known);
        }
        Ok(!steps.is_empty())
    }

    fn tell(&self, table: &Table, known_plies: usize) {
        if self.updates.receiver_count() > 0 {
            self.updates.send_replace(table.update(Some(known_plies), time::now()).into());
        }
    }
}

pub(super) async fn store_new(store: &Store, id: &GameId, first_step: &[Entry]) -> Result<(), Problem> {
    match store.append(Step { game: id.clone(), seq: 0, entries: Entry::encode(first_step), deadline: None }).await? {
        Appended::Stored => Ok(()),
        Appended::Conflict => Err(damaged(id, "a new game drew the id of an old one".into())),
    }
}

/// Runs work in its own task, so that a client that hangs up cannot stop it between storing and telling.
async fn to_completion<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    match tokio::spawn(work).await.map_err(|error| error.try_into_panic()) {
        Ok(outcome) => outcome,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and will drop this task too.
        Err(Err(_)) => std::future::pending().await,
    }
}

fn damaged(id: &GameId, damage: Damage) -> Problem {
    tracing::error!("game {id}: {damage}");
    Problem::Damaged
}
