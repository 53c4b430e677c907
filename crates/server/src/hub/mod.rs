//! Notices of changes, messages between the nodes that share a database, and which of those nodes are alive.

mod message;
mod peers;
mod topics;

pub use message::{Envelope, NodeId, PeerMessage, PositionKey, QueryId};
pub use peers::{Peers, RETRY_DELAY, SILENCE_TIMEOUT};
pub use topics::{Subscription, Topic, Topics};
