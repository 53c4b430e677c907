//! The public API of the crate, which puts the other parts together.

pub mod error;
mod server;

pub use error::Error;
pub use server::{Config, Server};
