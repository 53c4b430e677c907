//! Reading and writing games' logs, as sessions and entries.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use tokio::sync::mpsc;
use touchmove_protocol::{GameId, PlayerId, Seat};
use touchmove_session::{CorruptLogError, Entry, GameSession, NextGame};

use super::{
    alerts::{self, Alert},
    error::GameError,
    profiles::load_profiles,
};
use crate::{
    common::{clock, lock, metrics::METRICS},
    hub::{Topic, Topics},
    store::{Appended, Deadline, GameRow, Step, Store},
};

pub struct GameLog {
    store: Arc<Store>,
    topics: Arc<Topics>,
    alerts: mpsc::Sender<Alert>,
    /// Games whose log may be ahead of their session, as after a failed write that was stored all the same.
    in_doubt: Mutex<HashSet<GameId>>,
}

impl GameLog {
    pub fn new(store: Arc<Store>, topics: Arc<Topics>, alerts: mpsc::Sender<Alert>) -> GameLog {
        GameLog { store, topics, alerts, in_doubt: Mutex::default() }
    }

    /// A conflict means that the game exists.
    pub async fn create(&self, id: &GameId, first_step: &[Entry]) -> Result<Appended, GameError> {
        let session = GameSession::open(id.clone(), first_step).map_err(|error| report_corruption(id, error))?;
        let summary = session.summary_to_store();
        let alerts = summary.as_ref().map(|summary| alerts::for_new_game(id, summary)).unwrap_or_default();
        let game_row = summary.map(|summary| Box::new(GameRow::new(summary, false, clock::now())));
        let entries = Entry::encode(first_step);
        let appended = self
            .store_step(Step { game: id.clone(), seq: 0, entries, deadline: Deadline::Unchanged, game_row }, alerts)
            .await?;
        if appended == Appended::Stored {
            METRICS.games_created.inc();
        }
        Ok(appended)
    }

    /// Stores the rematch of this game. The following level takes account of the player's games since this one began.
    pub async fn create_next(&self, session: &GameSession, mut next: NextGame) -> Result<Appended, GameError> {
        if let Some(player) = session.following().and(session.player_in(Seat::Host))
            && let Some(last) = self.store.last_following_game(player).await?
            && let Some(place) = last.following.filter(|_| last.ended_at >= Some(session.created_at()))
        {
            next.move_level_to(place);
        }
        self.create(&next.id, &next.first_step).await
    }

    /// Returns whether any has changed.
    pub async fn load_profiles(&self, session: &mut GameSession, players: Vec<PlayerId>) -> Result<bool, GameError> {
        Ok(load_profiles(&self.store, session, players).await?)
    }

    pub async fn replay(&self, id: &GameId) -> Result<GameSession, GameError> {
        let log = self.store.read_log(id, 0).await?;
        if log.is_empty() {
            return Err(GameError::NoSuchGame);
        }
        GameSession::replay(id.clone(), &log).map_err(|error| report_corruption(id, error))
    }

    /// The stored steps that the session has not applied.
    pub async fn read_missing(&self, session: &GameSession) -> Result<Vec<String>, GameError> {
        Ok(self.store.read_log(session.id(), session.seq()).await?)
    }

    /// Stores the entries as the session's next step, with the game's new deadline and summary. Returns after the commit.
    pub async fn append(&self, session: &GameSession, entries: &[Entry]) -> Result<Appended, GameError> {
        let id = session.id();
        let deadline = deadline_change(session, entries).map_err(|error| report_corruption(id, error))?;
        let summary = session.summary_after(entries).map_err(|error| report_corruption(id, error))?;
        let alerts = summary.as_ref().map(|after| alerts::for_step(session, entries, after)).unwrap_or_default();
        let was_open = session.finished_game().is_none();
        let game_row = summary.map(|summary| Box::new(GameRow::new(summary, was_open, clock::now())));
        let step = Step { game: id.clone(), seq: session.seq(), entries: Entry::encode(entries), deadline, game_row };
        self.store_step(step, alerts).await.inspect_err(|_| self.mark_in_doubt(id))
    }

    /// Also tells the followers on this node. Those on other nodes hear from the database.
    async fn store_step(&self, step: Step, alerts: Vec<Alert>) -> Result<Appended, GameError> {
        let game = Topic::Game(step.game.clone());
        let players = step.game_row.as_ref().map(|row| row.summary.players.clone()).unwrap_or_default();
        let appended = self.store.append(step).await;
        // A write that failed may have been stored.
        for topic in [players.host, players.guest].into_iter().flatten().map(Topic::Player).chain([game]) {
            self.topics.notify(&topic);
        }
        let appended = appended?;
        if appended == Appended::Stored {
            for alert in alerts {
                // A move never waits for a push, so a full queue loses the alert.
                let _ = self.alerts.try_send(alert);
            }
        }
        Ok(appended)
    }

    pub fn mark_in_doubt(&self, id: &GameId) {
        lock(&self.in_doubt).insert(id.clone());
    }

    pub fn games_in_doubt(&self) -> HashSet<GameId> {
        lock(&self.in_doubt).clone()
    }

    pub fn clear_doubt(&self, games: &HashSet<GameId>) {
        lock(&self.in_doubt).retain(|id| !games.contains(id));
    }
}

/// What the step does to the stored deadline. The session cannot apply the step before the commit, so this predicts it.
fn deadline_change(session: &GameSession, entries: &[Entry]) -> Result<Deadline, CorruptLogError> {
    let deadline = session.deadline_after(entries, clock::now())?;
    // With a bot, the stored time may be that of a takeover, which cannot be recomputed for comparison.
    if session.is_over_days() || (!session.has_bot() && deadline == session.flag_time()) {
        return Ok(Deadline::Unchanged);
    }
    Ok(deadline.map_or(Deadline::Cleared, Deadline::At))
}

/// Writes the cause to the server's log, since clients are not told it.
pub fn report_corruption(id: &GameId, error: CorruptLogError) -> GameError {
    tracing::error!("game {id}: {error}");
    GameError::CorruptLog
}
