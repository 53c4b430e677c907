//! Writes games and faults without garbling the progress bar.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use indicatif::ProgressBar;
use touchmove_rules::pgn::Fault;

use super::{
    diagnostic::{self, Origin},
    open::Chunk,
};
use crate::process::error::CommandError;

/// What a command made of each game in a batch, or the fault in that game.
pub type Games<T> = Vec<Result<T, Fault>>;

/// Where faults are reported: on standard output if they are the result of the command, or else on standard error.
#[derive(Clone, Copy, PartialEq)]
pub enum FaultOutput {
    Stdout,
    Stderr,
}

#[derive(Default)]
pub struct Totals {
    pub games: u64,
    pub faults: u64,
    pub unreadable_files: u64,
}

impl Totals {
    /// The outcome of the command, given that every problem has been reported already.
    pub fn status(&self) -> Result<(), CommandError> {
        match (self.unreadable_files, self.faults) {
            (0, 0) => Ok(()),
            (0, _) => Err(CommandError::ChessReported),
            _ => Err(CommandError::UsageReported),
        }
    }
}

pub struct Output {
    out: BufWriter<StdoutLock<'static>>,
    /// Text for standard error, written once for each chunk.
    warnings: Vec<u8>,
    progress: ProgressBar,
    fault_output: FaultOutput,
    totals: Totals,
    games_in_file: u64,
}

impl Output {
    pub fn new(progress: ProgressBar, fault_output: FaultOutput) -> Output {
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Output { out, warnings: Vec::new(), progress, fault_output, totals: Totals::default(), games_in_file: 0 }
    }

    pub fn write<T>(
        &mut self,
        chunk: Chunk<Games<T>>,
        write_game: impl FnMut(&mut dyn Write, Result<T, &Fault>, Origin) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.progress.is_hidden() || !io::stdout().is_terminal() {
            self.write_games(chunk, write_game)?;
        } else {
            self.progress.clone().suspend(|| self.write_games(chunk, write_game).and_then(|()| self.out.flush()))?;
        }
        if !self.warnings.is_empty() {
            // Keep writing games even if standard error is closed.
            let _ = self.progress.suspend(|| io::stderr().write_all(&self.warnings));
            self.warnings.clear();
        }
        Ok(())
    }

    fn write_games<T>(
        &mut self,
        Chunk { file, is_first, content }: Chunk<Games<T>>,
        mut write_game: impl FnMut(&mut dyn Write, Result<T, &Fault>, Origin) -> io::Result<()>,
    ) -> io::Result<()> {
        if is_first {
            self.games_in_file = 0;
        }
        if let Err(error) = &content {
            self.totals.unreadable_files += 1;
            writeln!(self.warnings, "touchmove: Cannot read {file}: {error}.")?;
        }
        for game in content.unwrap_or_default() {
            self.games_in_file += 1;
            self.totals.games += 1;
            let origin = Origin { file: &file, game: self.games_in_file };
            match game {
                Ok(game) => write_game(&mut self.out, Ok(game), origin)?,
                Err(fault) => {
                    self.totals.faults += 1;
                    match self.fault_output {
                        FaultOutput::Stdout => diagnostic::write(&mut self.out, &fault, origin)?,
                        FaultOutput::Stderr => diagnostic::write(&mut self.warnings, &fault, origin)?,
                    }
                    write_game(&mut self.out, Err(&fault), origin)?;
                }
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<Totals> {
        self.out.flush().map(|()| self.totals)
    }
}
