//! The log, on standard error. It is written by a thread of its own, so a full disk or a stuck pipe only loses lines.

use std::io::{self, Write};

use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{filter::Targets, prelude::*};

const MAX_BUFFERED_LINES: usize = 4096;

/// The running log. Dropping it flushes the buffered lines.
pub struct Log {
    writer: NonBlocking,
    _worker: WorkerGuard,
}

impl Log {
    pub fn start() -> Log {
        let (writer, worker) =
            NonBlockingBuilder::default().buffered_lines_limit(MAX_BUFFERED_LINES).finish(io::stderr());
        // Internal errors are off, because they are reported with `eprintln!`, which panics when standard error fails.
        let log = tracing_subscriber::fmt().with_writer(writer.clone()).with_target(false).log_internal_errors(false);
        // Log only Touchmove's own messages: the database driver's can quote a password.
        log.finish().with(Targets::new().with_target("touchmove", tracing::Level::INFO)).init();
        Log { writer, _worker: worker }
    }

    /// Writes a line for the person who started the command, without a time or a level.
    pub fn note(&self, line: &str) {
        let _ = self.writer.clone().write_all(format!("{line}\n").as_bytes());
    }
}
