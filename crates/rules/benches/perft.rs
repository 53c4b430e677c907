//! Perft on the six standard positions, side by side with cozy-chess and shakmaty.
//!
//! One thread, no hash table, the last ply counted rather than played. The runs alternate, and the
//! best of each is kept.

use std::{hint::black_box, time::Instant};

use shakmaty::{CastlingMode, Chess, fen::Fen};
use touchmove_rules::Position;

const ROUNDS: usize = 5;
const POSITIONS: [(u32, &str); 6] = [
    (6, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    (5, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    (7, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
    (6, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"),
    (5, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"),
    (5, "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"),
];

fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut total = 0;
    board.generate_moves(|group| {
        total += if depth == 1 {
            group.len() as u64
        } else {
            let below = |legal| {
                let mut next = board.clone();
                next.play_unchecked(legal);
                cozy_perft(&next, depth - 1)
            };
            group.into_iter().map(below).sum()
        };
        false
    });
    total
}

fn main() {
    println!("million nodes a second\n{:>10} {:>10} {:>10}", "touchmove", "cozy-chess", "shakmaty");
    let mut log_sums = [0.0; 3];
    for (depth, fen) in POSITIONS {
        let ours: Position = fen.parse().unwrap();
        let cozy: cozy_chess::Board = fen.parse().unwrap();
        let shak: Chess = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
        let runners: [&dyn Fn() -> u64; 3] =
            [&|| black_box(&ours).perft(depth), &|| cozy_perft(&cozy, depth), &|| shakmaty::perft(&shak, depth)];
        let expected = ours.perft(depth);
        let mut speeds = [0f64; 3];
        for _ in 0..ROUNDS {
            for (runner, best) in runners.iter().zip(&mut speeds) {
                let start = Instant::now();
                assert_eq!(runner(), expected, "{fen}");
                *best = best.max(expected as f64 / start.elapsed().as_secs_f64() / 1e6);
            }
        }
        println!("{:10.0} {:10.0} {:10.0}  {fen}", speeds[0], speeds[1], speeds[2]);
        log_sums.iter_mut().zip(speeds).for_each(|(sum, speed)| *sum += speed.ln());
    }
    let [ours, cozy, shak] = log_sums.map(|sum| (sum / POSITIONS.len() as f64).exp());
    println!("geometric mean: {:.2} x cozy-chess, {:.2} x shakmaty", ours / cozy, ours / shak);
}
