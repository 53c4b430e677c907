//! Notifications between the nodes that share a PostgreSQL database, by LISTEN and NOTIFY.

use sqlx::{PgPool, postgres::PgListener};
use touchmove_protocol::{GameId, PlayerId, Timestamp};

use super::{Step, StoreError, batch::BatchSql, timeout};
use crate::common::clock;

const STEPS_CHANNEL: &str = "touchmove_steps";
const MESSAGES_CHANNEL: &str = "touchmove_talk";
const PLAYER_PREFIX: &str = "player ";
/// PostgreSQL refuses a payload of 8000 bytes.
const MAX_PAYLOAD_BYTES: usize = 7900;

pub(super) static SEND_STEPS: BatchSql =
    BatchSql::new("SELECT pg_notify('touchmove_steps', column1) FROM (VALUES ", 1, ") AS payloads");

pub enum Notification {
    /// Some node, perhaps this one, has stored a step.
    Step { game: GameId, seq: u32, entries: String },
    /// A step has changed this player's list of games.
    GamesOf(PlayerId),
    /// A line that some node passed to [`Bus::publish`].
    Message(String),
}

pub struct Bus(PgPool);

pub struct Listener(PgListener);

impl Bus {
    pub(super) fn new(pool: PgPool) -> Bus {
        Bus(pool)
    }

    /// Sends lines to every node that is listening now. Nothing is stored.
    pub async fn publish(&self, lines: impl Iterator<Item = String>) -> Result<(), StoreError> {
        for payload in pack(lines) {
            let send = sqlx::query("SELECT pg_notify($1, $2)").bind(MESSAGES_CHANNEL).bind(payload).execute(&self.0);
            timeout::limit(send).await?;
        }
        Ok(())
    }

    /// Sets this node's time by the database's, so that all nodes time moves and call flags by one clock.
    pub async fn sync_clock(&self) {
        let asked_at = clock::now();
        let read =
            sqlx::query_scalar("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint").fetch_one(&self.0);
        if let Ok(millis) = timeout::limit(read).await {
            // The database read its clock during the round trip, so only a time outside that span shows an offset.
            let database_time = Timestamp::from_millis(millis);
            clock::adjust(database_time.clamp(asked_at, clock::now().max(asked_at)), database_time);
        }
    }

    pub async fn listen(&self) -> Result<Listener, StoreError> {
        let mut listener = PgListener::connect_with(&self.0).await?;
        listener.eager_reconnect(false);
        listener.listen_all([STEPS_CHANNEL, MESSAGES_CHANNEL]).await?;
        Ok(Listener(listener))
    }
}

impl Listener {
    /// `None` once the connection is lost, after which notifications may have been missed.
    pub async fn next(&mut self) -> Option<Vec<Notification>> {
        // Not `recv`, which would reconnect and hide the gap.
        let Ok(Some(notice)) = self.0.try_recv().await else { return None };
        let lines = notice.payload().lines();
        Some(match notice.channel() {
            STEPS_CHANNEL => lines.filter_map(unpack_step).collect(),
            _ => lines.map(|line| Notification::Message(line.to_owned())).collect(),
        })
    }
}

/// Leaves out first steps. No node follows a game before it exists, and only a first step can exceed a payload.
///
/// A step that stores a summary is followed by a line for each of its players.
pub(super) fn pack_steps<'a>(steps: impl Iterator<Item = &'a Step>) -> Vec<String> {
    pack(steps.flat_map(|step| {
        let line = (step.seq > 0).then(|| format!("{} {} {}", step.game, step.seq, step.entries));
        let players = step.game_row.iter().flat_map(|row| [&row.summary.players.host, &row.summary.players.guest]);
        line.into_iter().chain(players.flatten().map(|player| format!("{PLAYER_PREFIX}{player}")))
    }))
}

fn unpack_step(line: &str) -> Option<Notification> {
    if let Some(player) = line.strip_prefix(PLAYER_PREFIX) {
        return Some(Notification::GamesOf(player.to_owned().into()));
    }
    let mut fields = line.splitn(3, ' ');
    let (game, seq) = (GameId::parse(fields.next()?)?, fields.next()?.parse().ok()?);
    Some(Notification::Step { game, seq, entries: fields.next()?.to_owned() })
}

/// Joins lines into as few payloads as fit.
fn pack(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut payloads: Vec<String> = Vec::new();
    for line in lines {
        match payloads.last_mut() {
            Some(payload) if payload.len() + 1 + line.len() <= MAX_PAYLOAD_BYTES => payload.extend(["\n", &line]),
            _ => payloads.push(line),
        }
    }
    payloads
}
