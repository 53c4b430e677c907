//! Questions that are asked before any game is shown.

use std::io::{self, IsTerminal, Write};

use tokio::task::spawn_blocking;

use crate::process::{
    error::CommandError,
    stdin::{Line, Lines},
};

const MAX_ANSWER_BYTES: usize = 4096;

/// Reads one line of standard input, and asks for it first if a person is typing. It is `None` if the input has ended.
pub async fn ask(question: &str) -> Result<Option<String>, CommandError> {
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "{question}")?;
    }
    // It fails only by a panic, which has printed its own message.
    let line = spawn_blocking(|| Lines::new(MAX_ANSWER_BYTES).next()).await.map_err(|_| CommandError::UsageReported)?;
    match line.transpose()? {
        Some(Line::Text(answer)) => Ok(Some(answer.trim().into())),
        Some(Line::TooLong) => Err(CommandError::Usage(format!("A line can have at most {MAX_ANSWER_BYTES} bytes."))),
        None => Ok(None),
    }
}

/// Asks until the answer is yes or no. The end of the input is a no.
pub async fn confirm(question: &str) -> Result<bool, CommandError> {
    loop {
        match ask(&format!("{question} Type yes or no.")).await?.map(|answer| answer.to_lowercase()).as_deref() {
            Some("yes" | "y") => return Ok(true),
            Some("no" | "n") | None => return Ok(false),
            Some(_) => {}
        }
    }
}
