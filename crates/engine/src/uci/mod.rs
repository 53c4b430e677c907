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
    levels::manner_at,
    search::{
        Progress,
        engine::Situation,
        limits::{Limits, Steering},
    },
    types::value::{MAX_PLY, Score},
};

/// Ten times what the longest possible game needs.
const LONGEST_LINE: u64 = 1 << 20;
const COMMANDS: [&str; 9] =
    ["uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

/// A command's words and, for `go`, how to steer it.
type Order = (Vec<String>, Arc<Signals>);

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    is_pondering: AtomicBool,
    /// The input has ended, so no `stop` or `ponderhit` can come.
    is_alone: AtomicBool,
}

/// A search under way.
struct Thought<'a> {
    signals: &'a Signals,
    /// Whether it will end with no `stop`.
    has_end: AtomicBool,
}

impl Steering for Thought<'_> {
    fn must_stop(&self) -> bool {
        self.signals.stop.load(Relaxed)
            || (self.signals.is_alone.load(Relaxed) && (!self.has_end.load(Relaxed) || self.is_pondering()))
    }

    fn is_pondering(&self) -> bool {
        self.signals.is_pondering.load(Relaxed)
    }
}

/// Lines go out whole, from either thread.
struct Voice<W>(Mutex<W>);

impl<W: Write> Voice<W> {
    fn say(&self, line: &str) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all(format!("{line}\n").as_bytes())?;
        output.flush()
    }
}

/// Speaks UCI until `quit` or the end of the input. At the end, a search that has a limit is finished first.
pub fn serve_uci(input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let (voice, (orders, queue)) = (&Voice(Mutex::new(output)), mpsc::channel::<Order>());
    thread::scope(|scope| {
        let worker = scope.spawn(move || obey(&queue, voice));
        // The searches that are running or waiting.
        let mut searches: Vec<Weak<Signals>> = Vec::new();
        let listened = listen(input, voice, |words| {
            searches.retain(|signals| signals.strong_count() > 0);
            let live = searches.iter().filter_map(Weak::upgrade);
            match words[0].as_str() {
                "stop" | "quit" => live.for_each(|signals| signals.stop.store(true, Relaxed)),
                "ponderhit" => live.for_each(|signals| signals.is_pondering.store(false, Relaxed)),
                "isready" if !searches.is_empty() => voice.say("readyok")?,
                _ => {
                    let signals = Arc::new(Signals::default());
                    if words[0] == "go" {
                        signals.is_pondering.store(words.iter().any(|word| word == "ponder"), Relaxed);
                        searches.push(Arc::downgrade(&signals));
                    }
                    orders.send((words, signals)).map_err(|_| io::ErrorKind::BrokenPipe)?;
                }
            }
            Ok(())
        });
        for signals in searches.iter().filter_map(Weak::upgrade) {
            signals.is_alone.store(true, Relaxed);
            signals.stop.fetch_or(listened.is_err(), Relaxed);
        }
        drop(orders);
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(listened)
    })
}

/// Passes on each line from its command on, since the protocol says to skip any words before that.
fn listen(
    mut input: impl BufRead,
    voice: &Voice<impl Write>,
    mut hear: impl FnMut(Vec<String>) -> io::Result<()>,
) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            voice.say("info string A line is longer than the limit of 1 MiB.")?;
            input.skip_until(b'\n')?;
            continue;
        }
        let line = String::from_utf8_lossy(&line);
        let words = line.trim_start_matches('\u{feff}').split_whitespace().skip_while(|word| !COMMANDS.contains(word));
        match words.map(String::from).collect::<Vec<_>>() {
            words if words.first().is_some_and(|command| command == "quit") => return hear(words),
            words if !words.is_empty() => hear(words)?,
            _ if line.trim().is_empty() || line.starts_with("debug") => {}
            _ => voice.say(&format!("info string That is no command. They are: {}.", COMMANDS.join(", ")))?,
        }
    }
}

