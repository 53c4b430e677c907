//! A game's WebSocket: updates out, actions in.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::{
    Extension,
    body::Bytes,
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use futures_util::{
    FutureExt, SinkExt, StreamExt,
    future::{Either, poll_immediate},
    stream::FuturesUnordered,
};
use governor::DefaultDirectRateLimiter;
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_util::sync::CancellationToken;
use touchmove_protocol::{Action, BySeat, ClientMessage, Refused, Seat, ServerMessage, whole_millis};
use touchmove_session::Command;

use crate::http::{
    app::App,
    close_reason::CloseReason,
    connection::Connection,
    error::{ApiError, RateLimit},
    extract::{GamePath, LanguageQuery, RequestedGame, parse_object},
    language,
    limits::{Limits, MAX_BODY_BYTES},
    middleware::ClientAddress,
};
use crate::{
    common::{clock, metrics::METRICS},
    games::{Abandonment, LoadedGame, PresenceGuard, Snapshot},
};

/// The longest that the server stays silent on a socket.
const BEAT_INTERVAL: Duration = Duration::from_secs(2);
/// Each socket beats up to this much sooner, so that those that opened together drift apart.
const BEAT_JITTER: Duration = Duration::from_millis(400);
const PING_INTERVAL: Duration = Duration::from_secs(4);
/// A client that answers no ping for this long, or takes nothing that is sent, is gone.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);

/// Room for a move. It is zeroed before each read, so a larger one costs time on every socket.
const READ_BUFFER_BYTES: usize = 256;

/// Follow a game and act in it over a WebSocket
#[utoipa::path(get, path = "/api/games/{id}/ws", params(GamePath), responses(
    (status = 101, description = "The socket is open"),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn upgrade(
    State(app): State<Arc<App>>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    Extension(connection): Extension<Arc<Connection>>,
    game: RequestedGame,
    LanguageQuery(language): LanguageQuery,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| ApiError::NotAWebSocket)?;
    // A page cannot set a socket's headers.
    let language = language.unwrap_or_else(language::current);
    let address_permit = app.limits.count_socket(client)?;
    // In this order, so that each step is either read now or heard of later.
    let connected = app.games.connected().await?;
    game.refresh().await?;
    let upgrade =
        upgrade.read_buffer_size(READ_BUFFER_BYTES).max_frame_size(MAX_BODY_BYTES).max_message_size(MAX_BODY_BYTES);
    let task = app.tasks.token();
    Ok(upgrade.on_upgrade(async move |socket| {
        let _held = (connection, address_permit, task);
        METRICS.sockets.inc();
        let mut game_socket = GameSocket::new(app.limits.clone(), client, socket, game.loaded);
        if let Ok(reason) = language::scope(language, game_socket.run(&connected)).await {
            let close_frame = CloseFrame { code: reason.code(), reason: reason.sentence_in(language).into() };
            let _ = timeout(Duration::from_secs(1), game_socket.socket.send(Message::Close(Some(close_frame)))).await;
        }
        METRICS.sockets.dec();
    }))
}

/// The client has gone, or stopped reading.
struct ClientGoneError;

enum RareEvent {
    Disconnected,
    Timer,
}

struct GameSocket {
    limits: Arc<Limits>,
    client: IpAddr,
    socket: WebSocket,
    game: Arc<LoadedGame>,
    snapshot: watch::Receiver<Snapshot>,
    seats: BySeat<Option<PresenceGuard>>,
    limiter: Option<DefaultDirectRateLimiter>,
    outbox: Vec<Message>,
    sent_seq: u32,
    sent_presence: Option<BySeat<bool>>,
    sent_abandonment: Option<Abandonment>,
    sent_at: Instant,
    beat_interval: Duration,
    pinged_at: Instant,
    awaits_pong: bool,
    /// The round trip, smoothed. A client can stretch it, but the rules bound what that gains.
    lag: Option<Duration>,
}

impl GameSocket {
    fn new(limits: Arc<Limits>, client: IpAddr, socket: WebSocket, game: Arc<LoadedGame>) -> GameSocket {
        GameSocket {
            socket,
            snapshot: game.subscribe(),
            game,
            seats: BySeat::default(),
            limiter: limits.message_limiter(),
            limits,
            client,
            outbox: Vec::new(),
            sent_seq: 0,
            sent_presence: None,
            sent_abandonment: None,
            sent_at: Instant::now(),
            beat_interval: BEAT_INTERVAL - BEAT_JITTER.mul_f64(rand::random()),
            pinged_at: Instant::now(),
            awaits_pong: false,
            lag: None,
        }
    }

    /// Returns why the server ends the session. An action under way is always answered first.
    async fn run(&mut self, connected: &CancellationToken) -> Result<CloseReason, ClientGoneError> {
        // In a set, each is polled only when it has woken the task, and not again for every message.
        let mut rare_events = FuturesUnordered::new();
        rare_events.push(Either::Left(connected.child_token().cancelled_owned().map(|()| RareEvent::Disconnected)));
        let timer = |at| Either::Right(sleep_until(at).map(|()| RareEvent::Timer));
        rare_events.push(timer(self.sent_at + self.beat_interval));
        self.queue_changes().await;
        self.queue_ping();
        loop {
            self.flush().await?;
            tokio::select! {
                biased;
                Some(event) = rare_events.next() => match event {
                    RareEvent::Disconnected => return Ok(CloseReason::Unavailable),
                    RareEvent::Timer => rare_events.push(timer(self.keep_alive()?)),
                },
                _ = self.snapshot.changed() => self.queue_changes().await,
                message = self.socket.recv() => match message.ok_or(ClientGoneError)? {
                    Ok(Message::Text(text)) => self.handle_message(&text).await,
                    Ok(Message::Pong(_)) if self.awaits_pong => self.record_pong(),
                    Ok(Message::Binary(_)) => return Ok(CloseReason::BinaryMessage),
                    Ok(_) if self.count_message().is_err() => return Ok(CloseReason::TooManyMessages),
                    Ok(_) => {}
                    Err(_) => return Ok(CloseReason::BadFrame { max_bytes: MAX_BODY_BYTES }),
                },
            }
        }
    }

