//! The Universal Chess Interface (UCI).
//!
//! One thread reads the input, and itself handles the commands that must not wait for a search: `stop`, `ponderhit`,
//! `quit` and `isready`. A worker thread runs the other commands, in order.

mod command;
mod go;
mod options;
mod output;

use std::{
    io::{self, BufRead, Read, Write},
    sync::{
        Arc, Weak,
        atomic::Ordering::Relaxed,
        mpsc::{self, Receiver},
    },
    thread,
};

use command::split_word;
use go::{Signals, go};
use options::Settings;
use output::Output;

use crate::search::RootPosition;

/// Ten times what the longest possible game needs.
const MAX_LINE_BYTES: u64 = 1 << 20;
const COMMANDS: [&str; 9] =
    ["uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

/// A command that waits for the worker thread.
struct QueuedCommand {
    /// The command and its arguments.
    line: String,
    /// Only `go` uses these.
    signals: Arc<Signals>,
}

/// Serves UCI until `quit` or the end of the input. At the end of the input, a search that has a limit is finished
/// first.
pub fn serve_uci(input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let output = &Output::new(output);
    let (sender, queue) = mpsc::channel();
    thread::scope(|scope| {
        let worker = scope.spawn(move || run_commands(&queue, output));
        // The searches that are running or waiting.
        let mut searches: Vec<Weak<Signals>> = Vec::new();
        let read_result = read_commands(input, output, |line| {
            let words: Vec<&str> = line.split_whitespace().collect();
            searches.retain(|signals| signals.strong_count() > 0);
            let live = searches.iter().filter_map(Weak::upgrade);
            match words[0] {
                "stop" | "quit" => live.for_each(|signals| signals.stop.store(true, Relaxed)),
                "ponderhit" => live.for_each(|signals| signals.is_pondering.store(false, Relaxed)),
                "isready" if !searches.is_empty() => output.send("readyok")?,
                _ => {
                    let signals = Arc::new(Signals::default());
                    if words[0] == "go" {
                        signals.is_pondering.store(words.contains(&"ponder"), Relaxed);
                        searches.push(Arc::downgrade(&signals));
                    }
                    sender.send(QueuedCommand { line: line.into(), signals }).map_err(|_| io::ErrorKind::BrokenPipe)?;
                }
            }
            Ok(())
        });
        for signals in searches.iter().filter_map(Weak::upgrade) {
            signals.input_ended.store(true, Relaxed);
            signals.stop.fetch_or(read_result.is_err(), Relaxed);
        }
        drop(sender);
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(read_result)
    })
}

/// Calls `handle` with each line. It drops any words before the command, as the protocol asks.
fn read_commands(
    mut input: impl BufRead,
    output: &Output<impl Write>,
    mut handle: impl FnMut(&str) -> io::Result<()>,
) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            output.send("info string A line is longer than the limit of 1 MiB.")?;
            input.skip_until(b'\n')?;
            continue;
        }
        let line = String::from_utf8_lossy(&line);
        let mut command = line.trim_start_matches('\u{feff}').trim();
        while !command.is_empty() && !COMMANDS.contains(&split_word(command).0) {
            command = split_word(command).1;
        }
        match command.split_whitespace().next() {
            Some("quit") => return handle(command),
            Some(_) => handle(command)?,
            None if line.trim().is_empty() || line.starts_with("debug") => {}
            None => output.send(&format!("info string That is no command. They are: {}.", COMMANDS.join(", ")))?,
        }
    }
}

/// The worker thread.
fn run_commands(queue: &Receiver<QueuedCommand>, output: &Output<impl Write>) -> io::Result<()> {
    let mut settings = Settings::new();
    // A refused `position` leaves `None`, since a move for the position before it would be wrong.
    let mut root = Some(RootPosition::default());
    for QueuedCommand { line, signals } in queue {
        let words: Vec<&str> = line.split_whitespace().collect();

        match words[0] {
            "uci" => {
                output.send(concat!(
                    "id name Touchmove ",
                    env!("CARGO_PKG_VERSION"),
                    "\nid author the Touchmove project"
                ))?;
                options::declarations().try_for_each(|line| output.send(&line))?;
                output.send("uciok")?;
            }
            "isready" => output.send("readyok")?,
            "setoption" => {
                if let Ok(Some(remark)) | Err(remark) = settings.set(split_word(&line).1) {
                    output.send(&format!("info string {remark}"))?;
                }
            }
            "ucinewgame" => settings.engine.clear(),
            "position" => match command::parse_position(&words[1..], settings.is_chess960) {
                Ok(parsed) => root = Some(parsed),
                Err(reason) => {
                    root = None;
                    output.send(&format!("info string {reason}"))?;
                }
            },
            // Only `go` is left.
            _ => {
                let line = root.as_ref().map(|root| go(&mut settings, root, &words, &signals, output));
                // Drop the signals before answering, so that an `isready` that follows `bestmove` is queued again.
                drop(signals);
                output.send(&match line.as_deref() {
                    Some([best, reply, ..]) => format!("bestmove {best} ponder {reply}"),
                    Some([best]) => format!("bestmove {best}"),
                    _ => "bestmove 0000".into(),
                })?;
            }
        }
    }
    Ok(())
}
