//! Reads PGN files on several threads, and keeps the output in file order.

mod diagnostic;
mod open;
mod output;
mod parallel;

use std::{
    io::{self, IsTerminal, Write},
    num::NonZero,
    path::PathBuf,
    thread,
};

pub use diagnostic::Origin;
pub use open::progress_bar;
use open::{Chunk, Files};
pub use output::FaultOutput;
use output::{Games, Output, Totals};
use parallel::map_in_order;
use touchmove_rules::{
    Language,
    pgn::{Batch, Encoding, Fault},
};

use crate::process::error::CommandError;

/// Only one thread reads the file at a time, so more threads than this gain little and use more memory.
const MAX_DEFAULT_THREADS: usize = 8;

/// The files that a command reads.
#[derive(clap::Args)]
pub struct Input {
    /// PGN files, which may be compressed with gzip or zstd ("-", or none, reads standard input)
    #[arg(value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// The language of the piece letters, such as de or french [default: found out for each game]
    #[arg(long, visible_alias = "lang", help_heading = "Reading")]
    language: Option<Language>,
    /// The encoding of text that is not UTF-8, such as windows-1250 or utf-16le [default: detected]
    #[arg(long, help_heading = "Reading")]
    encoding: Option<Encoding>,
    /// The number of threads [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), help_heading = "Reading")]
    threads: Option<u16>,
}

impl Input {
    /// Runs `read` on each batch of games, on any thread, and passes its results to `write` in file order.
    pub fn for_each_game<T: Send>(
        &self,
        fault_output: FaultOutput,
        read: impl Fn(&Batch) -> Games<T> + Sync,
        mut write: impl FnMut(&mut dyn Write, Result<T, &Fault>, Origin) -> io::Result<()>,
    ) -> Result<Totals, CommandError> {
        if self.files.is_empty() && io::stdin().is_terminal() {
            return Err(CommandError::Usage("Name a PGN file, or pipe one in.".into()));
        }
        let files = Files::new(&self.files, self.language, self.encoding);
        let mut output = Output::new(files.progress(), fault_output);
        let read = |chunk: Chunk<Batch>| chunk.map(|batch| read(&batch));
        map_in_order(files, self.thread_count(), read, |chunk| output.write(chunk, &mut write))?;
        Ok(output.finish()?)
    }

    /// Unless the number of threads was given.
    pub fn prefer_one_thread(&mut self) {
        self.threads.get_or_insert(1);
    }

    pub fn thread_count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get).min(MAX_DEFAULT_THREADS);
        self.threads.map_or_else(cores, usize::from)
    }
}
