//! What one node can send to the others. Each line on the bus is the JSON of a `(NodeId, PeerMessage)`.

use serde::{Deserialize, Serialize};
use touchmove_protocol::{GameId, Seat};

/// A node's random id. A node that may have failed to publish something takes a new one.
pub type NodeId = u32;

/// Matches the answers of the other nodes to a question.
pub type QueryId = u64;

/// A hash that stands for a position in the analysis guard. It is the same on every node.
pub type PositionKey = u64;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeerMessage {
    /// The heartbeat.
    Alive,
    /// Whether this seat has a socket open on the sender.
    Seat(GameId, Seat, bool),
    /// Asks every node to publish its seats in this game.
    WhoIsAt(GameId),
    /// Asks this node to publish all of its seats.
    WhoIsOn(NodeId),
    /// Asks every node which of these positions belong to games in play.
    WhichAreInPlay(QueryId, Vec<PositionKey>),
    /// The answer to that. Every node answers, if only with no keys.
    InPlay(QueryId, Vec<PositionKey>),
}
