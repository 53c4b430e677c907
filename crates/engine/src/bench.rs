//! A fixed search, whose node count is the engine's signature.

use crate::search::{Engine, Limits, RootPosition};

const DEPTH: i32 = 14;

/// Openings, middle games and endings.
const POSITIONS: [&str; 10] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R w KQkq - 1 5",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    "2rq1rk1/pp1bppbp/3p1np1/4n3/3NP2P/1BN1BP2/PPPQ2P1/2KR3R b - - 0 12",
    "r1b2rk1/pp1nqppp/2p2n2/3p4/3P4/2NBPN2/PPQ2PPP/R4RK1 b - - 3 11",
    "3r2k1/pp3pp1/2n1b2p/8/2P5/1P2BN1P/P4PP1/4R1K1 w - - 0 24",
    "8/5pk1/6p1/R6p/P4P1P/6P1/r7/6K1 b - - 0 40",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "8/pp3k2/2p1p1p1/3pP2p/3P1K1P/2P3P1/PP6/8 w - - 0 35",
];

/// Searches fixed positions to a fixed depth, and returns the number of nodes.
///
/// The count is the same on every machine, and changes only when the engine's play may have changed.
pub fn bench() -> u64 {
    let mut engine = Engine::new();
    let limits = Limits { depth: Some(DEPTH), ..Limits::default() };
    let mut nodes = 0;
    for fen in POSITIONS {
        engine.clear();
        let root = RootPosition::new(fen.parse().expect("the positions are playable"));
        nodes += engine.search(&root, &limits, &|| false, |_| {}).nodes;
    }
    nodes
}
