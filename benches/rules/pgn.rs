//! `pgn check` on 100 MB, and its memory on ten times that.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use touchmove_rules::Game;

use crate::{
    timing::{Runner, last_number, time_all},
    touchmove,
};

const SIZE: usize = 100_000_000;

pub fn report(rivals: &Path, files: &[PathBuf], rounds: usize) {
    let read = |file| [fs::read(file).expect("the file reads"), b"\n\n".to_vec()].concat();
    let games: Vec<u8> = if files.is_empty() { random_games() } else { files.iter().flat_map(read).collect() };
    let games = games.repeat((SIZE / games.len()).max(1));
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&games).unwrap();
    // Otherwise the disk would be writing it out during the timing.
    file.as_file().sync_all().unwrap();
    let path = file.path();

    let ours = |threads| -> Runner {
        Box::new(move || last_number(touchmove().args(["pgn", "check", "--threads", threads]).arg(path)))
    };
    let theirs: Runner = Box::new(|| last_number(Command::new(rivals).arg("pgn").arg(path)));
    let timings = time_all(&[theirs, ours("1"), ours("2")], rounds);

    let megabytes = games.len() as f64 / 1e6;
    println!("{megabytes:.0} MB with {} plies\n", timings.count);
    println!("| | MB a second | ÷ pgn-reader | Peak MB, on 100 MB | On 1 GB |\n|---|--:|--:|--:|--:|");
    println!("| pgn-reader with shakmaty | {:.0} | 1 | | |", megabytes / timings.seconds[0]);
    for (name, threads, seconds) in [("one thread", "1", timings.seconds[1]), ("two threads", "2", timings.seconds[2])]
    {
        let [small, large] = [1, 10].map(|times| peak_megabytes(threads, &games, times));
        let (speed, ratio) = (megabytes / seconds, timings.seconds[0] / seconds);
        println!("| `pgn check`, {name} | {speed:.0} | {ratio:.2} | {small:.0} | {large:.0} |");
    }
}

/// From Linux's `/proc`, just before the input ends. Elsewhere it is NaN.
fn peak_megabytes(threads: &str, games: &[u8], times: usize) -> f64 {
    let mut command = touchmove();
    command.args(["pgn", "check", "--threads", threads, "-"]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    (0..times).for_each(|_| child.stdin.as_mut().unwrap().write_all(games).unwrap());
    let peak = crate::memory::megabytes(&child, "VmHWM");
    assert!(child.wait().unwrap().success());
    peak
}

fn random_games() -> Vec<u8> {
    let mut rng = StdRng::seed_from_u64(64);
    let play = |_| {
        let mut game = Game::default();
        while game.plies().len() < 80 && game.outcome().is_none() {
            let chosen = *game.position().legal_moves().choose(&mut rng).unwrap();
            game.play(&game.position().uci(chosen)).unwrap();
        }
        game.pgn(&[("Event", "Random moves")]).into_bytes()
    };
    (0..2000).flat_map(play).collect()
}
