//! What every command needs from its process: exit statuses, the log, signals and standard input.

pub mod error;
pub mod logging;
pub mod signals;
pub mod stdin;
