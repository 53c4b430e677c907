//! Perft on the six standard positions.

use std::{hint::black_box, path::Path, process::Command};

use touchmove_rules::Position;

use crate::{
    timing::{Runner, last_number, time_all},
    touchmove,
};

const RIVALS: [&str; 4] = ["cozy-chess", "gigachess", "chess", "shakmaty"];
const POSITIONS: [(u32, &str); 6] = [
    (6, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    (5, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    (7, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
    (6, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"),
    (5, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"),
    (5, "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"),
];

pub fn report(rivals: &Path, rounds: usize) {
    let theirs = |mode: &'static str, depth: u32, fen: &'static str| {
        RIVALS.map(|name| -> Runner {
            Box::new(move || last_number(Command::new(rivals).args([mode, name, &depth.to_string(), fen])))
        })
    };
    let counted = mean_speeds(rounds, |depth, fen| {
        [command(depth, fen, "1")].into_iter().chain(theirs("count", depth, fen)).collect()
    });
    let played = mean_speeds(rounds, |depth, fen| {
        let ours: Runner = Box::new(move || play_leaves(&fen.parse().unwrap(), depth - 1));
        [ours].into_iter().chain(theirs("play", depth - 1, fen)).collect()
    });

    println!("| Million nodes a second | Last ply counted | Touchmove ÷ this | Every leaf played | Touchmove ÷ this |");
    println!("|---|--:|--:|--:|--:|");
    println!("| Touchmove | {:.0} | | {:.0} | |", counted[0], played[0]);
    for ((name, bulk), full) in RIVALS.iter().zip(&counted[1..]).zip(&played[1..]) {
        println!("| {name} | {bulk:.0} | {:.2} | {full:.0} | {:.2} |", counted[0] / bulk, played[0] / full);
    }
    println!();
}

/// One ply deeper, since a system can take much of a tenth of a second to give a new thread its own core.
pub fn report_threads(rounds: usize) {
    let (depth, fen) = POSITIONS[0];
    let seconds = time_all(&["1", "2"].map(|threads| command(depth + 1, fen, threads)), rounds).seconds;
    println!("Two threads count {:.2} times as fast as one.\n", seconds[0] / seconds[1]);
}

fn command(depth: u32, fen: &'static str, threads: &'static str) -> Runner<'static> {
    Box::new(move || last_number(touchmove().args(["perft", &depth.to_string(), "--fen", fen, "--threads", threads])))
}

/// Each runner's geometric mean over the positions, in millions of nodes a second.
fn mean_speeds<'a>(rounds: usize, runners: impl Fn(u32, &'static str) -> Vec<Runner<'a>>) -> Vec<f64> {
    let results = POSITIONS.map(|(depth, fen)| time_all(&runners(depth, fen), rounds));
    let mean = |runner: usize| {
        let logarithms = results.iter().map(|timings| (timings.count as f64 / timings.seconds[runner] / 1e6).ln());
        (logarithms.sum::<f64>() / results.len() as f64).exp()
    };
    (0..results[0].seconds.len()).map(mean).collect()
}

/// Through the public interface, as any program would.
fn play_leaves(position: &Position, depth: u32) -> u64 {
    let below = |&legal| {
        let child = position.play_unchecked(legal);
        if depth > 1 {
            return play_leaves(&child, depth - 1);
        }
        black_box(&child);
        1
    };
    position.legal_moves().iter().map(below).sum()
}
