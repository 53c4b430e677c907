//! A game's WebSocket: updates out, actions in.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::{
        ConnectInfo, State, WebSocketUpgrade,
        ws::{Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use futures_util::SinkExt;
use tokio::sync::watch;

use super::{
    App,
    extract::{NamedGame, parse_object},
    limits::LARGEST_BODY,
};
use crate::{
    live::{Broadcast, LiveGame},
    problem::Problem,
    protocol::{Action, BySeat, ClientMessage, Seat, ServerMessage},
    table::Command,
    time,
};

/// The longest that the server stays silent on a socket.
const BEAT: Duration = Duration::from_secs(2);

pub async fn upgrade(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    NamedGame(game): NamedGame,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let upgrade = upgrade.map_err(|_| Problem::Malformed("This address takes only a WebSocket.".into()))?;
    game.refresh().await?;
    let upgrade = upgrade.read_buffer_size(1024).max_frame_size(LARGEST_BODY).max_message_size(LARGEST_BODY);
    Ok(upgrade.on_upgrade(async move |socket| {
        let updates = game.subscribe();
        let session = Session { app, peer: peer.ip(), socket, game, updates, sent_seq: 0, seats: BySeat::default() };
        // An error here is the client going away.
        let _ = session.run().await;
    }))
}

struct Session {
    app: Arc<App>,
    peer: IpAddr,
    socket: WebSocket,
    game: Arc<LiveGame>,
    updates: watch::Receiver<Broadcast>,
    sent_seq: u32,
    seats: BySeat<bool>,
}

impl Session {
    async fn run(mut self) -> Result<(), axum::Error> {
        self.queue_whole_game().await?;
        loop {
            self.socket.flush().await?;
            tokio::select! {
                _ = self.updates.changed() => self.queue_update().await?,
                message = self.socket.recv() => match message.transpose()? {
                    Some(Message::Text(text)) => self.answer(&text).await?,
                    Some(_) => {}
                    None => return Ok(()),
                },
                () = tokio::time::sleep(BEAT) => self.queue(&ServerMessage::Beat).await?,
                () = self.app.stopping.cancelled() => return self.socket.close().await,
            }
        }
    }

    async fn answer(&mut self, text: &str) -> Result<(), axum::Error> {
        let (id, outcome) = match parse_object(text.as_bytes()) {
            Ok(ClientMessage::Sit { token }) => (None, self.sit(&token).await),
            Ok(ClientMessage::Act { id, seat, action }) => (Some(id), self.act(seat, action).await),
            Err(problem) => (None, Err(problem)),
        };
        self.queue_update().await?;
        match (id, outcome) {
            (_, Err(problem)) => self.queue(&ServerMessage::Refused { id, why: problem.body() }).await,
            (Some(id), Ok(())) => self.queue(&ServerMessage::Done { id }).await,
            (None, Ok(())) => Ok(()),
        }
    }

    async fn sit(&mut self, token: &str) -> Result<(), Problem> {
        self.app.count_request(self.peer)?;
        self.seats[self.game.seat_for(token).await?] = true;
        Ok(())
    }

    async fn act(&mut self, seat: Seat, action: Action) -> Result<(), Problem> {
        self.app.count_request(self.peer)?;
        if !self.seats[seat] {
            return Err(Problem::WrongToken);
        }
        self.game.perform(Command::Act { seat, action }).await
    }

    async fn queue_update(&mut self) -> Result<(), axum::Error> {
        let latest = self.updates.borrow_and_update().clone();
        match latest.seq.saturating_sub(self.sent_seq) {
            0 => Ok(()),
            1 => self.queue_broadcast(latest).await,
            _ => self.queue_whole_game().await,
        }
    }

    async fn queue_whole_game(&mut self) -> Result<(), axum::Error> {
        let whole = self.game.peek(|table| table.update(None, time::now())).await;
        self.queue_broadcast(whole.into()).await
    }

    async fn queue_broadcast(&mut self, broadcast: Broadcast) -> Result<(), axum::Error> {
        self.sent_seq = broadcast.seq;
        self.socket.feed(Message::Text(broadcast.text)).await
    }

    async fn queue(&mut self, message: &ServerMessage) -> Result<(), axum::Error> {
        self.socket.feed(Message::text(message.to_json())).await
    }
}
