//! The `go` command: runs one search, and reports its progress as `info` lines.

use std::{
    hash::{BuildHasher, RandomState},
    io::Write,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use touchmove_rules::{Move, Position};

use super::{command, options::Settings, output::Output};
use crate::{
    endings::syzygy_fault,
    levels::style_for_rating,
    people::move_probabilities,
    search::{Limits, RootPosition, SearchControl, SearchInfo},
    types::value::{MAX_PLY, Score},
};

/// Flags that the input thread sets for one search.
#[derive(Default)]
pub struct Signals {
    pub stop: AtomicBool,
    pub is_pondering: AtomicBool,
    /// The input has ended, so no `stop` or `ponderhit` can come.
    pub input_ended: AtomicBool,
}

/// Stops a search on `stop`, or when the input has ended and nothing else would end the search.
struct UciControl<'a> {
    signals: &'a Signals,
    /// Whether the search will end without a `stop`.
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

/// Searches, and returns the best line in UCI notation.
pub fn go(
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
        // Stop if the output has been closed.
        signals.stop.fetch_or(output.send(line).is_err(), Relaxed);
    };
    let report = |info: &SearchInfo| {
        control.is_bounded.fetch_and(node_limit.is_none_or(|max| info.nodes < max), Relaxed);
        send_or_stop(&format_info(position, info));
    };
    let line = if settings.limit_strength && settings.plays_likeliest {
        let allowed = move_probabilities(root, settings.rating)
            .into_iter()
            .filter(|(legal, _)| limits.moves.is_empty() || limits.moves.contains(legal));
        let moves =
            allowed.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(legal, _)| legal).into_iter().collect();
        // The search only gives the move its score.
        settings.engine.search(root, &Limits { moves, depth: Some(1), ..limits }, &control, report).line
    } else if settings.limit_strength {
        style_for_rating(settings.rating).search(root, limits, RandomState::new().hash_one(0), &control, report).line
    } else {
        settings.engine.search(root, &limits, &control, report).line
    };
    if let Some(fault) = syzygy_fault() {
        send_or_stop(&format!("info string {fault}"));
    }
    if line.is_empty() {
        send_or_stop(if position.is_check() { "info depth 0 score mate 0" } else { "info depth 0 score cp 0" });
    }
    // The search may have reached its maximum depth, but the protocol forbids `bestmove` until `stop` or `ponderhit`.
    while !control.should_stop() && (is_infinite || control.is_pondering()) {
        thread::sleep(Duration::from_millis(1));
    }
    to_uci(position, &line)
}

/// The nodes after which a search counts as unbounded, if its only limits may never be reached: a mate that may not
/// exist, or a depth beyond [`MAX_PLY`].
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
