//! Measures the games library beside Scid, and prints the tables of `docs/performance.md`. It runs on Linux.

mod corpus;
#[path = "../support/memory.rs"]
mod memory;
mod scid;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use clap::Parser;
use serde_json::json;
use tokio::runtime::Runtime;
use touchmove_protocol::{GameFilter, GameOrder};
use touchmove_rules::Position;
use touchmove_server::LibraryAdmin;

const POSITIONS: usize = 200;

#[derive(Parser)]
struct Args {
    /// Files of real games, which may be compressed. More are made up from the first file's
    #[arg(value_name = "PGN", required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_delimiter = ',', default_value = "100000,1000000")]
    games: Vec<usize>,
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let positions = corpus::sample_positions(&args.files, POSITIONS);
    for &count in &args.games {
        // Under the target folder, since a temporary one may be in memory and never touch a disk.
        let pgn = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("library-{count}.pgn"));
        if !pgn.exists() {
            corpus::write(&args.files, count, &pgn.with_extension("partial"));
            fs::rename(pgn.with_extension("partial"), &pgn).unwrap();
        }
        println!("\n{count} games, from {}\n", pgn.display());
        compare(&pgn, count, &positions, args.rounds);
    }
}

fn compare(pgn: &Path, count: usize, positions: &[(usize, Position)], rounds: usize) {
    let folder = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (mut scid_runs, mut checks, mut imports, mut last) = (Vec::new(), Vec::new(), Vec::new(), None);
    for round in 1..=rounds {
        let (theirs, ours) = (folder(), folder());
        scid_runs.push(scid::run(pgn, if round == rounds { positions } else { &[] }, theirs.path()));
        checks.push(run(touchmove().args(["pgn", "check"]).arg(pgn)).0);
        imports.push(run(touchmove()
            .args(["library", "import"])
            .arg(pgn)
            .arg("--db")
            .arg(ours.path().join("games.db"))));
        last = Some((theirs, ours));
    }
    let (theirs, ours) = last.expect("there is a round");
    let (scid_seconds, check) = (median(scid_runs.iter().map(|run| run.import_seconds)), median(checks.into_iter()));
    let (seconds, peak) =
        (median(imports.iter().map(|run| run.0)), imports.iter().map(|run| run.1).fold(0.0, f64::max));
    let per_game = |folder: &Path| {
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() / count as u64
    };
    println!("| | Touchmove | Scid | Ratio |\n|---|--:|--:|--:|");
    let [speed, scid_speed] = [seconds, scid_seconds].map(|seconds| count as f64 / seconds);
    println!("| Games imported a second | {speed:.0} | {scid_speed:.0} | {:.1} |", speed / scid_speed);
    println!("| Import ÷ `pgn check` | {:.1} | | |", seconds / check);
    println!("| Peak MB of the import | {peak:.0} | | |");
    println!("| Bytes a game | {} | {} | |", per_game(ours.path()), per_game(theirs.path()));
    query(&ours.path().join("games.db"), positions, &scid_runs[rounds - 1].searches);
}

/// Like Scid's, these are timed in the process, on an open database. Each position is asked for once.
fn query(database: &Path, positions: &[(usize, Position)], scid_searches: &[(f64, u64)]) {
    let runtime = Runtime::new().unwrap();
    let library = runtime.block_on(LibraryAdmin::open_to_read(database.as_os_str())).unwrap();
    let explore = |filter: GameFilter| timed(|| runtime.block_on(library.explore(&filter)).unwrap().results.games);
    let at = |position: &Position| GameFilter { fen: Some(position.fen()), ..GameFilter::default() };
    let ours: Vec<(f64, u32)> = positions.iter().map(|(_, position)| explore(at(position))).collect();
    for (name, part) in [("the first 24 plies", 0..POSITIONS), ("deeper", POSITIONS..2 * POSITIONS)] {
        let mean = |times: Vec<f64>| times.iter().sum::<f64>() / times.len() as f64;
        let slowest = ours[part.clone()].iter().map(|found| found.0).fold(0.0, f64::max);
        let time = mean(ours[part.clone()].iter().map(|found| found.0).collect());
        let scid_time = mean(scid_searches[part].iter().map(|found| found.0).collect());
        println!(
            "| Explorer in {name}, mean ms (slowest) | {time:.2} ({slowest:.1}) | {scid_time:.2} | {:.1} |",
            scid_time / time
        );
    }
    let (peak, same) = (
        run(touchmove().args(["library", "search", "KRP v KR", "--db"]).arg(database)).1,
        ours.iter().zip(scid_searches).filter(|(ours, theirs)| u64::from(ours.1) == theirs.1).count(),
    );
    println!("| Peak MB of a search for material | {peak:.0} | | |");
    // Scid ignores the rights to castle and to capture en passant, so it may find more.
    let more = ours.iter().zip(scid_searches).filter(|(ours, theirs)| u64::from(ours.1) > theirs.1).count();
    println!("\nOf {} positions, Scid found as many games in {same}, and fewer in {more}.\n", positions.len());

    println!("| Filter | Games | Search, ms | Explorer at the start, ms |\n|---|--:|--:|--:|");
    let filters = [
        json!({}),
        json!({ "player": "Smith" }),
        json!({ "since": "2020", "min_rating": 1800 }),
        json!({ "text": "King's Indian" }),
        json!({ "text": "1. e4 c5" }),
        json!({ "material": "KRP v KR" }),
    ];
    for shown in filters {
        let filter: GameFilter = serde_json::from_value(shown.clone()).unwrap();
        let search = || timed(|| runtime.block_on(library.search(&filter, GameOrder::Newest, 50)).unwrap().total);
        let (searches, explorations) = ((0..5).map(|_| search().0), (0..5).map(|_| explore(filter.clone()).0));
        println!("| `{shown}` | {} | {:.1} | {:.1} |", search().1, median(searches), median(explorations));
    }
    runtime.block_on(library.close());
}

fn touchmove() -> Command {
    Command::new(env!("CARGO_BIN_EXE_touchmove"))
}

/// The seconds that a command takes, and its peak megabytes when they were last seen.
fn run(command: &mut Command) -> (f64, f64) {
    let (started_at, mut peak) = (Instant::now(), 0.0);
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    loop {
        if let Some(status) = child.try_wait().unwrap() {
            assert!(status.success(), "{command:?} succeeds");
            return (started_at.elapsed().as_secs_f64(), peak);
        }
        peak = memory::megabytes(&child, "VmHWM").max(peak);
        thread::sleep(Duration::from_millis(3));
    }
}

/// With the milliseconds that it takes.
fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started_at = Instant::now();
    let result = work();
    (started_at.elapsed().as_secs_f64() * 1e3, result)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
