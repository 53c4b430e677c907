//! The rules, tested through the public interface.

mod actions;
mod cases;
mod clocks;
mod dead_positions;
mod interventions;
mod keys;
mod notation;
mod oracle;
mod perft;
mod pgn;
mod properties;
mod refusals;
mod sentences;
mod small_games;
mod typed;

use touchmove_rules::{Game, Position};

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// A game from `start` (`""` for the usual set-up) after the moves, which spaces separate.
fn game(start: &str, moves: &str) -> Game {
    let mut game = if start.is_empty() { Game::default() } else { Game::new(position(start)) };
    for text in moves.split_whitespace() {
        game.play(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
    game
}

fn sorted_uci(position: &Position) -> Vec<String> {
    let mut moves: Vec<String> = position.legal_moves().iter().map(|&legal| position.uci(legal)).collect();
    moves.sort();
    moves
}

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(960),
        failure_persistence: None,
        ..Default::default()
    }
}
