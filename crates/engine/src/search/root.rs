//! Iterative deepening, and deciding when a move has had enough thought.

use std::time::Duration;

use touchmove_rules::Move;

use super::{
    Searcher,
    alpha_beta::{Node, NodeInfo},
    move_picker::PickedMove,
};
use crate::{
    endings,
    platform::cpu::Cpu,
    types::value::{DRAW, INFINITE, MAX_PLY, MIN_MATE_VALUE, Score, Value, is_mate},
};

/// The first window around the last iteration's value.
const ASPIRATION_DELTA: Value = 16;

/// One of the best lines, as an iteration has left it.
pub struct SearchInfo<'a> {
    pub depth: i32,
    pub sel_depth: usize,
    /// From 1, for the best.
    pub rank: usize,
    pub score: Score,
    pub line: &'a [Move],
    pub nodes: u64,
    pub elapsed: Duration,
    pub hashfull: usize,
}

pub type Reporter<'a> = &'a mut dyn FnMut(&SearchInfo);

struct RootMove {
    picked: PickedMove,
    bonus: Value,
    /// It leads to a dead position, so there is nothing to search.
    is_dead: bool,
    /// With the liking, from the last search in which it was the best of those left.
    value: Value,
    depth: i32,
    line: Vec<Move>,
    nodes: u64,
}

impl RootMove {
    fn value_without_bonus(&self) -> Value {
        add_bonus(self.value, -self.bonus)
    }
}

/// No liking makes a mate better or worse.
fn add_bonus(value: Value, by: Value) -> Value {
    if is_mate(value) { value } else { (value + by).clamp(1 - MIN_MATE_VALUE, MIN_MATE_VALUE - 1) }
}

