//! One node of the principal variation search.

use std::{ops::ControlFlow, sync::LazyLock};

use touchmove_rules::{Position, Role};

use super::{
    Searcher,
    history::{History, NO_ARRIVAL},
    move_picker::Candidate,
    quiescence::refined,
    see::gains_at_least,
};
use crate::{
    endings,
    platform::cpu::Cpu,
    search::transposition::{Bound, Entry, Packed},
    types::value::{DRAW, INFINITE, MAX_PLY, SLOWEST_MATE, Value, is_mate, mated_at},
};

/// Reductions are worked out in fractions of a ply.
const PLY: i32 = 1024;

/// The natural logarithm in 32nds, so that a product of two is in 1024ths.
static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (32.0 * (number.max(1) as f64).ln()).round() as i32));

/// What the parent asks of a node.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub ply: usize,
    pub depth: i32,
    pub alpha: Value,
    pub beta: Value,
    /// Whether some move here is expected to refute the last.
    pub expects_cut: bool,
}

impl Task {
    /// Only a principal variation needs an exact value. Any other node is asked a yes-or-no question.
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether the next position is better than `bound` for the side that moves now.
    fn question(&self, depth: i32, bound: Value, expects_cut: bool) -> Task {
        Task { ply: self.ply + 1, depth, alpha: -bound - 1, beta: -bound, expects_cut }
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    known: Option<Entry>,
    /// `None` in check.
    evaluation: Option<Value>,
    /// Whether the evaluation has risen since this side's last move.
    is_improving: bool,
    was_principal: bool,
    /// In a solved ending or a fortress, nothing may be pruned.
    needs_every_move: bool,
}

impl Outlook {
    pub const ROOT: Outlook =
        Outlook { known: None, evaluation: None, is_improving: true, was_principal: true, needs_every_move: false };
}

// The steps are inlined into one function, so that all of them are compiled for the processor.
impl<C: Cpu> Searcher<'_, C> {
    #[inline(always)]
    fn search(&mut self, position: &Position, task: Task) -> Value {
        if task.depth <= 0 || task.ply >= MAX_PLY {
            return self.quiesce(position, task.ply, task.alpha, task.beta);
        }
        self.cpu.run(
            #[inline(always)]
            || self.take_steps(position, task),
        )
    }

    #[inline(always)]
    fn take_steps(&mut self, position: &Position, mut task: Task) -> Value {
        let (ply, is_principal) = (task.ply, task.is_principal());
        if self.is_stopped {
            return DRAW;
        }
        // Step 1: draws, and mates that cannot be quicker than one already found.
        if self.is_draw(position, ply) {
            return DRAW;
        }
        if mated_at(ply) >= task.beta || -mated_at(ply + 1) <= task.alpha {
            return mated_at(ply).max(task.alpha).min(task.beta);
        }

        // Step 2: the table may have the answer. Near the fifty-move rule, it may be out of date.
        // The evaluation fills the wait for its memory.
        let evaluation = if position.is_check() { None } else { Some(self.evaluate(position, ply)) };
        let is_whole = self.frames[ply].excluded == Packed::NONE;
        let known = self.job.table.get(self.frames[ply].keys.whole, ply).filter(|_| is_whole);
        let answers = |known: &Entry| known.depth >= task.depth && known.settles(task.alpha, task.beta);
        if let Some(known) = known.filter(|known| !is_principal && answers(known) && position.halfmove_clock() < 90) {
            return known.value;
        }

        // Step 3: the evaluation may make a search pointless.
        let outlook = self.survey(position, &task, evaluation, known);
        if !is_principal
            && is_whole
            && !outlook.needs_every_move
            && let Some(value) = self.prune_node(position, &task, &outlook)
        {
            return value;
        }

        // Step 4: a node that was never worth a best move is probably less important than its depth says.
        if task.depth >= 4
            && (is_principal || task.expects_cut)
            && is_whole
            && known.is_none_or(|known| known.best == Packed::NONE)
        {
            task.depth -= 1;
        }

        // Step 5: a move that is far better than all others is searched deeper.
        let extension = match self.test_singularity(position, &task, known) {
            ControlFlow::Break(value) => return value,
            ControlFlow::Continue(extension) => extension,
        };

        // Step 6: the moves.
        let (best, best_move) = self.search_moves(position, task, &outlook, extension);

        // Step 7: remember what was found.
        if is_whole && !self.is_stopped {
            self.remember(position, &task, &outlook, best, best_move);
        }
        best
    }

    #[inline(always)]
    fn survey(&mut self, position: &Position, task: &Task, evaluation: Option<Value>, known: Option<Entry>) -> Outlook {
        let ply = task.ply;
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = Packed::NONE;
        let earlier = [2, 4].into_iter().find_map(|back| self.frames[ply.checked_sub(back)?].evaluation);
        let was_principal = task.is_principal() || known.is_some_and(|known| known.was_principal);
        Outlook {
            known,
            evaluation,
            is_improving: evaluation.is_some() && evaluation > earlier,
            was_principal,
            needs_every_move: endings::needs_every_move(position),
        }
    }

