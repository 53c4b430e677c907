//! The puzzles inside the binary. Their ratings and themes are model-labelled.

use std::sync::LazyLock;

/// One line of `puzzles.csv`. The fields mean what they do in lichess's file.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// Seven letters and digits, which follow from the position. Lichess's have five.
    pub id: &'static str,
    /// The position before the opponent's move.
    pub fen: &'static str,
    /// In UCI, with spaces between them: the opponent's move, and then the solution.
    pub moves: &'static str,
    /// On lichess's scale for puzzles.
    pub rating: u16,
    /// With spaces between them.
    pub themes: &'static str,
}

static PUZZLES: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let [id, fen, moves, rating, themes] = line.split(',').collect::<Vec<_>>().try_into().ok()?;
        Some(BuiltIn { id, fen, moves, rating: rating.parse().ok()?, themes })
    };
    let lines = include_str!("../../puzzles.csv").lines().skip(1);
    lines.map(|line| read(line).expect("the miner wrote the file")).collect()
});

/// In the order of their ids.
pub fn built_in() -> &'static [BuiltIn] {
    &PUZZLES
}
