//! One node of the principal variation search (PVS), as numbered steps. `search_node` is the outline, and
//! `pruning` and `history_updates` have some of the steps.

use std::{ops::ControlFlow, sync::LazyLock};

use touchmove_rules::Position;

use super::{
    move_picker::PickedMove,
    parameters,
    searcher::Searcher,
    transposition::{Bound, TtEntry},
};
use crate::{
    endings,
    platform::cpu::Cpu,
    types::{
        packed_move::PackedMove,
        value::{DRAW, INFINITE, MAX_PLY, Value, is_mate, mated_at},
    },
};

/// Late move reductions are computed in 1024ths of a ply.
pub const REDUCTION_SCALE: i32 = 1024;

/// Natural logarithms in 32nds, so that a product of two is in 1024ths.
static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (32.0 * (number.max(1) as f64).ln()).round() as i32));

/// The arguments of the search of one node.
#[derive(Clone, Copy)]
pub struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: Value,
    pub beta: Value,
    /// Whether the node is expected to fail high.
    pub cut_node: bool,
}

impl Node {
    /// Whether this is a PV node, which needs an exact value. Every other node has a null window.
    pub fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The child that tests, with a null window, whether a move beats this node's alpha.
    pub fn null_window_child(&self, depth: i32, cut_node: bool) -> Node {
        Node { ply: self.ply + 1, depth, alpha: -self.alpha - 1, beta: -self.alpha, cut_node }
    }

    fn full_window_child(&self, depth: i32) -> Node {
        Node { ply: self.ply + 1, depth, alpha: -self.beta, beta: -self.alpha, cut_node: false }
    }
}

/// What is known about a node before its moves are searched.
#[derive(Clone, Copy)]
pub struct NodeInfo {
    pub tt_entry: Option<TtEntry>,
    tt_move_captures: bool,
    /// `None` in check.
    pub static_eval: Option<Value>,
    /// Whether the static evaluation has risen since this side's last move.
    pub improving: bool,
    /// Whether this is a PV node, or was one in an earlier search.
    pub tt_pv: bool,
    /// Set for a lone king and in a fortress, where any quiet move may be the only one that holds.
    pub forbids_pruning: bool,
}

impl NodeInfo {
    pub const ROOT: NodeInfo = NodeInfo {
        tt_entry: None,
        tt_move_captures: false,
        static_eval: None,
        improving: true,
        tt_pv: true,
        forbids_pruning: false,
    };

    #[inline(always)]
    pub fn tt_move(&self) -> PackedMove {
        self.tt_entry.map_or(PackedMove::NONE, |entry| entry.best_move)
    }
}