    #[inline(always)]
    fn prune_node(&mut self, position: &Position, task: &Task, outlook: &Outlook) -> Option<Value> {
        let Task { ply, depth, alpha, beta, expects_cut } = *task;
        let evaluation = refined(outlook.evaluation.filter(|_| !is_mate(beta))?, outlook.known);

        // Reverse futility: too far ahead to be caught in the plies that are left.
        if depth <= 8 && evaluation - 75 * (depth - i32::from(outlook.is_improving)) - 10 >= beta {
            return Some((evaluation + beta) / 2);
        }
        // Razoring: so far behind that only a capture could help.
        if depth <= 4 && evaluation + 150 + 200 * depth < alpha {
            let value = self.quiesce(position, ply, alpha, beta);
            if value <= alpha {
                return Some(value);
            }
        }
        // The null move: still ahead after passing. With only pawns, passing may be the best move there is.
        let officers =
            position.color_bits(position.turn()) & !(position.role_bits(Role::Pawn) | position.role_bits(Role::King));
        if depth < 3 || evaluation < beta || officers == 0 || self.frames[ply].context[0] == NO_ARRIVAL {
            return None;
        }
        let next = position.pass().filter(|_| !self.is_stopped)?;
        let keys = self.frames[ply].keys.completed(&next);
        self.job.table.prefetch(keys.whole);
        self.enter(ply, keys, NO_ARRIVAL, 0);
        let reduction = 4 + depth / 3 + ((evaluation - beta) / 200).min(3);
        let value = -self.search(&next, task.question(depth - reduction, alpha, !expects_cut));
        (value >= beta).then_some(if is_mate(value) { beta } else { value })
    }

    /// Continues with the plies to add to the table's move, or breaks if even without it the node is refuted.
    #[inline(always)]
    fn test_singularity(&mut self, position: &Position, task: &Task, known: Option<Entry>) -> ControlFlow<Value, i32> {
        let Task { ply, depth, beta, .. } = *task;
        let is_trusted = |known: &Entry| {
            known.best != Packed::NONE
                && known.bound != Bound::AtMost
                && known.depth + 3 >= depth
                && !is_mate(known.value)
        };
        let is_worth_asking = depth >= 6 && (ply as i32) < 2 * self.root_depth;
        let Some(known) = known.filter(|known| is_worth_asking && is_trusted(known)) else {
            return ControlFlow::Continue(0);
        };
        let bar = known.value - 3 * depth / 2;
        self.frames[ply].excluded = known.best;
        let others = self.search(position, Task { depth: (depth - 1) / 2, alpha: bar - 1, beta: bar, ..*task });
        self.frames[ply].excluded = Packed::NONE;
        if others < bar - 18 && !task.is_principal() && self.frames[ply].double_extensions < 6 {
            self.frames[ply].double_extensions += 1;
            ControlFlow::Continue(2)
        } else if others < bar {
            ControlFlow::Continue(1)
        } else if bar >= beta && !task.is_principal() {
            ControlFlow::Break(bar)
        } else {
            ControlFlow::Continue(if known.value >= beta || task.expects_cut { -2 } else { 0 })
        }
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        position: &Position,
        mut task: Task,
        outlook: &Outlook,
        extension: i32,
    ) -> (Value, Option<Candidate>) {
        let (ply, is_principal) = (task.ply, task.is_principal());
        let (frame, hint) = (&mut self.frames[ply], outlook.known.map_or(Packed::NONE, |known| known.best));
        frame.picker.start(position, hint, frame.killer, frame.context);
        if frame.picker.is_empty() {
            return (if outlook.evaluation.is_none() { mated_at(ply) } else { DRAW }, None);
        }
        let (mut best, mut best_move, mut tried) = (-INFINITE, None, 0);
        while !self.is_stopped
            && let Some(candidate) = self.frames[ply].picker.next(position, self.history)
        {
            if candidate.packed == self.frames[ply].excluded {
                continue;
            }
            tried += 1;
            // Until some move is known not to be mated, none may be passed over.
            if best > -SLOWEST_MATE && self.prune_move(position, &task, outlook, &candidate, tried) {
                continue;
            }
            let depth = task.depth + if candidate.packed == hint { extension } else { 0 };
            let value = self.search_move(position, Task { depth, ..task }, outlook, &candidate, tried);
            if self.is_stopped {
                return (DRAW, None);
            }
            best = best.max(value);
            if value <= task.alpha {
                self.frames[ply].picker.failed.push(candidate);
                continue;
            }
            best_move = Some(candidate);
            if is_principal {
                self.extend_line(ply, candidate.legal);
            }
            if value >= task.beta {
                self.learn_from_cut(position, &task, &candidate);
                break;
            }
            task.alpha = value;
        }
        // The only move may have been the one left out.
        (if tried == 0 { task.alpha } else { best }, best_move)
    }

