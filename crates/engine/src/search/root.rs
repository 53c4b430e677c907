//! The search at the root: iterative deepening, aspiration windows, MultiPV and the soft time limit.

use std::time::Duration;

use touchmove_rules::Move;

use super::{
    alpha_beta::{Node, NodeInfo},
    move_picker::PickedMove,
    searcher::{Searcher, SharedState, ThreadData},
    table_root::{TableRoot, ValuedLine},
};
use crate::{
    endings::{self, Outcome},
    platform::cpu::{AnyCpu, Cpu},
    types::{
        packed_move::PackedMove,
        value::{DRAW, INFINITE, MAX_PLY, MIN_MATE_VALUE, Score, Value, is_mate},
    },
};

/// Half the width of the first aspiration window, for a value near zero.
const ASPIRATION_DELTA: Value = 16;

/// One of the best lines after an iteration. UCI prints it as `info`.
pub struct SearchInfo<'a> {
    pub depth: i32,
    pub sel_depth: usize,
    /// The MultiPV number, which is 1 for the best line.
    pub rank: usize,
    pub score: Score,
    pub line: &'a [Move],
    pub nodes: u64,
    pub elapsed: Duration,
    /// How full the transposition table is, in thousandths.
    pub hashfull: usize,
}

pub type Reporter<'a> = &'a mut dyn FnMut(&SearchInfo);

struct RootMove {
    picked: PickedMove,
    /// See [`Limits::root_bonuses`](super::limits::Limits::root_bonuses).
    bonus: Value,
    /// Whether the move needs no search: it leads to a dead position, or the tables know its distance to mate.
    is_settled: bool,
    /// The value with the bonus added. Like `depth` and `pv`, it dates from the last time that the move raised alpha.
    value: Value,
    depth: i32,
    pv: Vec<Move>,
    /// The nodes spent on this move in all iterations.
    nodes: u64,
}

impl RootMove {
    fn value_without_bonus(&self) -> Value {
        add_bonus(self.value, -self.bonus)
    }
}

/// Root bonuses do not apply to mate scores.
fn add_bonus(value: Value, bonus: Value) -> Value {
    if is_mate(value) { value } else { (value + bonus).clamp(1 - MIN_MATE_VALUE, MIN_MATE_VALUE - 1) }
}

/// Runs one thread's search, and returns its principal variation and value. Only the main thread has a reporter.
pub fn run_thread(shared: &SharedState, data: &mut ThreadData, report: Option<Reporter>) -> (Vec<Move>, Value) {
    let is_main = report.is_some();
    match shared.cpu {
        AnyCpu::Portable(cpu) => Searcher::new(cpu, shared, data, is_main).iterative_deepening(report),
        #[cfg(target_arch = "x86_64")]
        AnyCpu::Avx2(cpu) => Searcher::new(cpu, shared, data, is_main).iterative_deepening(report),
        #[cfg(target_arch = "x86_64")]
        AnyCpu::Avx512(cpu) => Searcher::new(cpu, shared, data, is_main).iterative_deepening(report),
    }
}

