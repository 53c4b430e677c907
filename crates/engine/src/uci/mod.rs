//! The Universal Chess Interface.
//!
//! One thread reads, and answers at once what a search must not hold up. Another carries out the rest, in order.

mod command;
mod options;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, Read, Write},
    sync::{
        Arc, Mutex, PoisonError, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use options::Settings;
use touchmove_rules::{Move, Position};

use crate::{
    levels::style_for_rating,
    search::{
        SearchInfo,
        engine::RootPosition,
        limits::{Limits, SearchControl},
    },
    types::value::{MAX_PLY, Score},
};

/// Ten times what the longest possible game needs.
const MAX_LINE_BYTES: u64 = 1 << 20;
const COMMANDS: [&str; 9] =
    ["uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

/// A command's words and, for `go`, how to steer it.
type QueuedCommand = (Vec<String>, Arc<Signals>);

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    is_pondering: AtomicBool,
    /// The input has ended, so no `stop` or `ponderhit` can come.
    input_ended: AtomicBool,
}

/// A search under way.
struct UciControl<'a> {
    signals: &'a Signals,
    /// Whether it will end with no `stop`.
    is_bounded: AtomicBool,
}

impl SearchControl for UciControl<'_> {
    fn should_stop(&self) -> bool {
        self.signals.stop.load(Relaxed)
            || (self.signals.input_ended.load(Relaxed) && (!self.is_bounded.load(Relaxed) || self.is_pondering()))
    }

    fn is_pondering(&self) -> bool {
        self.signals.is_pondering.load(Relaxed)
    }
}

/// Lines go out whole, from either thread.
struct Output<W>(Mutex<W>);

impl<W: Write> Output<W> {
    fn send(&self, line: &str) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all(format!("{line}\n").as_bytes())?;
        output.flush()
    }
}