    #[inline(always)]
    fn prune_move(
        &mut self,
        position: &Position,
        task: &Task,
        outlook: &Outlook,
        candidate: &Candidate,
        tried: i32,
    ) -> bool {
        let depth = task.depth;
        if self.overlooks(position, candidate, task.ply) {
            return true;
        }
        if outlook.needs_every_move {
            return false;
        }
        if candidate.victim.is_some() {
            return depth <= 8 && !gains_at_least(position, candidate.legal, -120 * depth);
        }
        let history = candidate.history(position, self.history, self.frames[task.ply].context);
        let reduced = (depth - late_move_reduction(depth, tried) / PLY + history / 8000).max(0);
        let is_late = tried > (3 + depth * depth) / (2 - i32::from(outlook.is_improving));
        let is_futile =
            reduced <= 7 && outlook.evaluation.is_some_and(|value| value + 110 + 110 * reduced <= task.alpha);
        let has_bad_record = depth <= 4 && history < -3000 * depth;
        if is_late || is_futile || has_bad_record {
            // The quiet moves that are left promise even less.
            self.frames[task.ply].picker.skips_quiets = true;
            return true;
        }
        !gains_at_least(position, candidate.legal, -30 * reduced * reduced - 20)
    }

    /// Only the first move gets the full window. The others must show, at first in a shallower search, that they beat it.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        position: &Position,
        task: Task,
        outlook: &Outlook,
        candidate: &Candidate,
        tried: i32,
    ) -> Value {
        let Task { ply, alpha, beta, expects_cut, .. } = task;
        let history = candidate.history(position, self.history, self.frames[ply].context);
        self.after(
            position,
            candidate,
            ply,
            #[inline(always)]
            |this, next| {
                let (depth, mut value) = (task.depth - 1, INFINITE);
                if tried > 1 + i32::from(task.is_principal()) && depth >= 1 {
                    let mut reduction = late_move_reduction(task.depth, tried);
                    reduction += PLY
                        * (i32::from(!outlook.was_principal)
                            + i32::from(expects_cut)
                            + i32::from(!outlook.is_improving)
                            - 1);
                    reduction -= PLY * (i32::from(next.is_check()) + i32::from(candidate.victim.is_some()));
                    reduction -= history / 9;
                    let reduced = (depth - reduction / PLY).clamp(1, depth);
                    value = -this.search(next, task.question(reduced, alpha, true));
                    if value > alpha && reduced < depth {
                        value = -this.search(next, task.question(depth, alpha, !expects_cut));
                    }
                } else if tried > 1 || !task.is_principal() {
                    value = -this.search(next, task.question(depth, alpha, !expects_cut));
                }
                if task.is_principal() && value > alpha {
                    this.frames[ply + 1].line.clear();
                    value = -this
                        .search(next, Task { ply: ply + 1, depth, alpha: -beta, beta: -alpha, expects_cut: false });
                }
                value
            },
        )
    }

    /// The move that refuted the last is rewarded, and those tried before it are marked down.
    fn learn_from_cut(&mut self, position: &Position, task: &Task, best: &Candidate) {
        let (frame, bonus) = (&mut self.frames[task.ply], History::bonus(task.depth));
        if best.victim.is_none() {
            frame.killer = best.packed;
        }
        for (candidate, bonus) in frame.picker.failed.iter().map(|failed| (failed, -bonus)).chain([(best, bonus)]) {
            match candidate.victim {
                Some(victim) => self.history.teach_capture(candidate.arrival(), victim, bonus),
                None if best.victim.is_some() => {}
                None => self.history.teach_quiet(
                    position.turn(),
                    candidate.packed,
                    candidate.arrival(),
                    frame.context,
                    bonus,
                ),
            }
        }
    }

    #[inline(always)]
    fn remember(&mut self, position: &Position, task: &Task, outlook: &Outlook, value: Value, best: Option<Candidate>) {
        let bound = match best {
            _ if value >= task.beta => Bound::AtLeast,
            Some(_) => Bound::Exactly,
            None => Bound::AtMost,
        };
        let packed = best.map_or(Packed::NONE, |best| best.packed);
        let entry = Entry { best: packed, value, depth: task.depth, bound, was_principal: outlook.was_principal };
        let keys = &self.frames[task.ply].keys;
        self.job.table.put(keys.whole, task.ply, entry);

        let is_quiet = best.is_none_or(|best| best.victim.is_none());
        if let Some(evaluation) =
            outlook.evaluation.filter(|&evaluation| is_quiet && entry.settles(evaluation, evaluation))
        {
            self.history.teach_correction(position.turn(), keys, value - evaluation, task.depth);
        }
    }
}

#[inline]
fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    let logarithm = |number: i32| LOGARITHMS[number.clamp(0, 63) as usize];
    850 + logarithm(depth) * logarithm(tried) * 43 / 100
}