impl<C: Cpu> Searcher<'_, C> {
    /// Returns the principal variation, which is empty only if there is no legal move, and its value.
    fn iterative_deepening(mut self, mut report: Option<Reporter>) -> (Vec<Move>, Value) {
        let shared = self.shared;
        let mut moves = self.root_moves();
        // In a lost ending, any move that the tables prefer may allow a quick mate, so all need a value.
        let is_lost = shared.table_root.as_ref().is_some_and(|table_root| table_root.outcome() == Outcome::Loss);
        let multi_pv = if is_lost { moves.len() } else { shared.multi_pv.min(moves.len()) };
        let max_depth =
            if multi_pv == 0 { 0 } else { shared.limits.depth.unwrap_or(i32::MAX).clamp(1, MAX_PLY as i32 - 1) };
        self.stack[0].static_eval = (!shared.root.is_check()).then(|| self.evaluate(&shared.root, 0));

        // The number of iterations in a row that have kept the best move.
        let mut stability = 0;
        for depth in 1..=max_depth {
            let (last_best, last_value) = (moves[0].picked.packed, moves[0].value);
            self.root_depth = depth;
            self.sel_depth = 0;
            for pv_index in 0..multi_pv {
                self.aspiration_search(&mut moves[pv_index..]);
                if self.is_stopped {
                    break;
                }
                moves[..=pv_index].sort_by_key(|root_move| -root_move.value);
            }
            if let Some(report) = &mut report {
                self.report(&moves, multi_pv, report);
            }
            stability = if moves[0].picked.packed == last_best { stability + 1 } else { 0 };
            if self.is_stopped || (self.is_main && self.should_stop_deepening(&moves, stability, last_value)) {
                break;
            }
        }
        self.flush_nodes();
        let best = self.best_lines(&moves, multi_pv).into_iter().next();
        best.map_or((Vec::new(), DRAW), |best| (best.line.to_vec(), best.value))
    }

    /// The lines to show, the best first. The search has exact values for the first `valued` of `moves`.
    fn best_lines<'m>(&'m self, moves: &'m [RootMove], valued: usize) -> Vec<ValuedLine<'m>> {
        let searched =
            moves.iter().map(|searched| ValuedLine { line: &searched.pv, value: searched.value_without_bonus() });
        match &self.shared.table_root {
            Some(table_root) => table_root.best_lines(&searched.collect::<Vec<_>>(), valued, self.shared.multi_pv),
            None => searched.take(valued).collect(),
        }
    }

    /// The moves that the limits and the tables allow, ordered by their bonus, and then as the move picker orders them.
    fn root_moves(&mut self) -> Vec<RootMove> {
        let SharedState { root, limits, tt, table_root, .. } = self.shared;
        let entry = &mut self.stack[0];
        let tt_move = tt.probe(entry.keys.full, 0).map_or(PackedMove::NONE, |tt_entry| tt_entry.best_move);
        entry.start_moves(root, tt_move);
        let is_root_settled = table_root.as_ref().is_some_and(TableRoot::is_settled) || endings::is_dead(root);
        let mut moves = Vec::new();
        while let Some(picked) = entry.picker.next(root, self.history) {
            let legal = picked.legal;
            let is_allowed = limits.moves.is_empty() || limits.moves.contains(&legal);
            if is_allowed && table_root.as_ref().is_none_or(|table_root| table_root.keeps_result(legal)) {
                let bonus =
                    limits.root_bonuses.iter().find(|(other, _)| *other == legal).map_or(0, |&(_, bonus)| bonus);
                let is_settled = is_root_settled || endings::is_dead(&root.play_unchecked(legal));
                moves.push(RootMove { picked, bonus, is_settled, value: 0, depth: 0, pv: vec![legal], nodes: 0 });
            }
        }
        moves.sort_by_key(|root_move| -root_move.bonus);
        moves
    }

    /// Brings the best of `moves` to the front. It searches an aspiration window around the last iteration's value,
    /// which is quicker than a full window, and widens it until the result falls inside.
    fn aspiration_search(&mut self, moves: &mut [RootMove]) {
        let expected = moves[0].value;
        let mut delta = if self.root_depth < 4 { 2 * INFINITE } else { ASPIRATION_DELTA + expected.pow(2) / 20_000 };
        let mut alpha = (expected - delta).max(-INFINITE);
        let mut beta = (expected + delta).min(INFINITE);
        let mut depth = self.root_depth;
        loop {
            let value = self.search_root(moves, Node { ply: 0, depth, alpha, beta, cut_node: false });
            if self.is_stopped || (alpha < value && value < beta) {
                return;
            }
            if value <= alpha {
                // Fail low.
                beta = (alpha + beta) / 2 + 1;
                alpha = (value - delta).max(-INFINITE);
                depth = self.root_depth;
            } else {
                // Fail high. The re-search is shallower, by up to three plies.
                beta = (value + delta).min(INFINITE);
                depth = (depth - 1).max(self.root_depth - 3).max(1);
            }
            delta += delta / 2;
        }
    }

    /// The root's move loop. A move that raises alpha goes to the front of `moves`.
    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> Value {
        let root = &self.shared.root;
        let mut best_value = -INFINITE;
        for index in 0..moves.len() {
            let root_move = &mut moves[index];
            let nodes_before = self.nodes;
            // The tree below knows nothing of the bonus, so take it off the window, and add it to the result.
            let alpha = add_bonus(node.alpha, -root_move.bonus);
            let beta = add_bonus(node.beta, -root_move.bonus).max(alpha + 1);
            let value = if root_move.is_settled {
                self.with_move(root, &root_move.picked, 0, |_, _| DRAW)
            } else {
                let move_count = index as i32 + 1;
                self.search_move(root, Node { alpha, beta, ..node }, &NodeInfo::ROOT, &root_move.picked, move_count)
            };
            let value = add_bonus(value, root_move.bonus);
            root_move.nodes += self.nodes - nodes_before;
            if self.is_stopped {
                break;
            }
            best_value = best_value.max(value);
            if value > node.alpha {
                self.update_pv(0, root_move.picked.legal);
                root_move.pv.clone_from(&self.stack[0].pv);
                root_move.value = value;
                root_move.depth = self.root_depth;
                node.alpha = value;
                moves[..=index].rotate_right(1);
                if value >= node.beta {
                    break;
                }
            }
        }
        best_value
    }

    fn report(&mut self, moves: &[RootMove], valued: usize, report: Reporter) {
        let nodes = self.flush_nodes();
        let elapsed = self.shared.start_time.elapsed();
        let hashfull = self.shared.tt.hashfull();
        for (index, ValuedLine { line, value }) in self.best_lines(moves, valued).into_iter().enumerate() {
            let depth = if self.shared.table_root.is_some() { self.root_depth } else { moves[index].depth };
            if depth == 0 {
                continue;
            }
            report(&SearchInfo {
                depth,
                sel_depth: self.sel_depth.max(line.len()),
                rank: index + 1,
                score: Score::from_value(value),
                line,
                nodes,
                elapsed,
                hashfull,
            });
        }
    }

    /// Whether to stop after this iteration: the mate that was asked for is found, or the soft time limit has passed.
    fn should_stop_deepening(&self, moves: &[RootMove], stability: u32, last_value: Value) -> bool {
        let (shared, best) = (self.shared, &moves[0]);
        if let Some(wanted) = shared.limits.mate
            && let Score::Mate(found @ 1..) = Score::from_value(self.best_lines(moves, 1)[0].value)
            && found <= wanted
        {
            return true;
        }
        let Some(soft) = shared.time_budget.soft.filter(|_| !self.is_pondering()) else { return false };
        if moves.len() == 1 && self.root_depth >= 4 {
            return true;
        }
        // Spend less time if the best move took most of the nodes or has long been best, and more if its value falls.
        let node_factor = 2.1 - 1.5 * best.nodes as f64 / self.nodes.max(1) as f64;
        let stability_factor = 1.35 - 0.07 * f64::from(stability.min(7));
        let falling_eval_factor = (1.0 + f64::from(last_value - best.value) / 100.0).clamp(0.9, 1.4);
        shared.start_time.elapsed() > soft.mul_f64(node_factor * stability_factor * falling_eval_factor)
    }
}
