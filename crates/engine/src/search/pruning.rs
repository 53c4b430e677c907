//! The steps of a node that decide what need not be searched: the whole node, or one of its moves.

use touchmove_rules::{Position, Role};

use super::{
    alpha_beta::{Node, NodeInfo, REDUCTION_SCALE, base_reduction},
    history::NO_MOVE,
    move_picker::PickedMove,
    parameters,
    quiescence::refine_eval,
    searcher::Searcher,
    see::see_ge,
    transposition::{Bound, TtEntry},
};
use crate::{
    endings::KNOWN_WIN,
    platform::cpu::Cpu,
    types::value::{Value, is_mate},
};

impl<C: Cpu> Searcher<'_, C> {
    /// Returns the node's value if it can be estimated without searching the moves. It never is in check.
    #[inline(always)]
    pub fn prune_by_evaluation(&mut self, position: &Position, node: &Node, info: &NodeInfo) -> Option<Value> {
        let Node { ply, depth, alpha, beta, cut_node } = *node;
        if is_mate(beta) {
            return None;
        }
        let eval = refine_eval(info.static_eval?, info.tt_entry);

        // Step 5. Reverse futility pruning: the evaluation is too far above beta to fall back in the remaining depth.
        let margin = parameters::reverse_futility_base() + parameters::reverse_futility_per_ply() * depth
            - parameters::reverse_futility_improving() * i32::from(info.improving);
        if depth <= 10 && !info.tt_pv && eval - margin.max(0) >= beta {
            return Some((eval + beta) / 2);
        }

        // Step 6. Razoring: the evaluation is so far below alpha that only a capture could help.
        if depth <= 4 && eval + parameters::razoring_base() + parameters::razoring_per_ply() * depth < alpha {
            let value = self.qsearch(position, ply, alpha, beta);
            if value <= alpha {
                return Some(value);
            }
        }

        // Step 7. Null move pruning: the node fails high even if this side passes. It is skipped after another null
        // move, and with only pawns, where zugzwang is common.
        let non_pawn_pieces =
            position.color_bits(position.turn()) & !(position.role_bits(Role::Pawn) | position.role_bits(Role::King));
        if depth < 3
            || !cut_node
            || eval < beta
            || info.static_eval? < beta + parameters::null_move_margin() - 14 * depth
            || non_pawn_pieces == 0
            || self.stack[ply].context.previous(1) == NO_MOVE
        {
            return None;
        }
        let next = position.pass().filter(|_| !self.is_stopped)?;
        let keys = self.stack[ply].keys.with_state(&next);
        self.shared.tt.prefetch(keys.full);
        self.push_ply(ply, keys, NO_MOVE, 0);
        let reduction = (parameters::null_move_reduction() + depth * REDUCTION_SCALE / 3) / REDUCTION_SCALE
            + ((eval - beta) / parameters::null_move_lead_per_ply().max(1)).min(3);
        let value = -self.search(&next, node.null_window_child(depth - reduction, !cut_node));
        // A mate that is found after a null move is not proven.
        (value >= beta).then_some(if is_mate(value) { beta } else { value })
    }

    /// Step 7, continued. ProbCut: a capture that is well above beta in a shallow search would probably be above it in a
    /// full one.
    #[inline(always)]
    pub fn probcut(&mut self, position: &Position, node: &Node, info: &NodeInfo) -> Option<Value> {
        let Node { ply, depth, beta, cut_node, .. } = *node;
        let raised_beta = beta + parameters::probcut_margin() - 50 * i32::from(info.improving);
        let is_ruled_out = info.tt_entry.is_some_and(|entry| entry.value < raised_beta);
        if depth < 5 || is_mate(beta) || is_mate(raised_beta) || is_ruled_out {
            return None;
        }
        let min_gain = raised_beta - info.static_eval?;
        let raised = Node { alpha: raised_beta - 1, beta: raised_beta, ..*node };
        self.stack[ply].picker.start_captures(position, info.tt_move());
        while let Some(picked) = self.stack[ply].picker.next(position, self.history) {
            if !see_ge(position, picked.legal, min_gain) {
                continue;
            }
            let value = self.with_move(position, &picked, ply, |this, next| {
                let value = -this.qsearch(next, ply + 1, -raised_beta, 1 - raised_beta);
                if value < raised_beta {
                    value
                } else {
                    -this.search(next, raised.null_window_child(depth - 4, !cut_node))
                }
            });
            if value >= raised_beta && !self.is_stopped {
                let entry = TtEntry {
                    best_move: picked.packed,
                    value,
                    depth: depth - 3,
                    bound: Bound::Lower,
                    tt_pv: info.tt_pv,
                };
                self.shared.tt.store(self.stack[ply].keys.full, ply, entry);
                return Some(if is_mate(value) { value } else { value - (raised_beta - beta) });
            }
        }
        None
    }

    /// Whether to skip a move without searching it.
    #[inline(always)]
    pub fn prune_move(
        &mut self,
        position: &Position,
        node: &Node,
        info: &NodeInfo,
        picked: &PickedMove,
        move_count: i32,
    ) -> bool {
        let depth = node.depth;

        // Step 11. Nothing is pruned where any quiet move may be the only one that holds, or may be a quicker mate.
        if info.forbids_pruning || node.alpha >= KNOWN_WIN {
            return false;
        }

        // Step 12. SEE pruning of captures and promotions.
        if picked.victim.is_some() {
            return depth <= 8 && !see_ge(position, picked.legal, -parameters::capture_see_per_ply() * depth);
        }

        // Step 13. Late move pruning, futility pruning and history pruning. Each also skips the remaining quiet moves,
        // which are ordered lower still.
        let history = picked.history(position, self.history, self.stack[node.ply].context);
        let reduction = base_reduction(depth, move_count) - history * parameters::futility_history_weight() / 1024;
        let lmr_depth = (depth - reduction / REDUCTION_SCALE).max(0);
        let moves_to_search = parameters::late_move_base() + parameters::late_move_per_square_ply() * depth * depth;
        let is_late = move_count > moves_to_search / if info.improving { 1024 } else { 2048 };
        let margin = parameters::futility_base() + parameters::futility_per_ply() * lmr_depth;
        let is_futile = lmr_depth <= 9 && info.static_eval.is_some_and(|eval| eval + margin <= node.alpha);
        let has_bad_history = depth <= 4 && history < -parameters::history_pruning_per_ply() * depth;
        if is_late || is_futile || has_bad_history {
            self.stack[node.ply].picker.skip_quiets = true;
            return true;
        }

        // Step 14. SEE pruning of quiet moves.
        let max_loss = parameters::quiet_see_base() + parameters::quiet_see_per_square_ply() * lmr_depth * lmr_depth;
        !see_ge(position, picked.legal, -max_loss.max(0))
    }
}
