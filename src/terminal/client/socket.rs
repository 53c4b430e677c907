//! A game's WebSocket, which also follows the player who is signed in. It reconnects by itself, and resends an action
//! that was not confirmed.

use std::{convert::Infallible, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::{
    sync::mpsc,
    task::JoinHandle,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::tungstenite::{Error, Message};
use touchmove_protocol::{Action, BySeat, ClientMessage, GameId, GameUpdate, PlayerUpdate, Seat, ServerMessage};

use super::{
    decode,
    error::ClientError,
    http::{Client, WebSocket},
    token::Token,
};

/// The server sends a message at least every two seconds, so this allows for two missed heartbeats.
const SILENCE_TIMEOUT: Duration = Duration::from_millis(4300);
/// The wait after each failed connection in a row. The last one repeats.
const RECONNECT_DELAYS_MS: [u64; 4] = [100, 500, 1000, 2000];
/// The wait before resending an action that the server could not store.
const RESEND_DELAY: Duration = Duration::from_secs(1);

/// An action, and the seat that takes it.
#[derive(Clone)]
pub struct SeatAction {
    pub seat: Seat,
    pub action: Action,
}

impl SeatAction {
    /// Whether it is harmless to send this twice or late, so that it can wait out an outage. Any other action might
    /// no longer be what the player wants by then.
    pub fn is_repeatable(&self) -> bool {
        matches!(self.action, Action::Move { .. } | Action::PickHand { .. } | Action::Rematch)
    }
}

pub enum SocketEvent {
    /// The game has changed. The first update on each connection holds the whole game.
    Game(Box<GameUpdate>),
    /// Which seats are connected, and how long it is until the game may be claimed from one that is not.
    Presence {
        here: BySeat<bool>,
        claim_in: Option<Duration>,
    },
    /// The action that was sent is on the server's disk, or has failed.
    Answered(Result<(), ClientError>),
    /// The server refused a seat's token.
    TokenRefused(ClientError),
    /// The player and their open games, at first and after each change.
    Player(Box<PlayerUpdate>),
    /// The player's token has been revoked. The socket goes on without it.
    SignedOut(ClientError),
    Outage(Outage),
}

#[derive(PartialEq)]
pub enum Outage {
    /// The connection is down. This lasts until the game arrives again.
    Lost(ClientError),
    /// The server is connected, but could not store the action. This lasts until the action is settled.
    Stalled,
}

/// The handle of the task that keeps the connection. Dropping it closes the socket.
pub struct Socket {
    actions: mpsc::UnboundedSender<SeatAction>,
    events: mpsc::Receiver<SocketEvent>,
    task: JoinHandle<()>,
}

impl Socket {
    /// Connects in the background, for the seats of `tokens`. The first event is the game or an outage.
    pub fn open(client: Client, game: GameId, tokens: Vec<Token>) -> Socket {
        let (action_sender, actions) = mpsc::unbounded_channel();
        let (events, event_receiver) = mpsc::channel(16);
        let task = SocketTask {
            player: client.player_token().cloned(),
            client,
            game,
            tokens,
            actions,
            events,
            pending: None,
            pending_id: 0,
            resend_at: None,
            failures: 0,
        };
        Socket { actions: action_sender, events: event_receiver, task: tokio::spawn(task.run()) }
    }

    /// Queues an action. Actions are sent one at a time, and each is answered by one [`SocketEvent::Answered`].
    pub fn send(&self, action: SeatAction) {
        let _ = self.actions.send(action);
    }

    pub async fn next_event(&mut self) -> SocketEvent {
        self.events.recv().await.expect("the task runs until the socket is dropped")
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.task.abort();
    }
}

struct SocketTask {
    client: Client,
    game: GameId,
    tokens: Vec<Token>,
    /// The token of the player to follow, until it is revoked.
    player: Option<Token>,
    actions: mpsc::UnboundedReceiver<SeatAction>,
    events: mpsc::Sender<SocketEvent>,
    /// The action that has not been settled yet.
    pending: Option<SeatAction>,
    /// The id that `pending` is sent with, and that the server's answer repeats.
    pending_id: u32,
    /// When to send `pending` again on the same connection.
    resend_at: Option<Instant>,
    /// The number of connections in a row that have failed.
    failures: usize,
}

impl SocketTask {
    async fn run(mut self) {
        loop {
            let Err(error) = self.run_connection().await;
            self.emit(SocketEvent::Outage(Outage::Lost(error.clone()))).await;
            self.resend_at = None;
            // An action that was queued before the outage was noticed counts as pending too.
            self.pending = self.pending.take().or_else(|| self.actions.try_recv().ok());
            if self.pending.as_ref().is_some_and(|action| !action.is_repeatable()) {
                self.finish_action(Err(error)).await;
            }
            let delay = Duration::from_millis(RECONNECT_DELAYS_MS[self.failures.min(RECONNECT_DELAYS_MS.len() - 1)]);
            self.failures += 1;
            // The jitter keeps a room full of players from all reconnecting at the same instant.
            sleep(delay.mul_f64(rand::random_range(0.5..1.0))).await;
        }
    }

    /// Follows the game over one connection, until that fails.
    async fn run_connection(&mut self) -> Result<Infallible, ClientError> {
        let Ok(connected) = timeout(SILENCE_TIMEOUT, self.client.websocket(&self.game)).await else {
            return Err(self.timed_out());
        };
        let mut connection = connected?;
        for token in &self.tokens {
            self.send(&mut connection, ClientMessage::Sit { token: token.to_string(), seat: None }).await?;
        }
        if let Some(token) = &self.player {
            self.send(&mut connection, ClientMessage::Follow { token: token.to_string() }).await?;
        }
        let mut received_at = Instant::now();
        self.send_pending(&mut connection).await?;
        loop {
            tokio::select! {
                biased;
                action = self.actions.recv(), if self.pending.is_none() => {
                    self.pending = action;
                    self.pending_id += 1;
                    self.send_pending(&mut connection).await?;
                }
                frame = connection.next() => {
                    let frame = frame.unwrap_or(Err(Error::ConnectionClosed));
                    if let Message::Text(text) = frame.map_err(|error| self.unreachable(error))? {
                        self.receive(text.as_bytes()).await?;
                    }
                    received_at = Instant::now();
                }
                () = sleep_until(self.resend_at.unwrap_or(received_at)), if self.resend_at.is_some() => {
                    self.resend_at = None;
                    self.send_pending(&mut connection).await?;
                }
                () = sleep_until(received_at + SILENCE_TIMEOUT) => return Err(self.timed_out()),
            }
        }
    }

    /// Handles one message from the server. An error ends the connection.
    async fn receive(&mut self, json: &[u8]) -> Result<(), ClientError> {
        match decode::json(json).map_err(|error| ClientError::invalid_response(&self.client.address, error))? {
            ServerMessage::Game(update) => self.emit(SocketEvent::Game(update)).await,
            ServerMessage::Presence { here, claim_in_ms } => {
                let claim_in = claim_in_ms.map(|ms| Duration::from_millis(ms.clamp(0, u32::MAX.into()).unsigned_abs()));
                self.emit(SocketEvent::Presence { here, claim_in }).await;
            }
            ServerMessage::Player(update) => self.emit(SocketEvent::Player(update)).await,
            ServerMessage::SignedOut => {
                if let Some(revoked) = self.player.take() {
                    self.tokens.retain(|token| *token != revoked);
                    self.emit(SocketEvent::SignedOut(ClientError::signed_out(&self.client.address))).await;
                }
            }
            ServerMessage::Done { id } if id == self.pending_id => self.finish_action(Ok(())).await,
            ServerMessage::Refused { id: Some(id), why } if id == self.pending_id => {
                let error = ClientError::from(why);
                if error.is_transient() && self.pending.as_ref().is_some_and(SeatAction::is_repeatable) {
                    self.resend_at = Some(Instant::now() + RESEND_DELAY);
                    self.emit(SocketEvent::Outage(Outage::Stalled)).await;
                } else {
                    self.finish_action(Err(error)).await;
                }
            }
            ServerMessage::Refused { id: None, why } => {
                let error = ClientError::from(why);
                if error.is_transient() {
                    // The token could not be checked, so this connection has no seat. Reconnect, and try it again.
                    return Err(error);
                }
                if error.code.as_deref() == Some("malformed") && self.pending.is_some() {
                    // A server that does not know the action cannot read its id either.
                    self.finish_action(Err(ClientError::too_old(&self.client.address, "that"))).await;
                } else if !error.is_signed_out() {
                    self.emit(SocketEvent::TokenRefused(error)).await;
                }
            }
            // Reset the backoff on a heartbeat and not on connecting, so that a connection which always fails just
            // after its first update backs off too.
            _ => self.failures = 0,
        }
        Ok(())
    }

    async fn send_pending(&self, connection: &mut WebSocket) -> Result<(), ClientError> {
        let Some(SeatAction { seat, action }) = self.pending.clone() else { return Ok(()) };
        self.send(connection, ClientMessage::Act { id: self.pending_id, seat, action }).await
    }

    async fn send(&self, connection: &mut WebSocket, message: ClientMessage) -> Result<(), ClientError> {
        match timeout(SILENCE_TIMEOUT, connection.send(Message::text(json!(message).to_string()))).await {
            Ok(sent) => sent.map_err(|error| self.unreachable(error)),
            Err(_) => Err(self.timed_out()),
        }
    }

    async fn finish_action(&mut self, outcome: Result<(), ClientError>) {
        if self.pending.take().is_some() {
            self.emit(SocketEvent::Answered(outcome)).await;
        }
    }

    async fn emit(&self, event: SocketEvent) {
        // It fails only if the socket has been dropped, and then this task is about to be aborted.
        let _ = self.events.send(event).await;
    }

    fn unreachable(&self, error: Error) -> ClientError {
        ClientError::unreachable(&self.client.address, error)
    }

    fn timed_out(&self) -> ClientError {
        ClientError::timed_out(&self.client.address)
    }
}
