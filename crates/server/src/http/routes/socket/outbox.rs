//! The messages that a socket will send in its next write.

use axum::{body::Bytes, extract::ws::Message};
use tokio::time::Instant;
use touchmove_protocol::ServerMessage;

pub struct Outbox {
    pub messages: Vec<Message>,
    /// When the last message other than a ping was queued.
    pub queued_at: Instant,
}

impl Outbox {
    pub fn new() -> Outbox {
        Outbox { messages: Vec::new(), queued_at: Instant::now() }
    }

    pub fn queue(&mut self, message: &ServerMessage) {
        self.messages.push(Message::text(message.to_json()));
        self.queued_at = Instant::now();
    }

    pub fn queue_json(&mut self, json: Bytes) {
        self.messages.push(Message::Text(json.try_into().expect("JSON is UTF-8")));
        self.queued_at = Instant::now();
    }
}
