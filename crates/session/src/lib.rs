//! One game of Touchmove: its two seats, the choice of colours, the game of chess and its place in a series.
//!
//! A [`GameSession`] judges a [`Command`] into log entries, and applies [entries](Entry). The crate is pure: it does no
//! I/O, the caller passes the time in, and random values come from the caller's [`RandomSource`].
//!
//! This crate is internal to Touchmove, and has no stable API.

#![allow(missing_docs, reason = "the crate is internal, so no comment merely repeats a name")]

mod bot;
mod command;
mod double;
mod entry;
mod error;
mod following;
mod handicap;
mod hash;
mod hints;
mod lines;
mod paired;
mod phrases;
mod profiles;
mod random;
mod seated_game;
mod seats;
mod series;
mod session;
mod setup;
mod summary;
#[cfg(test)]
mod tests;
mod tuning;

pub use bot::{BOT_TAKEOVER_DELAY, BotReply, BotTurn};
pub use command::{Command, Direction, Join, NextGame, Ruling};
pub use entry::{Bot, BotKind, Entry, Occupant};
pub use error::{CommandError, CorruptLogError, SetupError};
pub use following::{FIRST_PLACE, checked_place, level_at};
pub use hash::{SecretHash, sha256_hex};
pub use lines::Lines;
pub use paired::{PairedGame, paired_game};
pub use random::RandomSource;
pub use seated_game::RunningClock;
pub use session::{GameSession, Outage};
pub use setup::{DOUBLE_PREFIX, MAX_NAME_CHARS, clean_name, first_game, new_occupant, sanitize_name};
pub use summary::Summary;
pub use tuning::Tuning;
