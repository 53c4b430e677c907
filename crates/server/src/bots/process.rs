//! A child process with a line-based protocol.

use std::{io, process::Stdio, time::Duration};

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    process::{Child, ChildStdin, ChildStdout, Command},
};
use touchmove_protocol::BotFailure;

/// An engine that writes this much before one answer is taken to be broken.
const MAX_OUTPUT_BYTES: u64 = 4 << 20;

/// Dropping it ends the program.
pub struct Process {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Process {
    /// `command` is a program and its arguments.
    pub fn spawn(command: &[String]) -> io::Result<Process> {
        let mut program = Command::new(&command[0]);
        program.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = program.kill_on_drop(true).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        Ok(Process { child, input, output: BufReader::new(output) })
    }

    pub fn if_running(mut self) -> Option<Process> {
        matches!(self.child.try_wait(), Ok(None)).then_some(self)
    }

    /// Sends `lines`, and returns the first line whose first word is `answer`. Earlier lines go to `on_line`.
    pub async fn ask(
        &mut self,
        lines: &str,
        answer: &str,
        time_limit: Duration,
        on_line: impl FnMut(&str),
    ) -> Result<String, BotFailure> {
        tokio::time::timeout(time_limit, self.exchange(lines, answer, on_line)).await.map_err(|_| BotFailure::Silent)?
    }

    async fn exchange(
        &mut self,
        lines: &str,
        answer: &str,
        mut on_line: impl FnMut(&str),
    ) -> Result<String, BotFailure> {
        self.input.write_all(format!("{lines}\n").as_bytes()).await.map_err(|_| BotFailure::Stopped)?;
        let mut output = (&mut self.output).take(MAX_OUTPUT_BYTES);
        loop {
            let mut line = Vec::new();
            if output.read_until(b'\n', &mut line).await.unwrap_or(0) == 0 {
                return Err(if output.limit() == 0 { BotFailure::Nonsense } else { BotFailure::Stopped });
            }
            let line = String::from_utf8_lossy(&line);
            if line.split_whitespace().next() == Some(answer) {
                return Ok(line.into_owned());
            }
            on_line(line.trim());
        }
    }
}
