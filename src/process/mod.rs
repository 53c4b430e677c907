//! What every command needs from its process: exit statuses, the log, the async runtime, signals and standard input.

pub mod error;
pub mod logging;
pub mod runtime;
pub mod signals;
pub mod stdin;
