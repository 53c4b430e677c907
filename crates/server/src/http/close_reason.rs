//! Why the server closes a WebSocket.

use axum::extract::ws::{CloseCode, close_code};

/// Why the server closes a WebSocket. `sentences` has the words for each variant.
#[derive(Clone, Copy, Debug)]
pub enum CloseReason {
    /// This node is stopping, or has lost its database.
    Unavailable,
    BinaryMessage,
    TooManyMessages,
    /// A frame was too large, or broke the WebSocket protocol.
    BadFrame {
        max_bytes: usize,
    },
}

impl CloseReason {
    pub fn code(self) -> CloseCode {
        match self {
            CloseReason::Unavailable => close_code::RESTART,
            CloseReason::BinaryMessage => close_code::UNSUPPORTED,
            CloseReason::TooManyMessages => close_code::POLICY,
            CloseReason::BadFrame { .. } => close_code::SIZE,
        }
    }
}
