//! Quiescence search: plays out the captures at a leaf, so that only quiet positions are evaluated.

use touchmove_rules::Position;

use super::{
    parameters,
    searcher::Searcher,
    see::see_ge,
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

impl<C: Cpu> Searcher<'_, C> {
    #[inline(always)]
    pub fn qsearch(&mut self, position: &Position, ply: usize, alpha: Value, beta: Value) -> Value {
        self.cpu.run(
            #[inline(always)]
            || self.qsearch_node(position, ply, alpha, beta),
        )
    }

    #[inline(always)]
    fn qsearch_node(&mut self, position: &Position, ply: usize, mut alpha: Value, beta: Value) -> Value {
        self.sel_depth = self.sel_depth.max(ply);

        // Step 1. Check for a stopped search, a draw, the ply limit and the endgame tables.
        if self.is_stopped || self.is_draw(position, ply) {
            return DRAW;
        }
        if ply >= MAX_PLY {
            return self.evaluate(position, ply);
        }
        if let Some(known) = self.shared.tablebases.value_after_zeroing(position) {
            return if position.is_checkmate() { mated_at(ply) } else { known };
        }

        // Step 2. Stand pat: a side that is not in check need not capture. Evaluate while the TT entry is prefetched.
        let (key, in_check) = (self.stack[ply].keys.full, position.is_check());
        let static_eval = (!in_check).then(|| self.evaluate(position, ply));
        if let Some(eval) = static_eval
            && eval >= beta
        {
            // The value is drawn towards beta, since one that was not searched is less sure.
            return if is_mate(beta) { eval } else { (eval + beta) / 2 };
        }

        // Step 3. TT probe, with a cutoff at non-PV nodes.
        let tt_entry = self.shared.tt.probe(key, ply);
        if let Some(entry) = tt_entry
            && beta - alpha == 1
            && entry.allows_cutoff(alpha, beta)
        {
            return entry.value;
        }

        // Step 4. Stand pat again, with the evaluation refined by the TT.
        let mut best_value = static_eval.map_or(-INFINITE, |eval| refine_eval(eval, tt_entry));
        if best_value >= beta {
            return best_value;
        }
        alpha = alpha.max(best_value);

        // Step 5. The move loop, over all evasions in check, and otherwise over good captures and promotions.
        let tt_move = tt_entry.map_or(PackedMove::NONE, |entry| entry.best_move);
        let entry = &mut self.stack[ply];
        if in_check {
            entry.start_moves(position, tt_move);
        } else {
            entry.picker.start_captures(position, tt_move);
        }
        if entry.picker.is_empty() {
            return if in_check { mated_at(ply) } else { best_value };
        }
        let mut best_move = PackedMove::NONE;
        while let Some(picked) = self.stack[ply].picker.next(position, self.history) {
            // Step 6. Futility pruning: the capture gains nothing, or too little even if the piece is free.
            if let Some(hoped) =
                static_eval.map(|eval| eval + parameters::quiescence_futility()).filter(|&hoped| hoped <= alpha)
                && (picked.is_futile_capture(alpha - hoped) || !see_ge(position, picked.legal, 1))
            {
                best_value = best_value.max(hoped);
                continue;
            }

            // Step 7. Search the move.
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
            best_value = best_value.max(value);
            if value > alpha {
                alpha = value;
                best_move = picked.packed;
                if value >= beta {
                    break;
                }
            }

            // Step 8. Evasion pruning: once one move avoids a certain loss, search only good captures.
            if best_value > -endings::KNOWN_WIN && !(in_check && endings::forbids_pruning(position)) {
                let picker = &mut self.stack[ply].picker;
                picker.skip_quiets = true;
                picker.skip_bad_captures = true;
            }
        }

        // Step 9. TT store.
        if best_value > beta && best_value < endings::KNOWN_WIN && beta > -endings::KNOWN_WIN {
            best_value = (best_value + beta) / 2;
        }
        let bound = if best_value >= beta { Bound::Lower } else { Bound::Upper };
        let tt_pv = tt_entry.is_some_and(|entry| entry.tt_pv);
        self.shared.tt.store(key, ply, TtEntry { best_move, value: best_value, depth: 0, bound, tt_pv });
        best_value
    }
}

/// The TT value if it is a better estimate than the static evaluation, or else the static evaluation.
#[inline]
pub fn refine_eval(static_eval: Value, tt_entry: Option<TtEntry>) -> Value {
    match tt_entry {
        Some(entry) if !is_mate(entry.value) && entry.improves_on(static_eval) => entry.value,
        _ => static_eval,
    }
}
