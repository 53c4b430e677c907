//! The HTTP interface. No other module uses axum or knows a status code.
//!
//! `listen` accepts a connection, `middleware` admits each request, and `routes` picks its handler. Every failure becomes
//! an `ApiError`, which `sentences` puts into the client's language.

pub mod address;
mod app;
mod auth;
mod close_reason;
mod connection;
mod error;
mod extract;
mod imports;
mod json_error;
mod language;
mod limits;
mod listen;
mod middleware;
pub mod pieces;
mod proxies;
mod response;
mod routes;
mod sentences;
#[cfg(test)]
mod tests;
mod upload;

pub use app::App;
pub use imports::Imports;
pub use limits::Limits;
pub use listen::serve;
pub use proxies::{InvalidProxyError, Proxies};
pub use upload::Uploads;
