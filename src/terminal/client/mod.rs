//! The client of a Touchmove server: its HTTP requests and a game's socket.
//!
//! Nothing that leaves this module contains control characters from the server.

mod address;
pub mod decode;
mod error;
mod http;
mod players;
mod socket;
mod tls;
mod token;

pub use address::{Access, Address, Link, PersonalLink};
pub use error::ClientError;
pub use http::Client;
pub use socket::{Outage, SeatAction, Socket, SocketEvent};
pub use token::Token;