impl<C: Cpu> Searcher<'_, C> {
    /// Returns the best line, which is empty only if there is no legal move, and its value.
    pub(super) fn iterative_deepening(mut self, mut report: Option<Reporter>) -> (Vec<Move>, Value) {
        let (shared, mut moves) = (self.shared, self.root_moves());
        let (multi_pv, mut stability) = (shared.multi_pv.min(moves.len()), 0);
        self.stack[0].static_eval = (!shared.root.is_check()).then(|| self.evaluate(&shared.root, 0));
        for depth in
            (1..=shared.limits.depth.unwrap_or(i32::MAX).clamp(1, MAX_PLY as i32 - 1)).take_while(|_| multi_pv > 0)
        {
            let (last_best, last_value) = (moves[0].picked.packed, moves[0].value);
            (self.root_depth, self.sel_depth) = (depth, 0);
            for rank in 0..multi_pv {
                self.aspiration_search(&mut moves[rank..]);
                if self.is_stopped {
                    break;
                }
                moves[..=rank].sort_by_key(|found| -found.value);
            }
            if let Some(report) = &mut report {
                self.report(&moves[..multi_pv], report);
            }
            stability = if moves[0].picked.packed == last_best { stability + 1 } else { 0 };
            if self.is_stopped || (self.is_main && self.should_stop_deepening(&moves, stability, last_value)) {
                break;
            }
        }
        self.flush_nodes();
        moves.first().map_or((Vec::new(), DRAW), |best| (best.line.clone(), best.value_without_bonus()))
    }

    fn root_moves(&mut self) -> Vec<RootMove> {
        let (shared, entry) = (self.shared, &mut self.stack[0]);
        let tt_move = shared.tt.probe(entry.keys.full, 0).map(|tt_entry| tt_entry.best_move).unwrap_or_default();
        entry.picker.start(&shared.root, tt_move, entry.killer, entry.previous_moves);
        let picked_moves = std::iter::from_fn(|| entry.picker.next(&shared.root, self.history));
        let allowed =
            picked_moves.filter(|next| shared.limits.moves.is_empty() || shared.limits.moves.contains(&next.legal));
        let is_root_dead = endings::is_dead(&shared.root);
        let mut moves: Vec<RootMove> = allowed
            .map(|picked| {
                let bonus =
                    shared.limits.root_bonuses.iter().find(|entry| entry.0 == picked.legal).map_or(0, |entry| entry.1);
                let is_dead = is_root_dead || endings::is_dead(&shared.root.play_unchecked(picked.legal));
                RootMove { picked, bonus, is_dead, value: 0, depth: 0, line: vec![picked.legal], nodes: 0 }
            })
            .collect();
        moves.sort_by_key(|root_move| -root_move.bonus);
        moves
    }

    /// Brings the best of these moves to the front. A narrow window is quicker, and is widened if it misses.
    fn aspiration_search(&mut self, moves: &mut [RootMove]) {
        let expected = moves[0].value;
        let mut delta = if self.root_depth < 4 { 2 * INFINITE } else { ASPIRATION_DELTA + expected.pow(2) / 20_000 };
        let (mut alpha, mut beta) = ((expected - delta).max(-INFINITE), (expected + delta).min(INFINITE));
        let mut depth = self.root_depth;
        loop {
            let value = self.search_root(moves, Node { ply: 0, depth, alpha, beta, cut_node: false });
            if self.is_stopped || (alpha < value && value < beta) {
                return;
            } else if value <= alpha {
                (alpha, beta, depth) = ((value - delta).max(-INFINITE), (alpha + beta) / 2 + 1, self.root_depth);
            } else {
                (beta, depth) = ((value + delta).min(INFINITE), (depth - 1).max(self.root_depth - 3).max(1));
            }
            delta += delta / 2;
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> Value {
        let (root, mut best) = (&self.shared.root, -INFINITE);
        for index in 0..moves.len() {
            let (root_move, nodes) = (&mut moves[index], self.nodes);
            let alpha = add_bonus(node.alpha, -root_move.bonus);
            let shifted_node = Node { alpha, beta: add_bonus(node.beta, -root_move.bonus).max(alpha + 1), ..node };
            let value = if root_move.is_dead {
                self.with_move(root, &root_move.picked, 0, |_, _| DRAW)
            } else {
                self.search_move(root, shifted_node, &NodeInfo::ROOT, &root_move.picked, index as i32 + 1)
            };
            let value = add_bonus(value, root_move.bonus);
            root_move.nodes += self.nodes - nodes;
            if self.is_stopped {
                break;
            }
            best = best.max(value);
            if value > node.alpha {
                self.update_pv(0, root_move.picked.legal);
                root_move.line.clone_from(&self.stack[0].pv);
                (root_move.value, root_move.depth, node.alpha) = (value, self.root_depth, value);
                moves[..=index].rotate_right(1);
                if value >= node.beta {
                    break;
                }
            }
        }
        best
    }

    fn report(&mut self, best: &[RootMove], report: Reporter) {
        let (nodes, elapsed, hashfull) =
            (self.flush_nodes(), self.shared.start_time.elapsed(), self.shared.tt.hashfull());
        for (rank, found) in (1..).zip(best).filter(|(_, found)| found.depth > 0) {
            let (depth, score, line) = (found.depth, Score::from_value(found.value_without_bonus()), &found.line[..]);
            report(&SearchInfo {
                depth,
                sel_depth: self.sel_depth.max(line.len()),
                rank,
                score,
                line,
                nodes,
                elapsed,
                hashfull,
            });
        }
    }

    /// A move gets less time if it has long been best and the others fell quickly, and more if its value is falling.
    fn should_stop_deepening(&self, moves: &[RootMove], stability: u32, last_value: Value) -> bool {
        let (shared, best) = (self.shared, &moves[0]);
        if let (Score::Mate(found @ 1..), Some(wanted)) = (Score::from_value(best.value), shared.limits.mate)
            && found <= wanted
        {
            return true;
        }
        let Some(soft) = shared.time_budget.soft.filter(|_| !self.is_pondering()) else { return false };
        let node_factor = 2.1 - 1.5 * best.nodes as f64 / self.nodes.max(1) as f64;
        let stability_factor = 1.35 - 0.07 * f64::from(stability.min(7));
        let falling_eval_factor = (1.0 + f64::from(last_value - best.value) / 100.0).clamp(0.9, 1.4);
        (moves.len() == 1 && self.root_depth >= 4)
            || shared.start_time.elapsed() > soft.mul_f64(node_factor * stability_factor * falling_eval_factor)
    }
}