    /// Returns when to do so again.
    fn keep_alive(&mut self) -> Result<Instant, ClientGoneError> {
        if self.awaits_pong && self.pinged_at.elapsed() > CLIENT_TIMEOUT {
            return Err(ClientGoneError);
        }
        if self.sent_at.elapsed() >= self.beat_interval {
            self.queue(&ServerMessage::Beat { clock_stopped_ms: self.game.clock_stopped_for().map(whole_millis) });
        }
        Ok(self.sent_at + self.beat_interval)
    }

    fn queue_ping(&mut self) {
        self.outbox.push(Message::Ping(Bytes::new()));
        (self.pinged_at, self.awaits_pong) = (Instant::now(), true);
    }

    fn record_pong(&mut self) {
        let sample = self.pinged_at.elapsed();
        self.lag = Some(self.lag.map_or(sample, |known| (known + sample) / 2));
        self.awaits_pong = false;
    }

    fn count_message(&self) -> Result<(), ApiError> {
        self.limiter
            .as_ref()
            .map_or(Ok(()), |limiter| limiter.check().map_err(|_| ApiError::RateLimited(RateLimit::Messages)))
    }

    async fn handle_message(&mut self, text: &str) {
        let (id, outcome) = match (parse_object(text.as_bytes()), self.count_message()) {
            (Ok(ClientMessage::Act { id, .. }), Err(flood)) => (Some(id), Err(flood)),
            (Ok(ClientMessage::Act { id, seat, action }), Ok(())) => (Some(id), self.act(seat, action).await),
            (_, Err(error)) | (Err(error), _) => (None, Err(error)),
            (Ok(ClientMessage::Sit { token }), Ok(())) => (None, self.sit(&token).await),
        };
        if let Err(ApiError::RateLimited(_)) = outcome {
            // Not reading for a while is what slows a flood down.
            sleep(Duration::from_millis(50)).await;
        }
        self.queue_changes().await;
        match (id, outcome) {
            (_, Err(error)) => self.queue(&ServerMessage::Refused { id, why: error.to_refused() }),
            (Some(id), Ok(())) => self.queue(&ServerMessage::Done { id }),
            (None, Ok(())) => {}
        }
    }

    async fn sit(&mut self, token: &str) -> Result<(), ApiError> {
        let seat = self.game.seat_for(token).await?;
        self.seats[seat] = Some(self.game.sit(seat));
        Ok(())
    }

    async fn act(&mut self, seat: Seat, action: Action) -> Result<(), ApiError> {
        self.seats[seat].as_ref().ok_or(ApiError::WrongToken)?;
        self.limits.count_action(self.client, &action)?;
        Ok(self.game.perform(&Command::Act { seat, action, lag: self.lag.unwrap_or_default() }).await?)
    }

    async fn queue_changes(&mut self) {
        let snapshot = self.snapshot.borrow_and_update().clone();
        let (here, abandonment) = (snapshot.present, snapshot.abandonment());
        if snapshot.update.seq > self.sent_seq {
            let follows_on =
                self.sent_seq > 0 && snapshot.update.seq == self.sent_seq + 1 && !snapshot.update.text.is_empty();
            let update = if follows_on { snapshot.update } else { self.game.full_update().await };
            (self.sent_seq, self.sent_at) = (update.seq, Instant::now());
            self.outbox.push(Message::Text(update.text.try_into().expect("JSON is UTF-8")));
        }
        if (self.sent_presence, self.sent_abandonment) != (Some(here), abandonment) {
            (self.sent_presence, self.sent_abandonment) = (Some(here), abandonment);
            self.queue(&ServerMessage::Presence {
                here,
                claim_in_ms: abandonment
                    .map(|it| whole_millis(it.claimable_at.saturating_duration_since(clock::now()))),
            });
        }
    }

    fn queue(&mut self, message: &ServerMessage) {
        self.outbox.push(Message::text(message.to_json()));
        self.sent_at = Instant::now();
    }

    /// Sends the outbox in one write.
    async fn flush(&mut self) -> Result<(), ClientGoneError> {
        if self.outbox.is_empty() {
            return Ok(());
        }
        // Something goes out with each beat at least, so a ping never needs a write of its own.
        if !self.awaits_pong && self.sent_at.saturating_duration_since(self.pinged_at) >= PING_INTERVAL {
            self.queue_ping();
        }
        let send = async {
            for message in self.outbox.drain(..) {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        // Nearly every write goes through at once, and needs no timer.
        let mut send = pin!(send);
        let sent = match poll_immediate(&mut send).await {
            Some(sent) => sent,
            None => timeout(CLIENT_TIMEOUT, send).await.map_err(|_| ClientGoneError)?,
        };
        sent.map_err(|_| ClientGoneError)
    }
}
