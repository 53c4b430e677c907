//! Playing out the captures at a leaf, so that only quiet positions are evaluated.

use touchmove_rules::Position;

use super::{Searcher, see::see_ge};
use crate::{
    endings,
    platform::cpu::Cpu,
    search::transposition::{Bound, PackedMove, TtEntry},
    types::value::{DRAW, INFINITE, MAX_PLY, MIN_MATE_VALUE, Value, mated_at},
};

/// A capture that wins no material will hardly make up this much.
const FUTILITY_MARGIN: Value = 150;

impl<C: Cpu> Searcher<'_, C> {
    #[inline(always)]
    pub(super) fn qsearch(&mut self, position: &Position, ply: usize, alpha: Value, beta: Value) -> Value {
        self.cpu.run(
            #[inline(always)]
            || self.qsearch_node(position, ply, alpha, beta),
        )
    }

    #[inline(always)]
    fn qsearch_node(&mut self, position: &Position, ply: usize, mut alpha: Value, beta: Value) -> Value {
        self.sel_depth = self.sel_depth.max(ply);
        if self.is_stopped || self.is_draw(position, ply) {
            return DRAW;
        }
        if ply >= MAX_PLY || endings::is_solved(position) {
            return self.evaluate(position, ply);
        }
        let (key, is_check) = (self.stack[ply].keys.full, position.is_check());
        // Before the look-up, whose bucket is still on its way from memory.
        let static_eval = (!is_check).then(|| self.evaluate(position, ply));
        if let Some(static_eval) = static_eval.filter(|&static_eval| static_eval >= beta) {
            return static_eval;
        }
        let tt_entry = self.shared.tt.probe(key, ply);
        if let Some(tt_entry) = tt_entry.filter(|tt_entry| beta - alpha == 1 && tt_entry.allows_cutoff(alpha, beta)) {
            return tt_entry.value;
        }

        // Out of check, a side need not capture.
        let mut best = static_eval.map_or(-INFINITE, |static_eval| refine_eval(static_eval, tt_entry));
        if best >= beta {
            return best;
        }
        alpha = alpha.max(best);
        let (entry, tt_move) = (&mut self.stack[ply], tt_entry.map_or(PackedMove::NONE, |tt_entry| tt_entry.best_move));
        if is_check {
            entry.picker.start(position, tt_move, PackedMove::NONE, entry.previous_moves);
        } else {
            entry.picker.start_captures(position, tt_move);
        }
        if entry.picker.is_empty() {
            return if is_check { mated_at(ply) } else { best };
        }

        let mut best_move = PackedMove::NONE;
        while let Some(picked) = self.stack[ply].picker.next(position, self.history) {
            let is_futile = static_eval.is_some_and(|static_eval| static_eval + FUTILITY_MARGIN <= alpha);
            if (is_futile && !see_ge(position, picked.legal, 1))
                || (!is_check && self.overlooks(position, &picked, ply))
            {
                continue;
            }
            let value = self.with_move(
                position,
                &picked,
                ply,
                #[inline(always)]
                |this, next| -this.qsearch(next, ply + 1, -beta, -alpha),
            );
            if self.is_stopped {
                return DRAW;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, picked.packed);
                if value >= beta {
                    break;
                }
            }
            // One way out shows that it is not mate.
            if best > -MIN_MATE_VALUE && !(is_check && endings::forbids_pruning(position)) {
                let picker = &mut self.stack[ply].picker;
                (picker.skip_quiets, picker.skip_bad_captures) = (true, true);
            }
        }
        let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
        let tt_pv = tt_entry.is_some_and(|tt_entry| tt_entry.tt_pv);
        self.shared.tt.store(key, ply, TtEntry { best_move, value: best, depth: 0, bound, tt_pv });
        best
    }
}

/// The evaluation, or what a search has found if that is known to be nearer the truth.
#[inline]
pub(super) fn refine_eval(static_eval: Value, tt_entry: Option<TtEntry>) -> Value {
    let is_better_estimate =
        |tt_entry: &TtEntry| tt_entry.value.abs() < MIN_MATE_VALUE && tt_entry.allows_cutoff(static_eval, static_eval);
    tt_entry.filter(is_better_estimate).map_or(static_eval, |tt_entry| tt_entry.value)
}
