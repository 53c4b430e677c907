//! How likely a person of some rating is to play each move. The levels and the review rest on it.
//!
//! [`features`] says what there is to notice in a position, and [`network`] weighs it. The `people` example trains it.

pub mod features;
pub mod file;
pub mod matrix;
pub mod network;
pub mod tape;

use std::sync::LazyLock;

use features::{Occasion, Question};
use matrix::Matrix;
use touchmove_rules::Move;

use crate::search::RootPosition;

static WEIGHTS: LazyLock<Vec<Matrix>> = LazyLock::new(|| {
    file::decode(include_bytes!("../../people.bin")).expect("the network was trained for this architecture")
});

/// Each legal move with its probability, for a player with this rating on lichess's scale.
pub fn move_probabilities(root: &RootPosition, rating: u32) -> Vec<(Move, f32)> {
    let moves = root.position().legal_moves();
    if moves.is_empty() {
        return Vec::new();
    }
    let question = Question { root, rating, occasion: Occasion::Online };
    moves.iter().copied().zip(network::softmax(&network::predict(&WEIGHTS, &[question]).logits)).collect()
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;
    use touchmove_rules::Position;

    use super::*;

    #[test]
    fn any_position_gets_probabilities_that_add_up_to_one() {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        let odd = ["qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w", "1rk3r1/P5p1/8/2ppP3/8/8/p5P1/1RK3R1 w GBgb d6"];
        let starts = odd
            .map(|fen| fen.parse().unwrap())
            .into_iter()
            .chain((0..6).filter_map(|number| Position::chess960(155 * number)));
        for (start, rating) in starts.zip([0, 1500, u32::MAX].into_iter().cycle()) {
            let mut root = RootPosition::new(start);
            for _ in 0..150 {
                let moves = move_probabilities(&root, rating);
                let Some(&(legal, _)) = moves.choose(&mut rng) else { break };
                let total: f32 = moves.iter().map(|(_, probability)| probability).sum();
                assert!((total - 1.0).abs() < 1e-4, "{}", root.position().fen());
                root.play_moves(&[legal]);
            }
        }
    }

    #[test]
    fn positions_in_one_run_do_not_affect_each_other() {
        let roots = ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", "8/8/4k3/8/8/4K3/4P3/8 b"]
            .map(|fen| RootPosition::new(fen.parse().unwrap()));
        let questions = roots.each_ref().map(|root| Question { root, rating: 1500, occasion: Occasion::Online });
        let alone = questions.map(|question| network::predict(&WEIGHTS, &[question]).logits).concat();
        assert_eq!(network::predict(&WEIGHTS, &questions).logits, alone);
    }

    #[test]
    fn the_file_is_written_as_it_was_read_and_one_of_another_length_is_refused() {
        let bytes = file::encode(&WEIGHTS);
        let again = file::decode(&bytes).unwrap();
        let mut pairs = WEIGHTS.iter().zip(&again).flat_map(|(one, other)| one.iter().zip(other.iter()));
        assert!(pairs.all(|(one, other)| (one - other).abs() < 1e-5));
        assert!(bytes.len() < 4_000_000 && file::decode(&bytes[1..]).is_none());
    }
}