/// Speaks UCI until `quit` or the end of the input. At the end, a search that has a limit is finished first.
pub fn serve_uci(input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let (output, (sender, queue)) = (&Output(Mutex::new(output)), mpsc::channel::<QueuedCommand>());
    thread::scope(|scope| {
        let worker = scope.spawn(move || run_commands(&queue, output));
        // The searches that are running or waiting.
        let mut searches: Vec<Weak<Signals>> = Vec::new();
        let read_result = read_commands(input, output, |words| {
            searches.retain(|signals| signals.strong_count() > 0);
            let live = searches.iter().filter_map(Weak::upgrade);
            match words[0].as_str() {
                "stop" | "quit" => live.for_each(|signals| signals.stop.store(true, Relaxed)),
                "ponderhit" => live.for_each(|signals| signals.is_pondering.store(false, Relaxed)),
                "isready" if !searches.is_empty() => output.send("readyok")?,
                _ => {
                    let signals = Arc::new(Signals::default());
                    if words[0] == "go" {
                        signals.is_pondering.store(words.iter().any(|word| word == "ponder"), Relaxed);
                        searches.push(Arc::downgrade(&signals));
                    }
                    sender.send((words, signals)).map_err(|_| io::ErrorKind::BrokenPipe)?;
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

/// Passes on each line from its command on, since the protocol says to skip any words before that.
fn read_commands(
    mut input: impl BufRead,
    output: &Output<impl Write>,
    mut handle: impl FnMut(Vec<String>) -> io::Result<()>,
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
        let words = line.trim_start_matches('\u{feff}').split_whitespace().skip_while(|word| !COMMANDS.contains(word));
        match words.map(String::from).collect::<Vec<_>>() {
            words if words.first().is_some_and(|command| command == "quit") => return handle(words),
            words if !words.is_empty() => handle(words)?,
            _ if line.trim().is_empty() || line.starts_with("debug") => {}
            _ => output.send(&format!("info string That is no command. They are: {}.", COMMANDS.join(", ")))?,
        }
    }
}

fn run_commands(queue: &Receiver<QueuedCommand>, output: &Output<impl Write>) -> io::Result<()> {
    let mut settings = Settings::new();
    // After a position that was refused there is none, since a move for the one before would be wrong.
    let mut root = Some(RootPosition::default());
    for (words, signals) in queue {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut error = None;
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
            "setoption" => error = settings.set(&words[1..]).err(),
            "ucinewgame" => settings.engine.clear(),
            "position" => {
                root = command::parse_position(&words[1..], settings.is_chess960)
                    .map_err(|reason| error = Some(reason))
                    .ok()
            }
            _ => {
                let line = root.as_ref().map(|root| go(&mut settings, root, &words, &signals, output));
                // From here on, `isready` must wait its turn again.
                drop(signals);
                output.send(&match line.as_deref() {
                    Some([best, reply, ..]) => format!("bestmove {best} ponder {reply}"),
                    Some([best]) => format!("bestmove {best}"),
                    _ => "bestmove 0000".into(),
                })?;
            }
        }
        error.into_iter().try_for_each(|reason| output.send(&format!("info string {reason}")))?;
    }
    Ok(())
}

/// Returns the best line.
fn go(
    settings: &mut Settings,
    root: &RootPosition,
    words: &[&str],
    signals: &Signals,
    output: &Output<impl Write>,
) -> Vec<String> {
    let (position, is_infinite) = (root.position(), words.contains(&"infinite"));
    let limits = Limits { overhead: settings.overhead, ..command::parse_limits(words, position) };
    let control = UciControl { signals, is_bounded: AtomicBool::new(limits.is_bounded() && !is_infinite) };
    let node_limit = fallback_node_limit(&limits);
    let send_or_stop = |line: &str| {
        // If nobody is listening, there is no point in going on.
        signals.stop.fetch_or(output.send(line).is_err(), Relaxed);
    };
    let report = |info: &SearchInfo| {
        control.is_bounded.fetch_and(node_limit.is_none_or(|max| info.nodes < max), Relaxed);
        send_or_stop(&format_info(position, info));
    };
    let line = if settings.limit_strength {
        style_for_rating(settings.rating).search(root, limits, RandomState::new().hash_one(0), &control, report).line
    } else {
        settings.engine.search(root, &limits, &control, report).line
    };
    if line.is_empty() {
        send_or_stop(if position.is_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
    }
    // The search may have run out of depth, but the protocol forbids an answer before it is asked for.
    while !control.should_stop() && (is_infinite || control.is_pondering()) {
        thread::sleep(Duration::from_millis(1));
    }
    to_uci(position, &line)
}

/// A mate that is not there is no limit, nor is a depth beyond the deepest. If the search has no other, it counts as
/// endless after this many nodes.
fn fallback_node_limit(limits: &Limits) -> Option<u64> {
    let depth = limits.depth.filter(|&depth| depth < MAX_PLY as i32);
    let is_bounded = Limits { mate: None, depth, ..limits.clone() }.is_bounded();
    (!is_bounded).then(|| u64::from(limits.mate.unwrap_or(8).clamp(0, 8).unsigned_abs()).pow(3) * 40_000)
}

fn to_uci(start: &Position, line: &[Move]) -> Vec<String> {
    start.walk(line).map(|(before, legal)| before.uci(legal)).collect()
}

fn format_info(position: &Position, info: &SearchInfo) -> String {
    let SearchInfo { depth, sel_depth, rank, score, line, nodes, elapsed, hashfull } = info;
    let score = match score {
        Score::Centipawns(centipawns) => format!("cp {centipawns}"),
        Score::Mate(moves) => format!("mate {moves}"),
    };
    format!(
        "info depth {depth} seldepth {sel_depth} multipv {rank} score {score} nodes {nodes} nps {:.0} hashfull {hashfull} time {} pv {}",
        *nodes as f64 / elapsed.as_secs_f64().max(1e-6),
        elapsed.as_millis(),
        to_uci(position, line).join(" "),
    )
}
