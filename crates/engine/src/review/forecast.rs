//! What a review would say of a mistake in some position, before the move is known.
//!
//! This is for measuring. A review speaks only where somebody did go wrong, so its own claims cannot show how often
//! people do.

use touchmove_rules::{Move, Position};

use super::{
    alternatives::search_alternatives,
    comparison::{Comparison, ScoredMoves},
    reviewer::{WORST_MOVE_NODES, search_position},
    scale::MIN_MISTAKE_DROP,
};
use crate::{
    people,
    search::{Engine, Limits, RootPosition},
};

/// The comparison for the likeliest mistake after `moves`, or `None` if no mistake is likely. Each search has a review's
/// nodes divided by `haste`.
pub fn forecast(start: &Position, moves: &[Move], rating: u32, haste: u64) -> Option<Comparison> {
    let root = RootPosition::after_moves(*start, moves);
    let mut engine = Engine::for_nodes(4 * WORST_MOVE_NODES / haste);
    let mut search = |moves: Vec<Move>, nodes: u64| {
        let limits = Limits { nodes: Some(nodes / haste), moves, ..Limits::default() };
        search_position(&mut engine, &root, &limits, &|| false)
    };
    let mut best = search(Vec::new(), WORST_MOVE_NODES);
    best.alternatives = search_alternatives(&root, &best, None, |legal, nodes| search(vec![legal], nodes).into());

    let probabilities = people::move_probabilities(&root, rating);
    let mistakes = probabilities.iter().filter_map(|&(legal, probability)| {
        let drop = best.alternatives.iter().find(|it| it.line[0] == legal)?.loss(best.score);
        (drop >= MIN_MISTAKE_DROP).then_some((legal, drop, probability))
    });
    let (mistake, drop, _) = mistakes.max_by(|(.., one), (.., other)| one.total_cmp(other))?;
    Some(ScoredMoves::new(&best, mistake, drop)?.compare(rating, &probabilities))
}
