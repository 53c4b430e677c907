//! Talking to a Touchmove server. All that it sends is made harmless here, before anything else sees it.

mod address;
mod http;
mod socket;
mod transport;
pub mod wire;

pub use address::{Access, Address, Link};
pub use socket::{Outage, SeatAction, Socket, SocketEvent};
