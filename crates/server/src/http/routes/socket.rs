//! A game's WebSocket, which sends updates and receives actions.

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
    common::{TimeoutScale, clock, metrics::METRICS},
    games::{Abandonment, LoadedGame, PresenceGuard, Snapshot},
};

/// The longest that the server stays silent on a socket.
const BEAT_INTERVAL: Duration = Duration::from_secs(2);
/// Each socket's interval is up to this much shorter, so that sockets that opened together do not beat together.
const BEAT_JITTER: Duration = Duration::from_millis(400);
const PING_INTERVAL: Duration = Duration::from_secs(4);
/// A socket is dropped if its client answers no ping, or reads nothing, for this long.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);

const FLOOD_DELAY: Duration = Duration::from_millis(50);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Enough for a move. The buffer is zeroed before each read, so a larger one would slow every socket.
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
    // A browser cannot set a socket's headers, so the query may give the language.
    let language = language.unwrap_or_else(language::current);
    let address_permit = app.limits.count_socket(client)?;
    // Wait for the notifications to be connected before refreshing, so that no step is missed between the two.
    let connected = app.games.connected().await?;
    game.refresh().await?;
    let upgrade =
        upgrade.read_buffer_size(READ_BUFFER_BYTES).max_frame_size(MAX_BODY_BYTES).max_message_size(MAX_BODY_BYTES);
    let task = app.tasks.token();
    Ok(upgrade.on_upgrade(async move |socket| {
        let _held = (connection, address_permit, task);
        METRICS.sockets.inc();
        let mut game_socket = GameSocket::new(app.limits.clone(), app.timeout_scale, client, socket, game.loaded);
        if let Ok(reason) = language::scope(language, game_socket.run(&connected)).await {
            let close_frame = CloseFrame { code: reason.code(), reason: reason.sentence_in(language).into() };
            let _ = timeout(CLOSE_TIMEOUT, game_socket.socket.send(Message::Close(Some(close_frame)))).await;
        }
        METRICS.sockets.dec();
    }))
}

/// The client has gone, or stopped reading.
struct ClientGoneError;

/// The events that happen far less often than messages.
enum RareEvent {
    /// The node is stopping, or has lost its database.
    Disconnected,
    /// A heartbeat may be due.
    Timer,
}

struct GameSocket {
    limits: Arc<Limits>,
    timeout_scale: TimeoutScale,
    client: IpAddr,
    socket: WebSocket,
    game: Arc<LoadedGame>,
    snapshot: watch::Receiver<Snapshot>,
    /// The seats that this socket has sent a token for.
    seats: BySeat<Option<PresenceGuard>>,
    limiter: Option<DefaultDirectRateLimiter>,
    outbox: Vec<Message>,
    /// The `seq` of the last update sent, or 0 before the first.
    sent_seq: u32,
    sent_presence: Option<BySeat<bool>>,
    sent_abandonment: Option<Abandonment>,
    sent_at: Instant,
    beat_interval: Duration,
    pinged_at: Instant,
    awaits_pong: bool,
    /// The smoothed round-trip time. A client can inflate it, but the rules cap the time that is refunded.
    lag: Option<Duration>,
}

impl GameSocket {
    fn new(
        limits: Arc<Limits>,
        timeout_scale: TimeoutScale,
        client: IpAddr,
        socket: WebSocket,
        game: Arc<LoadedGame>,
    ) -> GameSocket {
        GameSocket {
            socket,
            snapshot: game.subscribe(),
            game,
            seats: BySeat::default(),
            limiter: limits.message_limiter(),
            limits,
            timeout_scale,
            client,
            outbox: Vec::new(),
            sent_seq: 0,
            sent_presence: None,
            sent_abandonment: None,
            sent_at: Instant::now(),
            beat_interval: timeout_scale.apply(BEAT_INTERVAL - BEAT_JITTER.mul_f64(rand::random())),
            pinged_at: Instant::now(),
            awaits_pong: false,
            lag: None,
        }
    }

    /// Serves the socket, and returns why the server closes it. An action in progress is always answered first.
    async fn run(&mut self, connected: &CancellationToken) -> Result<CloseReason, ClientGoneError> {
        // `FuturesUnordered` polls a future only when it has woken the task, and not again for every message.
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

    /// Checks that the client still answers pings, and queues a heartbeat if one is due. Returns when to check again.
    fn keep_alive(&mut self) -> Result<Instant, ClientGoneError> {
        if self.awaits_pong && self.pinged_at.elapsed() > self.timeout_scale.apply(CLIENT_TIMEOUT) {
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
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check().map_err(|_| ApiError::RateLimited(RateLimit::Messages))
    }

    async fn handle_message(&mut self, text: &str) {
        let message = parse_object(text.as_bytes());
        let id = if let Ok(ClientMessage::Act { id, .. }) = message { Some(id) } else { None };
        // A message over the rate limit is refused as that, even if it is also malformed.
        let outcome = match self.count_message().and(message) {
            Ok(ClientMessage::Act { seat, action, .. }) => self.act(seat, action).await,
            Ok(ClientMessage::Sit { token }) => self.sit(&token).await,
            Err(error) => Err(error),
        };
        if let Err(ApiError::RateLimited(_)) = outcome {
            // Stop reading for a moment, which slows the sender down.
            sleep(FLOOD_DELAY).await;
        }
        self.queue_changes().await;
        if let Err(error) = outcome {
            self.queue(&ServerMessage::Refused { id, why: error.to_refused() });
        } else if let Some(id) = id {
            self.queue(&ServerMessage::Done { id });
        }
    }

    async fn sit(&mut self, token: &str) -> Result<(), ApiError> {
        let seat = self.game.seat_for(token).await?;
        self.seats[seat] = Some(self.game.mark_present(seat));
        Ok(())
    }

    async fn act(&mut self, seat: Seat, action: Action) -> Result<(), ApiError> {
        if self.seats[seat].is_none() {
            return Err(ApiError::WrongToken);
        }
        self.limits.count_action(self.client, &action)?;
        Ok(self.game.perform(&Command::Act { seat, action, lag: self.lag.unwrap_or_default() }).await?)
    }

    /// Queues what has changed in the game, and in who is present, since this socket last sent them.
    async fn queue_changes(&mut self) {
        let snapshot = self.snapshot.borrow_and_update().clone();
        let (here, abandonment) = (snapshot.present, snapshot.abandonment());
        if snapshot.seq > self.sent_seq {
            let update = match snapshot.into_update_after(self.sent_seq) {
                Some(update) => update,
                None => self.game.full_update().await,
            };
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
        // Add a ping that is due to this write. There is a write at least once a heartbeat, so it needs none of its own.
        let since_ping = self.sent_at.saturating_duration_since(self.pinged_at);
        if !self.awaits_pong && since_ping >= self.timeout_scale.apply(PING_INTERVAL) {
            self.queue_ping();
        }
        let send = async {
            for message in self.outbox.drain(..) {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        // Nearly every write completes at once, so set a timer only for one that does not.
        let mut send = pin!(send);
        let sent = match poll_immediate(&mut send).await {
            Some(sent) => sent,
            None => timeout(self.timeout_scale.apply(CLIENT_TIMEOUT), send).await.map_err(|_| ClientGoneError)?,
        };
        sent.map_err(|_| ClientGoneError)
    }
}
