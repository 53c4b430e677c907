//! Playing out the captures at a leaf, so that only quiet positions are evaluated.

use touchmove_rules::Position;

use super::{Searcher, see::gains_at_least};
use crate::{
    endings,
    platform::cpu::Cpu,
    search::transposition::{Bound, Entry, Packed},
    types::value::{DRAW, INFINITE, MAX_PLY, SLOWEST_MATE, Value, mated_at},
};

/// A capture that wins no material will hardly make up this much.
const FUTILITY_MARGIN: Value = 150;

impl<C: Cpu> Searcher<'_, C> {
    #[inline(always)]
    pub(super) fn quiesce(&mut self, position: &Position, ply: usize, alpha: Value, beta: Value) -> Value {
        self.cpu.run(
            #[inline(always)]
            || self.search_captures(position, ply, alpha, beta),
        )
    }

    #[inline(always)]
    fn search_captures(&mut self, position: &Position, ply: usize, mut alpha: Value, beta: Value) -> Value {
        self.deepest_ply = self.deepest_ply.max(ply);
        if self.is_stopped || self.is_draw(position, ply) {
            return DRAW;
        }
        if ply >= MAX_PLY || endings::is_solved(position) {
            return self.evaluate(position, ply);
        }
        let (key, is_check) = (self.frames[ply].keys.whole, position.is_check());
        // Before the look-up, whose bucket is still on its way from memory.
        let evaluation = (!is_check).then(|| self.evaluate(position, ply));
        if let Some(evaluation) = evaluation.filter(|&evaluation| evaluation >= beta) {
            return evaluation;
        }
        let known = self.job.table.get(key, ply);
        if let Some(known) = known.filter(|known| beta - alpha == 1 && known.settles(alpha, beta)) {
            return known.value;
        }

        // Out of check, a side need not capture.
        let mut best = evaluation.map_or(-INFINITE, |evaluation| refined(evaluation, known));
        if best >= beta {
            return best;
        }
        alpha = alpha.max(best);
        let (frame, hint) = (&mut self.frames[ply], known.map_or(Packed::NONE, |known| known.best));
        if is_check {
            frame.picker.start(position, hint, Packed::NONE, frame.context);
        } else {
            frame.picker.start_captures(position, hint);
        }
        if frame.picker.is_empty() {
            return if is_check { mated_at(ply) } else { best };
        }

        let mut best_move = Packed::NONE;
        while let Some(candidate) = self.frames[ply].picker.next(position, self.history) {
            let is_hopeless = evaluation.is_some_and(|evaluation| evaluation + FUTILITY_MARGIN <= alpha);
            if (is_hopeless && !gains_at_least(position, candidate.legal, 1))
                || (!is_check && self.overlooks(position, &candidate, ply))
            {
                continue;
            }
            let value = self.after(
                position,
                &candidate,
                ply,
                #[inline(always)]
                |this, next| -this.quiesce(next, ply + 1, -beta, -alpha),
            );
            if self.is_stopped {
                return DRAW;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, candidate.packed);
                if value >= beta {
                    break;
                }
            }
            // One way out shows that it is not mate.
            if best > -SLOWEST_MATE && !(is_check && endings::needs_every_move(position)) {
                let picker = &mut self.frames[ply].picker;
                (picker.skips_quiets, picker.skips_bad_captures) = (true, true);
            }
        }
        let bound = if best >= beta { Bound::AtLeast } else { Bound::AtMost };
        let was_principal = known.is_some_and(|known| known.was_principal);
        self.job.table.put(key, ply, Entry { best: best_move, value: best, depth: 0, bound, was_principal });
        best
    }
}

/// The evaluation, or what a search has found if that is known to be nearer the truth.
#[inline]
pub(super) fn refined(evaluation: Value, known: Option<Entry>) -> Value {
    let is_nearer = |known: &Entry| known.value.abs() < SLOWEST_MATE && known.settles(evaluation, evaluation);
    known.filter(is_nearer).map_or(evaluation, |known| known.value)
}