fn obey(queue: &Receiver<Order>, voice: &Voice<impl Write>) -> io::Result<()> {
    let mut settings = Settings::new();
    // After a position that was refused there is none, since a move for the one before would be wrong.
    let mut situation = Some(Situation::default());
    for (words, signals) in queue {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut complaint = None;
        match words[0] {
            "uci" => {
                voice.say(concat!(
                    "id name Touchmove ",
                    env!("CARGO_PKG_VERSION"),
                    "\nid author the Touchmove project"
                ))?;
                options::declarations().try_for_each(|line| voice.say(&line))?;
                voice.say("uciok")?;
            }
            "isready" => voice.say("readyok")?,
            "setoption" => complaint = settings.set(&words[1..]).err(),
            "ucinewgame" => settings.engine.forget(),
            "position" => {
                situation =
                    command::position(&words[1..], settings.is_chess960).map_err(|why| complaint = Some(why)).ok()
            }
            _ => {
                let line = situation.as_ref().map(|situation| think(&mut settings, situation, &words, &signals, voice));
                // From here on, `isready` must wait its turn again.
                drop(signals);
                voice.say(&match line.as_deref() {
                    Some([best, reply, ..]) => format!("bestmove {best} ponder {reply}"),
                    Some([best]) => format!("bestmove {best}"),
                    _ => "bestmove 0000".into(),
                })?;
            }
        }
        complaint.into_iter().try_for_each(|why| voice.say(&format!("info string {why}")))?;
    }
    Ok(())
}

/// Returns the best line.
fn think(
    settings: &mut Settings,
    situation: &Situation,
    words: &[&str],
    signals: &Signals,
    voice: &Voice<impl Write>,
) -> Vec<String> {
    let (position, is_infinite) = (situation.position(), words.contains(&"infinite"));
    let limits = Limits { overhead: settings.overhead, ..command::limits(words, position) };
    let thought = Thought { signals, has_end: AtomicBool::new(limits.has_end() && !is_infinite) };
    let patience = nodes_until_endless(&limits);
    let say = |line: &str| {
        // If nobody is listening, there is no point in going on.
        signals.stop.fetch_or(voice.say(line).is_err(), Relaxed);
    };
    let report = |progress: &Progress| {
        thought.has_end.fetch_and(patience.is_none_or(|most| progress.nodes < most), Relaxed);
        say(&info(position, progress));
    };
    let line = if settings.limits_strength {
        manner_at(settings.rating).search(situation, limits, RandomState::new().hash_one(0), &thought, report).line
    } else {
        settings.engine.search(situation, &limits, &thought, report).line
    };
    if line.is_empty() {
        say(if position.is_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
    }
    // The search may have run out of depth, but the protocol forbids an answer before it is asked for.
    while !thought.must_stop() && (is_infinite || thought.is_pondering()) {
        thread::sleep(Duration::from_millis(1));
    }
    spelt(position, &line)
}

/// A mate that is not there is no limit, nor is a depth beyond the deepest. If the search has no other, it counts as
/// endless after this many nodes.
fn nodes_until_endless(limits: &Limits) -> Option<u64> {
    let depth = limits.depth.filter(|&depth| depth < MAX_PLY as i32);
    let is_bounded = Limits { mate: None, depth, ..limits.clone() }.has_end();
    (!is_bounded).then(|| u64::from(limits.mate.unwrap_or(8).clamp(0, 8).unsigned_abs()).pow(3) * 40_000)
}

fn spelt(start: &Position, line: &[Move]) -> Vec<String> {
    start.walk(line).map(|(before, legal)| before.uci(legal)).collect()
}

fn info(position: &Position, progress: &Progress) -> String {
    let Progress { depth, deepest_ply, rank, score, line, nodes, elapsed, table_permille } = progress;
    let score = match score {
        Score::Centipawns(centipawns) => format!("cp {centipawns}"),
        Score::Mate(moves) => format!("mate {moves}"),
    };
    format!(
        "info depth {depth} seldepth {deepest_ply} multipv {rank} score {score} nodes {nodes} nps {:.0} hashfull {table_permille} time {} pv {}",
        *nodes as f64 / elapsed.as_secs_f64().max(1e-6),
        elapsed.as_millis(),
        spelt(position, line).join(" "),
    )
}
