//! The engine's output, which two threads write to.

use std::{
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

/// Writes and flushes whole lines, so that the two threads' lines never interleave.
pub struct Output<W>(Mutex<W>);

impl<W: Write> Output<W> {
    pub fn new(writer: W) -> Output<W> {
        Output(Mutex::new(writer))
    }

    pub fn send(&self, line: &str) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all(format!("{line}\n").as_bytes())?;
        output.flush()
    }
}
