//! A game's socket. It reconnects by itself, and resends what was not confirmed.

use std::{convert::Infallible, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    sync::mpsc,
    task::JoinHandle,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{Error, Message},
};

use super::{
    Address, transport,
    wire::{self, Action, BySeat, Presence, Refused, Seat, ServerMessage, Token, Update},
};

/// The server speaks at least every two seconds, so this is two missed beats.
const SILENCE_TIMEOUT: Duration = Duration::from_millis(4300);
const RECONNECT_DELAYS_MS: [u64; 4] = [100, 500, 1000, 2000];
const RESEND_DELAY: Duration = Duration::from_secs(1);

/// An action, and the seat that takes it.
#[derive(Clone)]
pub struct SeatAction {
    pub seat: Seat,
    pub action: Action,
}

impl SeatAction {
    pub fn is_repeatable(&self) -> bool {
        self.action.is_repeatable()
    }
}

pub enum SocketEvent {
    /// The first one on each connection holds the whole game.
    Game(Box<Update>),
    Presence {
        here: BySeat<bool>,
        claim_in: Option<Duration>,
    },
    /// The action is on the server's disk, or was refused.
    Settled(Result<(), Refused>),
    /// The server would not take a token.
    TokenRefused(Refused),
    Outage(Outage),
}

#[derive(PartialEq)]
pub enum Outage {
    /// It lasts until the game arrives again.
    Lost(Refused),
    /// The server is there, but could not store the action. It lasts until that is settled.
    Stalled,
}

pub struct Socket {
    actions: mpsc::UnboundedSender<(Seat, Action)>,
    news: mpsc::Receiver<SocketEvent>,
    task: JoinHandle<()>,
}

impl Socket {
    /// Its first news is the game, or why that cannot be had.
    pub fn open(server: Address, game: Token, tokens: Vec<Token>) -> Socket {
        let ((sender, actions), (events, news)) = (mpsc::unbounded_channel(), mpsc::channel(16));
        let task = SocketTask { server, game, tokens, actions, events, pending: None, id: 0, failures: 0 };
        Socket { actions: sender, news, task: tokio::spawn(task.run()) }
    }

    /// Each action is answered by one [`SocketEvent::Settled`], and they are sent one at a time.
    pub fn send(&self, SeatAction { seat, action }: SeatAction) {
        let _ = self.actions.send((seat, action));
    }

    pub async fn next_event(&mut self) -> SocketEvent {
        self.news.recv().await.expect("the keeper runs until the socket is dropped")
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.task.abort();
    }
}

type Connection = WebSocketStream<transport::Stream>;

struct SocketTask {
    server: Address,
    game: Token,
    tokens: Vec<Token>,
    actions: mpsc::UnboundedReceiver<(Seat, Action)>,
    events: mpsc::Sender<SocketEvent>,
    /// The action that has not been settled, which was sent under `id`.
    pending: Option<(Seat, Action)>,
    id: u32,
    failures: usize,
}

impl SocketTask {
    async fn run(mut self) {
        loop {
            let Err(why) = self.run_connection().await;
            self.report(SocketEvent::Outage(Outage::Lost(why.clone()))).await;
            self.pending = self.pending.take().or_else(|| self.actions.try_recv().ok());
            if self.pending.as_ref().is_some_and(|(_, action)| !action.is_repeatable()) {
                self.settle(Err(why)).await;
            }
            let delay = Duration::from_millis(RECONNECT_DELAYS_MS[self.failures.min(RECONNECT_DELAYS_MS.len() - 1)]);
            self.failures += 1;
            // The jitter keeps a room full of players from all coming back at the same instant.
            sleep(delay.mul_f64(rand::random_range(0.5..1.0))).await;
        }
    }

