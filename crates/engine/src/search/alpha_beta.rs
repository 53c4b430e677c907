//! One node of the principal variation search.

use std::{ops::ControlFlow, sync::LazyLock};

use touchmove_rules::{Position, Role};

use super::{
    Searcher,
    history::{History, NO_MOVE},
    move_picker::PickedMove,
    quiescence::refine_eval,
    see::see_ge,
};
use crate::{
    endings,
    platform::cpu::Cpu,
    search::transposition::{Bound, PackedMove, TtEntry},
    types::value::{DRAW, INFINITE, MAX_PLY, MIN_MATE_VALUE, Value, is_mate, mated_at},
};

/// Reductions are worked out in fractions of a ply.
const REDUCTION_SCALE: i32 = 1024;

/// The natural logarithm in 32nds, so that a product of two is in 1024ths.
static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (32.0 * (number.max(1) as f64).ln()).round() as i32));

/// What the parent asks of a node.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: Value,
    pub beta: Value,
    /// Whether some move here is expected to refute the last.
    pub cut_node: bool,
}

impl Node {
    /// Only a principal variation needs an exact value. Any other node is asked a yes-or-no question.
    fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether the next position is better than `bound` for the side that moves now.
    fn null_window_child(&self, depth: i32, bound: Value, cut_node: bool) -> Node {
        Node { ply: self.ply + 1, depth, alpha: -bound - 1, beta: -bound, cut_node }
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct NodeInfo {
    tt_entry: Option<TtEntry>,
    /// `None` in check.
    static_eval: Option<Value>,
    /// Whether the evaluation has risen since this side's last move.
    improving: bool,
    tt_pv: bool,
    /// In a solved ending or a fortress, nothing may be pruned.
    forbids_pruning: bool,
}

impl NodeInfo {
    pub const ROOT: NodeInfo =
        NodeInfo { tt_entry: None, static_eval: None, improving: true, tt_pv: true, forbids_pruning: false };
}

// The steps are inlined into one function, so that all of them are compiled for the processor.
impl<C: Cpu> Searcher<'_, C> {
    #[inline(always)]
    fn search(&mut self, position: &Position, node: Node) -> Value {
        if node.depth <= 0 || node.ply >= MAX_PLY {
            return self.qsearch(position, node.ply, node.alpha, node.beta);
        }
        self.cpu.run(
            #[inline(always)]
            || self.search_node(position, node),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, position: &Position, mut node: Node) -> Value {
        let (ply, is_pv) = (node.ply, node.is_pv());
        if self.is_stopped {
            return DRAW;
        }
        // Step 1: draws, and mates that cannot be quicker than one already found.
        if self.is_draw(position, ply) {
            return DRAW;
        }
        if mated_at(ply) >= node.beta || -mated_at(ply + 1) <= node.alpha {
            return mated_at(ply).max(node.alpha).min(node.beta);
        }

        // Step 2: the table may have the answer. Near the fifty-move rule, it may be out of date.
        // The evaluation fills the wait for its memory.
        let static_eval = if position.is_check() { None } else { Some(self.evaluate(position, ply)) };
        let has_no_excluded_move = self.stack[ply].excluded == PackedMove::NONE;
        let tt_entry = self.shared.tt.probe(self.stack[ply].keys.full, ply).filter(|_| has_no_excluded_move);
        let is_cutoff =
            |tt_entry: &TtEntry| tt_entry.depth >= node.depth && tt_entry.allows_cutoff(node.alpha, node.beta);
        if let Some(tt_entry) =
            tt_entry.filter(|tt_entry| !is_pv && is_cutoff(tt_entry) && position.halfmove_clock() < 90)
        {
            return tt_entry.value;
        }

        // Step 3: the evaluation may make a search pointless.
        let info = self.node_info(position, &node, static_eval, tt_entry);
        if !is_pv
            && has_no_excluded_move
            && !info.forbids_pruning
            && let Some(value) = self.prune_node(position, &node, &info)
        {
            return value;
        }

        // Step 4: a node that was never worth a best move is probably less important than its depth says.
        if node.depth >= 4
            && (is_pv || node.cut_node)
            && has_no_excluded_move
            && tt_entry.is_none_or(|tt_entry| tt_entry.best_move == PackedMove::NONE)
        {
            node.depth -= 1;
        }

        // Step 5: a move that is far better than all others is searched deeper.
        let extension = match self.singular_extension(position, &node, tt_entry) {
            ControlFlow::Break(value) => return value,
            ControlFlow::Continue(extension) => extension,
        };

        // Step 6: the moves.
        let (best, best_move) = self.search_moves(position, node, &info, extension);

        // Step 7: remember what was found.
        if has_no_excluded_move && !self.is_stopped {
            self.store_result(position, &node, &info, best, best_move);
        }
        best
    }

    #[inline(always)]
    fn node_info(
        &mut self,
        position: &Position,
        node: &Node,
        static_eval: Option<Value>,
        tt_entry: Option<TtEntry>,
    ) -> NodeInfo {
        let ply = node.ply;
        self.stack[ply].static_eval = static_eval;
        self.stack[ply + 1].killer = PackedMove::NONE;
        let earlier = [2, 4].into_iter().find_map(|back| self.stack[ply.checked_sub(back)?].static_eval);
        let tt_pv = node.is_pv() || tt_entry.is_some_and(|tt_entry| tt_entry.tt_pv);
        NodeInfo {
            tt_entry,
            static_eval,
            improving: static_eval.is_some() && static_eval > earlier,
            tt_pv,
            forbids_pruning: endings::forbids_pruning(position),
        }
    }

    #[inline(always)]
    fn prune_node(&mut self, position: &Position, node: &Node, info: &NodeInfo) -> Option<Value> {
        let Node { ply, depth, alpha, beta, cut_node } = *node;
        let static_eval = refine_eval(info.static_eval.filter(|_| !is_mate(beta))?, info.tt_entry);

        // Reverse futility: too far ahead to be caught in the plies that are left.
        if depth <= 8 && static_eval - 75 * (depth - i32::from(info.improving)) - 10 >= beta {
            return Some((static_eval + beta) / 2);
        }
        // Razoring: so far behind that only a capture could help.
        if depth <= 4 && static_eval + 150 + 200 * depth < alpha {
            let value = self.qsearch(position, ply, alpha, beta);
            if value <= alpha {
                return Some(value);
            }
        }
        // The null move: still ahead after passing. With only pawns, passing may be the best move there is.
        let non_pawn_pieces =
            position.color_bits(position.turn()) & !(position.role_bits(Role::Pawn) | position.role_bits(Role::King));
        if depth < 3 || static_eval < beta || non_pawn_pieces == 0 || self.stack[ply].previous_moves[0] == NO_MOVE {
            return None;
        }
        let next = position.pass().filter(|_| !self.is_stopped)?;
        let keys = self.stack[ply].keys.with_state(&next);
        self.shared.tt.prefetch(keys.full);
        self.push_ply(ply, keys, NO_MOVE, 0);
        let reduction = 4 + depth / 3 + ((static_eval - beta) / 200).min(3);
        let value = -self.search(&next, node.null_window_child(depth - reduction, alpha, !cut_node));
        (value >= beta).then_some(if is_mate(value) { beta } else { value })
    }

    /// Continues with the plies to add to the table's move, or breaks if even without it the node is refuted.
    #[inline(always)]
    fn singular_extension(
        &mut self,
        position: &Position,
        node: &Node,
        tt_entry: Option<TtEntry>,
    ) -> ControlFlow<Value, i32> {
        let Node { ply, depth, beta, .. } = *node;
        let is_trusted = |tt_entry: &TtEntry| {
            tt_entry.best_move != PackedMove::NONE
                && tt_entry.bound != Bound::Upper
                && tt_entry.depth + 3 >= depth
                && !is_mate(tt_entry.value)
        };
        let is_deep_enough = depth >= 6 && (ply as i32) < 2 * self.root_depth;
        let Some(tt_entry) = tt_entry.filter(|tt_entry| is_deep_enough && is_trusted(tt_entry)) else {
            return ControlFlow::Continue(0);
        };
        let singular_beta = tt_entry.value - 3 * depth / 2;
        self.stack[ply].excluded = tt_entry.best_move;
        let singular_value = self
            .search(position, Node { depth: (depth - 1) / 2, alpha: singular_beta - 1, beta: singular_beta, ..*node });
        self.stack[ply].excluded = PackedMove::NONE;
        if singular_value < singular_beta - 18 && !node.is_pv() && self.stack[ply].double_extensions < 6 {
            self.stack[ply].double_extensions += 1;
            ControlFlow::Continue(2)
        } else if singular_value < singular_beta {
            ControlFlow::Continue(1)
        } else if singular_beta >= beta && !node.is_pv() {
            ControlFlow::Break(singular_beta)
        } else {
            ControlFlow::Continue(if tt_entry.value >= beta || node.cut_node { -2 } else { 0 })
        }
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        position: &Position,
        mut node: Node,
        info: &NodeInfo,
        extension: i32,
    ) -> (Value, Option<PickedMove>) {
        let (ply, is_pv) = (node.ply, node.is_pv());
        let (entry, tt_move) =
            (&mut self.stack[ply], info.tt_entry.map_or(PackedMove::NONE, |tt_entry| tt_entry.best_move));
        entry.picker.start(position, tt_move, entry.killer, entry.previous_moves);
        if entry.picker.is_empty() {
            return (if info.static_eval.is_none() { mated_at(ply) } else { DRAW }, None);
        }
        let (mut best, mut best_move, mut move_count) = (-INFINITE, None, 0);
        while !self.is_stopped
            && let Some(picked) = self.stack[ply].picker.next(position, self.history)
        {
            if picked.packed == self.stack[ply].excluded {
                continue;
            }
            move_count += 1;
            // Until some move is known not to be mated, none may be passed over.
            if best > -MIN_MATE_VALUE && self.prune_move(position, &node, info, &picked, move_count) {
                continue;
            }
            let depth = node.depth + if picked.packed == tt_move { extension } else { 0 };
            let value = self.search_move(position, Node { depth, ..node }, info, &picked, move_count);
            if self.is_stopped {
                return (DRAW, None);
            }
            best = best.max(value);
            if value <= node.alpha {
                self.stack[ply].picker.searched.push(picked);
                continue;
            }
            best_move = Some(picked);
            if is_pv {
                self.update_pv(ply, picked.legal);
            }
            if value >= node.beta {
                self.update_histories(position, &node, &picked);
                break;
            }
            node.alpha = value;
        }
        // The only move may have been the one left out.
        (if move_count == 0 { node.alpha } else { best }, best_move)
    }

    #[inline(always)]
    fn prune_move(
        &mut self,
        position: &Position,
        node: &Node,
        info: &NodeInfo,
        picked: &PickedMove,
        move_count: i32,
    ) -> bool {
        let depth = node.depth;
        if self.overlooks(position, picked, node.ply) {
            return true;
        }
        if info.forbids_pruning {
            return false;
        }
        if picked.victim.is_some() {
            return depth <= 8 && !see_ge(position, picked.legal, -120 * depth);
        }
        let history = picked.history(position, self.history, self.stack[node.ply].previous_moves);
        let reduced = (depth - late_move_reduction(depth, move_count) / REDUCTION_SCALE + history / 8000).max(0);
        let is_late = move_count > (3 + depth * depth) / (2 - i32::from(info.improving));
        let is_futile = reduced <= 7 && info.static_eval.is_some_and(|value| value + 110 + 110 * reduced <= node.alpha);
        let has_bad_history = depth <= 4 && history < -3000 * depth;
        if is_late || is_futile || has_bad_history {
            // The quiet moves that are left promise even less.
            self.stack[node.ply].picker.skip_quiets = true;
            return true;
        }
        !see_ge(position, picked.legal, -30 * reduced * reduced - 20)
    }

    /// Only the first move gets the full window. The others must show, at first in a shallower search, that they beat it.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        position: &Position,
        node: Node,
        info: &NodeInfo,
        picked: &PickedMove,
        move_count: i32,
    ) -> Value {
        let Node { ply, alpha, beta, cut_node, .. } = node;
        let history = picked.history(position, self.history, self.stack[ply].previous_moves);
        self.with_move(
            position,
            picked,
            ply,
            #[inline(always)]
            |this, next| {
                let (depth, mut value) = (node.depth - 1, INFINITE);
                if move_count > 1 + i32::from(node.is_pv()) && depth >= 1 {
                    let mut reduction = late_move_reduction(node.depth, move_count);
                    reduction += REDUCTION_SCALE
                        * (i32::from(!info.tt_pv) + i32::from(cut_node) + i32::from(!info.improving) - 1);
                    reduction -= REDUCTION_SCALE * (i32::from(next.is_check()) + i32::from(picked.victim.is_some()));
                    reduction -= history / 9;
                    let reduced = (depth - reduction / REDUCTION_SCALE).clamp(1, depth);
                    value = -this.search(next, node.null_window_child(reduced, alpha, true));
                    if value > alpha && reduced < depth {
                        value = -this.search(next, node.null_window_child(depth, alpha, !cut_node));
                    }
                } else if move_count > 1 || !node.is_pv() {
                    value = -this.search(next, node.null_window_child(depth, alpha, !cut_node));
                }
                if node.is_pv() && value > alpha {
                    this.stack[ply + 1].pv.clear();
                    value =
                        -this.search(next, Node { ply: ply + 1, depth, alpha: -beta, beta: -alpha, cut_node: false });
                }
                value
            },
        )
    }

    /// The move that refuted the last is rewarded, and those tried before it are marked down.
    fn update_histories(&mut self, position: &Position, node: &Node, best: &PickedMove) {
        let (entry, bonus) = (&mut self.stack[node.ply], History::bonus(node.depth));
        if best.victim.is_none() {
            entry.killer = best.packed;
        }
        for (picked, bonus) in entry.picker.searched.iter().map(|searched| (searched, -bonus)).chain([(best, bonus)]) {
            match picked.victim {
                Some(victim) => self.history.update_capture(picked.piece_to(), victim, bonus),
                None if best.victim.is_some() => {}
                None => self.history.update_quiet(
                    position.turn(),
                    picked.packed,
                    picked.piece_to(),
                    entry.previous_moves,
                    bonus,
                ),
            }
        }
    }

    #[inline(always)]
    fn store_result(
        &mut self,
        position: &Position,
        node: &Node,
        info: &NodeInfo,
        value: Value,
        best: Option<PickedMove>,
    ) {
        let bound = match best {
            _ if value >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        let packed = best.map_or(PackedMove::NONE, |best| best.packed);
        let entry = TtEntry { best_move: packed, value, depth: node.depth, bound, tt_pv: info.tt_pv };
        let keys = &self.stack[node.ply].keys;
        self.shared.tt.store(keys.full, node.ply, entry);

        let is_quiet = best.is_none_or(|best| best.victim.is_none());
        if let Some(static_eval) =
            info.static_eval.filter(|&static_eval| is_quiet && entry.allows_cutoff(static_eval, static_eval))
        {
            self.history.update_correction(position.turn(), keys, value - static_eval, node.depth);
        }
    }
}

#[inline]
fn late_move_reduction(depth: i32, move_count: i32) -> i32 {
    let logarithm = |number: i32| LOGARITHMS[number.clamp(0, 63) as usize];
    850 + logarithm(depth) * logarithm(move_count) * 43 / 100
}
