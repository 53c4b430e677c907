//! What goes over the wire. The page's TypeScript types are generated from these.

mod bots;
mod exercises;
mod records;
mod requests;
mod socket;
mod state;
mod study;
#[cfg(test)]
mod typescript;
mod words;

pub use bots::*;
pub use exercises::*;
pub use records::*;
pub use requests::*;
pub use socket::*;
pub use state::*;
pub use study::*;
pub use words::*;
