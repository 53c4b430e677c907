//! The move policy: how likely a person is to play each move before calculating. The levels use it to prefer natural
//! moves.
//!
//! It is a linear model over a move's [features](features::features), with a softmax over the legal moves. The `policy` example fits it.

pub mod features;

use features::{FEATURE_COUNT, WEIGHT_SCALE, features, softmax};
use touchmove_rules::{Move, Position};

/// One signed byte for each feature.
const WEIGHTS: &[u8; FEATURE_COUNT] = include_bytes!("../../policy.bin");

/// Each legal move with its probability. `recent_moves` are the last two moves, latest first.
pub fn move_probabilities(position: &Position, recent_moves: [Option<Move>; 2]) -> Vec<(Move, f32)> {
    let moves = position.legal_moves();
    let weight = |index: usize| f32::from(WEIGHTS[index] as i8) / WEIGHT_SCALE;
    let logit = |&legal: &Move| features(position, legal, recent_moves).into_iter().map(weight).sum();
    let logits: Vec<f32> = moves.iter().map(logit).collect();
    moves.iter().copied().zip(softmax(&logits)).collect()
}