    /// Follows the game over one connection, and returns why that ended.
    async fn run_connection(&mut self) -> Result<Infallible, Refused> {
        let mut connection = timeout(SILENCE_TIMEOUT, self.connect()).await.map_err(|_| self.server.silent())??;
        for token in &self.tokens {
            self.send(&mut connection, json!({ "type": "sit", "token": token })).await?;
        }
        let (mut received_at, mut resend_at) = (Instant::now(), None);
        self.send_pending(&mut connection).await?;
        loop {
            tokio::select! {
                biased;
                order = self.actions.recv(), if self.pending.is_none() => {
                    (self.pending, self.id) = (order, self.id + 1);
                    self.send_pending(&mut connection).await?;
                }
                message = connection.next() => {
                    let message = message.unwrap_or(Err(Error::ConnectionClosed));
                    if let Message::Text(text) = message.map_err(|error| self.server.unreachable(error))? {
                        let message = wire::read(text.as_bytes()).map_err(|error| self.server.strange(error))?;
                        resend_at = self.receive(message).await?.or(resend_at);
                    }
                    received_at = Instant::now();
                }
                () = sleep_until(resend_at.unwrap_or(received_at)), if resend_at.is_some() => {
                    resend_at = None;
                    self.send_pending(&mut connection).await?;
                }
                () = sleep_until(received_at + SILENCE_TIMEOUT) => return Err(self.server.silent()),
            }
        }
    }

    async fn connect(&self) -> Result<Connection, Refused> {
        let stream = transport::connect(&self.server).await.map_err(|error| self.server.unreachable(error))?;
        let url = format!("{}api/games/{}/ws", self.server, self.game).replacen("http", "ws", 1);
        match client_async(url, stream).await {
            Ok((connection, _)) => Ok(connection),
            Err(Error::Http(answer)) => {
                Err(self.server.refusal(answer.status(), answer.body().as_deref().unwrap_or_default()))
            }
            Err(error) => Err(self.server.unreachable(error)),
        }
    }

    /// Returns when to send the pending action again, if the server could not take it just now.
    async fn receive(&mut self, message: ServerMessage) -> Result<Option<Instant>, Refused> {
        let pending = self.pending.as_ref().map(|(_, action)| action);
        match message {
            ServerMessage::Game(update) => self.report(SocketEvent::Game(update)).await,
            ServerMessage::Presence(Presence { here, claim_in_ms }) => {
                let claim_in = claim_in_ms.map(|ms| Duration::from_millis(ms.into()));
                self.report(SocketEvent::Presence { here, claim_in }).await
            }
            ServerMessage::Done { id } if id == self.id => self.settle(Ok(())).await,
            ServerMessage::Refused { id: Some(id), why } if id == self.id => {
                if why.is_transient() && pending.is_some_and(Action::is_repeatable) {
                    self.report(SocketEvent::Outage(Outage::Stalled)).await;
                    return Ok(Some(Instant::now() + RESEND_DELAY));
                }
                self.settle(Err(why)).await;
            }
            // This connection has no seat, then, and could play nothing.
            ServerMessage::Refused { id: None, why } if why.is_transient() => return Err(why),
            ServerMessage::Refused { id: None, why } => self.report(SocketEvent::TokenRefused(why)).await,
            // Only a connection that lives to a beat has worked. One that fails after each greeting must back off too.
            _ => self.failures = 0,
        }
        Ok(None)
    }

    async fn send_pending(&self, connection: &mut Connection) -> Result<(), Refused> {
        let Some((seat, action)) = &self.pending else { return Ok(()) };
        self.send(connection, json!({ "type": "act", "id": self.id, "seat": seat, "action": action })).await
    }

    async fn send(&self, connection: &mut Connection, message: Value) -> Result<(), Refused> {
        let sent = timeout(SILENCE_TIMEOUT, connection.send(Message::text(message.to_string()))).await;
        sent.map_err(|_| self.server.silent())?.map_err(|error| self.server.unreachable(error))
    }

    async fn settle(&mut self, outcome: Result<(), Refused>) {
        if self.pending.take().is_some() {
            self.report(SocketEvent::Settled(outcome)).await;
        }
    }

    async fn report(&self, news: SocketEvent) {
        // With nobody to hear it, this task is about to be aborted.
        let _ = self.events.send(news).await;
    }
}
