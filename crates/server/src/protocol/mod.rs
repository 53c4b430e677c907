//! What goes over the wire. The page's TypeScript types are generated from these.

mod analysis;
mod bots;
mod exercises;
mod pgn;
mod requests;
mod socket;
mod state;
mod types;
#[cfg(test)]
mod typescript;

pub use analysis::*;
pub use bots::*;
pub use exercises::*;
pub use pgn::*;
pub use requests::*;
pub use socket::*;
pub use state::*;
pub use types::*;