// The steps are inlined into the closure in `search`, so that all of them are compiled for the processor.
impl<C: Cpu> Searcher<'_, C> {
    #[inline(always)]
    pub fn search(&mut self, position: &Position, node: Node) -> Value {
        if node.depth <= 0 || node.ply >= MAX_PLY {
            return self.qsearch(position, node.ply, node.alpha, node.beta);
        }
        self.cpu.run(
            #[inline(always)]
            || {
                // The endgame tables settle a draw, and bound a win or a loss. The search may still find the mate.
                let (lowest, highest) = match self.shared.tablebases.value_after_zeroing(position) {
                    None => (-INFINITE, INFINITE),
                    Some(known) if known > DRAW && known < node.beta => (known, INFINITE),
                    Some(known) if known < DRAW && known > node.alpha => (-INFINITE, known),
                    Some(known) => return known,
                };
                self.search_node(position, node).max(lowest).min(highest)
            },
        )
    }

    #[inline(always)]
    fn search_node(&mut self, position: &Position, mut node: Node) -> Value {
        let (ply, is_pv) = (node.ply, node.is_pv());

        // Step 1. Check for a stopped search and for a draw.
        if self.is_stopped || self.is_draw(position, ply) {
            return DRAW;
        }

        // Step 2. Mate distance pruning: no mate from here can be shorter than one that is already known.
        if mated_at(ply) >= node.beta || -mated_at(ply + 1) <= node.alpha {
            return mated_at(ply).max(node.alpha).min(node.beta);
        }

        // Step 3. Static evaluation. It comes first, since the TT entry is still on its way from memory.
        let is_singular_search = self.stack[ply].excluded != PackedMove::NONE;
        let static_eval = if is_singular_search {
            self.stack[ply].static_eval
        } else if position.is_check() {
            None
        } else {
            Some(self.evaluate(position, ply))
        };

        // Step 4. Transposition table (TT) probe and cutoff. Near the fifty-move rule a stored value may be wrong.
        let tt_entry = self.shared.tt.probe(self.stack[ply].keys.full, ply).filter(|_| !is_singular_search);
        if let Some(entry) = tt_entry
            && !is_pv
            && entry.depth >= node.depth + i32::from(entry.value >= node.beta && !node.cut_node)
            && entry.allows_cutoff(node.alpha, node.beta)
            && position.halfmove_clock() < 90
        {
            return entry.value;
        }

        let info = self.node_info(position, &node, static_eval, tt_entry);
        if !is_singular_search {
            node.depth += self.review_last_move(position, &node, static_eval);
        }

        // Steps 5 to 7. Reverse futility pruning, razoring, null move pruning and ProbCut.
        if !is_pv && !is_singular_search && !info.forbids_pruning {
            if let Some(value) = self.prune_by_evaluation(position, &node, &info) {
                return value;
            }
            if let Some(value) = self.probcut(position, &node, &info) {
                return value;
            }
        }

        // Step 8. Internal iterative reduction: a node with no TT move is probably less important than its depth says.
        if node.depth >= 4 && (is_pv || node.cut_node) && !is_singular_search && info.tt_move() == PackedMove::NONE {
            node.depth -= 1;
        }

        // Step 9. Singular extensions and multi-cut.
        let extension = match self.singular_extension(position, &node, &info) {
            ControlFlow::Break(value) => return value,
            ControlFlow::Continue(extension) => extension,
        };

        // Steps 10 to 17. The move loop.
        let (best_value, best_move) = self.search_moves(position, node, &info, extension);

        // Step 18. TT store and correction history.
        if !is_singular_search && !self.is_stopped {
            if best_move.is_none() {
                self.reward_last_move(position, &node);
            }
            self.store_result(position, &node, &info, best_value, best_move);
        }
        best_value
    }

    /// Records the static evaluation on the stack, clears the children's killer, and returns what the later steps need.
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
        self.stack[ply + 2].cutoffs = 0;
        // If this side was in check at its last move, compare with the move before.
        let earlier_eval = [2, 4].into_iter().find_map(|back| self.stack[ply.checked_sub(back)?].static_eval);
        let best_square =
            tt_entry.map(|entry| entry.best_move).filter(|&best| best != PackedMove::NONE).map(PackedMove::to_bit);
        NodeInfo {
            tt_move_captures: best_square.is_some_and(|square| square & position.color_bits(!position.turn()) != 0),
            tt_entry,
            static_eval,
            improving: static_eval.is_some() && static_eval > earlier_eval,
            tt_pv: node.is_pv() || tt_entry.is_some_and(|entry| entry.tt_pv),
            forbids_pruning: endings::forbids_pruning(position),
        }
    }

    /// Step 9. Searches the node without the TT move, at half depth, to see whether that move is the only good one.
    ///
    /// Continues with the plies by which to extend the TT move, or breaks with the node's value.
    #[inline(always)]
    fn singular_extension(&mut self, position: &Position, node: &Node, info: &NodeInfo) -> ControlFlow<Value, i32> {
        let Node { ply, depth, beta, .. } = *node;
        let is_trusted = |entry: &TtEntry| {
            entry.best_move != PackedMove::NONE
                && entry.bound != Bound::Upper
                && entry.depth + 3 >= depth
                && !is_mate(entry.value)
        };
        let is_deep_enough = depth >= 5 + i32::from(node.is_pv()) && (ply as i32) < 2 * self.root_depth;
        let Some(entry) = info.tt_entry.filter(|entry| is_deep_enough && is_trusted(entry)) else {
            return ControlFlow::Continue(0);
        };

        let singular_beta = entry.value - depth;
        let singular_node = Node { depth: (depth - 1) / 2, alpha: singular_beta - 1, beta: singular_beta, ..*node };
        self.stack[ply].excluded = entry.best_move;
        let value = self.search(position, singular_node);
        self.stack[ply].excluded = PackedMove::NONE;

        if value < singular_beta - 12 && !node.is_pv() && self.stack[ply].double_extensions < 6 {
            // Double or triple extension: every other move is far worse.
            self.stack[ply].double_extensions += 1;
            ControlFlow::Continue(2 + i32::from(value < singular_beta - 90 && !info.tt_move_captures))
        } else if value < singular_beta {
            // Singular extension: every other move is worse.
            ControlFlow::Continue(1)
        } else if value >= beta && !is_mate(value) && !node.is_pv() {
            // Multi-cut: the node fails high even without the TT move.
            ControlFlow::Break(value)
        } else if entry.value >= beta || node.cut_node {
            // Negative extension: another move will probably fail high too.
            ControlFlow::Continue(-2)
        } else {
            ControlFlow::Continue(0)
        }
    }

    /// Step 10. The move loop. Returns the best value, and the best move if one raised alpha.
    #[inline(always)]
    fn search_moves(
        &mut self,
        position: &Position,
        mut node: Node,
        info: &NodeInfo,
        tt_move_extension: i32,
    ) -> (Value, Option<PickedMove>) {
        let (ply, is_pv, tt_move) = (node.ply, node.is_pv(), info.tt_move());
        let entry = &mut self.stack[ply];
        self.history.prefetch_replies(position.turn(), entry.context);
        entry.start_moves(position, tt_move);
        if entry.picker.is_empty() {
            let in_check = info.static_eval.is_none();
            return (if in_check { mated_at(ply) } else { DRAW }, None);
        }

        let mut best_value = -INFINITE;
        let mut best_move = None;
        let mut move_count = 0;
        while !self.is_stopped
            && let Some(picked) = self.stack[ply].picker.next(position, self.history)
        {
            if picked.packed == self.stack[ply].excluded {
                continue;
            }
            move_count += 1;

            // Steps 11 to 14. Pruning at shallow depth, once some move avoids a certain loss.
            if best_value > -endings::KNOWN_WIN && self.prune_move(position, &node, info, &picked, move_count) {
                continue;
            }

            // Steps 15 and 16. Late move reductions and PVS.
            let depth = node.depth + if picked.packed == tt_move { tt_move_extension } else { 0 };
            let value = self.search_move(position, Node { depth, ..node }, info, &picked, move_count);
            if self.is_stopped {
                return (DRAW, None);
            }

            // Step 17. Check for a new best move, and for a beta cutoff.
            best_value = best_value.max(value);
            if value <= node.alpha {
                self.stack[ply].picker.searched.push(picked);
                continue;
            }
            best_move = Some(picked);
            if is_pv {
                self.update_pv(ply, picked.legal);
            }
            if value >= node.beta {
                self.stack[ply].cutoffs += 1;
                self.update_histories(position, &node, &picked);
                if value.abs().max(node.beta.abs()) < endings::KNOWN_WIN {
                    // The shallower the search, the less sure is its lead over beta.
                    best_value = (value * node.depth + node.beta) / (node.depth + 1);
                }
                break;
            }
            node.alpha = value;
            // The other moves are now less likely to matter.
            node.depth -= i32::from((3..14).contains(&node.depth) && value.abs() < endings::KNOWN_WIN);
        }
        // In a singular search, the excluded move may have been the only one.
        (if move_count == 0 { node.alpha } else { best_value }, best_move)
    }

    /// Makes a move and returns its value. `move_count` is 1 for the node's first move.
    #[inline(always)]
    pub fn search_move(
        &mut self,
        position: &Position,
        node: Node,
        info: &NodeInfo,
        picked: &PickedMove,
        move_count: i32,
    ) -> Value {
        let Node { ply, alpha, cut_node, .. } = node;
        let history = picked.history(position, self.history, self.stack[ply].context);
        self.with_move(
            position,
            picked,
            ply,
            #[inline(always)]
            |this, next| {
                let mut new_depth = node.depth - 1;
                // The first move of a PV node keeps this value, and so goes straight to the full window.
                let mut value = INFINITE;

                // Step 15. Late move reductions (LMR): search a later move less deeply, and again at full depth only if
                // it beats alpha.
                if move_count > 1 + i32::from(node.is_pv()) && new_depth >= 1 {
                    let is_known_to_fail = info.tt_pv && info.tt_entry.is_some_and(|entry| entry.value <= alpha);
                    let is_capture = picked.victim.is_some();
                    let reduction = base_reduction(node.depth, move_count) - REDUCTION_SCALE
                        + parameters::reduction_off_pv() * i32::from(!info.tt_pv)
                        + parameters::reduction_cut_node() * i32::from(cut_node)
                        + parameters::reduction_not_improving() * i32::from(!info.improving)
                        + parameters::reduction_tt_capture() * i32::from(info.tt_move_captures && !is_capture)
                        + parameters::reduction_many_cutoffs() * i32::from(this.stack[ply + 1].cutoffs > 2)
                        + parameters::reduction_known_to_fail() * i32::from(is_known_to_fail)
                        - parameters::reduction_check() * i32::from(next.is_check())
                        - parameters::reduction_capture() * i32::from(is_capture)
                        - parameters::reduction_history_weight() * history / 1024;
                    let reduced_depth = (new_depth - reduction / REDUCTION_SCALE).clamp(1, new_depth);
                    this.stack[ply].reduction = new_depth - reduced_depth;
                    value = -this.search(next, node.null_window_child(reduced_depth, true));
                    this.stack[ply].reduction = 0;
                    if value > alpha && reduced_depth < new_depth {
                        // A move that is far better than expected is searched deeper still.
                        new_depth +=
                            i32::from(ply > 0 && value > alpha + parameters::deeper_search_margin() + 2 * new_depth);
                        value = -this.search(next, node.null_window_child(new_depth, !cut_node));
                    }
                } else if move_count > 1 || !node.is_pv() {
                    value = -this.search(next, node.null_window_child(new_depth, !cut_node));
                }

                // Step 16. PVS: only the first move, and a move that beat alpha in a null window, get the full window.
                if node.is_pv() && value > alpha {
                    this.stack[ply + 1].pv.clear();
                    value = -this.search(next, node.full_window_child(new_depth));
                }
                value
            },
        )
    }

    /// Step 18. Stores the result in the TT, and updates the correction history.
    #[inline(always)]
    fn store_result(
        &mut self,
        position: &Position,
        node: &Node,
        info: &NodeInfo,
        value: Value,
        best: Option<PickedMove>,
    ) {
        let bound = if value >= node.beta {
            Bound::Lower
        } else if best.is_some() {
            Bound::Exact
        } else {
            Bound::Upper
        };
        let best_move = best.map_or(PackedMove::NONE, |best| best.packed);
        let entry = TtEntry { best_move, value, depth: node.depth, bound, tt_pv: info.tt_pv };
        let keys = &self.stack[node.ply].keys;
        self.shared.tt.store(keys.full, node.ply, entry);

        // The static evaluation is not expected to foresee a capture, and a bound shows its error only from one side.
        if let Some(static_eval) = info.static_eval
            && best.is_none_or(|best| best.victim.is_none())
            && entry.improves_on(static_eval)
        {
            self.history.update_correction(
                position.turn(),
                keys,
                self.stack[node.ply].context,
                value - static_eval,
                node.depth,
            );
        }
    }
}

/// The late move reduction before any adjustment, in 1024ths of a ply.
#[inline]
pub fn base_reduction(depth: i32, move_count: i32) -> i32 {
    let logarithm = |number: i32| LOGARITHMS[number.clamp(0, 63) as usize];
    parameters::reduction_base() + logarithm(depth) * logarithm(move_count) * parameters::reduction_weight() / 1024
}
