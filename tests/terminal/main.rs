//! `touchmove play` and `touchmove me`, driven through a pseudo-terminal and through pipes.
#![cfg(unix)]

mod challenges;
mod drawing;
mod local;
mod online;
mod pipes;
mod players;
mod saved_games;
#[allow(dead_code, unused_imports, reason = "the server's tests use the rest")]
#[path = "../server/support/mod.rs"]
mod server;
mod signing_in;
mod support;
mod terms;
