//! Iterative deepening, and deciding when a move has had enough thought.

use std::time::Duration;

use touchmove_rules::Move;

use super::{
    Searcher,
    alpha_beta::{Outlook, Task},
    move_picker::Candidate,
};
use crate::{
    endings,
    platform::cpu::Cpu,
    types::value::{DRAW, INFINITE, MAX_PLY, SLOWEST_MATE, Score, Value, is_mate},
};

/// The first window around the last iteration's value.
const ASPIRATION: Value = 16;

/// One of the best lines, as an iteration has left it.
pub struct Progress<'a> {
    pub depth: i32,
    pub deepest_ply: usize,
    /// From 1, for the best.
    pub rank: usize,
    pub score: Score,
    pub line: &'a [Move],
    pub nodes: u64,
    pub elapsed: Duration,
    pub table_permille: usize,
}

pub type Report<'a> = &'a mut dyn FnMut(&Progress);

struct RootMove {
    candidate: Candidate,
    liking: Value,
    /// It leads to a dead position, so there is nothing to search.
    is_dead: bool,
    /// With the liking, from the last search in which it was the best of those left.
    value: Value,
    depth: i32,
    line: Vec<Move>,
    nodes: u64,
}

impl RootMove {
    fn true_value(&self) -> Value {
        shifted(self.value, -self.liking)
    }
}

/// No liking makes a mate better or worse.
fn shifted(value: Value, by: Value) -> Value {
    if is_mate(value) { value } else { (value + by).clamp(1 - SLOWEST_MATE, SLOWEST_MATE - 1) }
}

impl<C: Cpu> Searcher<'_, C> {
    /// Returns the best line, which is empty only if there is no legal move, and its value.
    pub(super) fn deepen(mut self, mut report: Option<Report>) -> (Vec<Move>, Value) {
        let (job, mut moves) = (self.job, self.root_moves());
        let (lines, mut steady_iterations) = (job.lines.min(moves.len()), 0);
        self.frames[0].evaluation = (!job.root.is_check()).then(|| self.evaluate(&job.root, 0));
        for depth in (1..=job.limits.depth.unwrap_or(i32::MAX).clamp(1, MAX_PLY as i32 - 1)).take_while(|_| lines > 0) {
            let (last_best, last_value) = (moves[0].candidate.packed, moves[0].value);
            (self.root_depth, self.deepest_ply) = (depth, 0);
            for rank in 0..lines {
                self.aspire(&mut moves[rank..]);
                if self.is_stopped {
                    break;
                }
                moves[..=rank].sort_by_key(|found| -found.value);
            }
            if let Some(report) = &mut report {
                self.report(&moves[..lines], report);
            }
            steady_iterations = if moves[0].candidate.packed == last_best { steady_iterations + 1 } else { 0 };
            if self.is_stopped || (self.is_first && self.has_thought_enough(&moves, steady_iterations, last_value)) {
                break;
            }
        }
        self.share_nodes();
        moves.first().map_or((Vec::new(), DRAW), |best| (best.line.clone(), best.true_value()))
    }

    fn root_moves(&mut self) -> Vec<RootMove> {
        let (job, frame) = (self.job, &mut self.frames[0]);
        let hint = job.table.get(frame.keys.whole, 0).map(|known| known.best).unwrap_or_default();
        frame.picker.start(&job.root, hint, frame.killer, frame.context);
        let candidates = std::iter::from_fn(|| frame.picker.next(&job.root, self.history));
        let allowed = candidates.filter(|next| job.limits.moves.is_empty() || job.limits.moves.contains(&next.legal));
        let is_root_dead = endings::is_dead(&job.root);
        let mut moves: Vec<RootMove> = allowed
            .map(|candidate| {
                let liking =
                    job.limits.likings.iter().find(|liked| liked.0 == candidate.legal).map_or(0, |liked| liked.1);
                let is_dead = is_root_dead || endings::is_dead(&job.root.play_unchecked(candidate.legal));
                RootMove { candidate, liking, is_dead, value: 0, depth: 0, line: vec![candidate.legal], nodes: 0 }
            })
            .collect();
        moves.sort_by_key(|root_move| -root_move.liking);
        moves
    }

    /// Brings the best of these moves to the front. A narrow window is quicker, and is widened if it misses.
    fn aspire(&mut self, moves: &mut [RootMove]) {
        let expected = moves[0].value;
        let mut margin = if self.root_depth < 4 { 2 * INFINITE } else { ASPIRATION + expected.pow(2) / 20_000 };
        let (mut alpha, mut beta) = ((expected - margin).max(-INFINITE), (expected + margin).min(INFINITE));
        let mut depth = self.root_depth;
        loop {
            let value = self.search_root(moves, Task { ply: 0, depth, alpha, beta, expects_cut: false });
            if self.is_stopped || (alpha < value && value < beta) {
                return;
            } else if value <= alpha {
                (alpha, beta, depth) = ((value - margin).max(-INFINITE), (alpha + beta) / 2 + 1, self.root_depth);
            } else {
                (beta, depth) = ((value + margin).min(INFINITE), (depth - 1).max(self.root_depth - 3).max(1));
            }
            margin += margin / 2;
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut task: Task) -> Value {
        let (root, mut best) = (&self.job.root, -INFINITE);
        for index in 0..moves.len() {
            let (tried, nodes) = (&mut moves[index], self.nodes);
            let alpha = shifted(task.alpha, -tried.liking);
            let own_task = Task { alpha, beta: shifted(task.beta, -tried.liking).max(alpha + 1), ..task };
            let value = if tried.is_dead {
                self.after(root, &tried.candidate, 0, |_, _| DRAW)
            } else {
                self.search_move(root, own_task, &Outlook::ROOT, &tried.candidate, index as i32 + 1)
            };
            let value = shifted(value, tried.liking);
            tried.nodes += self.nodes - nodes;
            if self.is_stopped {
                break;
            }
            best = best.max(value);
            if value > task.alpha {
                self.extend_line(0, tried.candidate.legal);
                tried.line.clone_from(&self.frames[0].line);
                (tried.value, tried.depth, task.alpha) = (value, self.root_depth, value);
                moves[..=index].rotate_right(1);
                if value >= task.beta {
                    break;
                }
            }
        }
        best
    }

    fn report(&mut self, best: &[RootMove], report: Report) {
        let (nodes, elapsed, table_permille) =
            (self.share_nodes(), self.job.began.elapsed(), self.job.table.permille_full());
        for (rank, found) in (1..).zip(best).filter(|(_, found)| found.depth > 0) {
            let (depth, score, line) = (found.depth, Score::of(found.true_value()), &found.line[..]);
            report(&Progress {
                depth,
                deepest_ply: self.deepest_ply.max(line.len()),
                rank,
                score,
                line,
                nodes,
                elapsed,
                table_permille,
            });
        }
    }

    /// A move gets less time if it has long been best and the others fell quickly, and more if its value is falling.
    fn has_thought_enough(&self, moves: &[RootMove], steady_iterations: u32, last_value: Value) -> bool {
        let (job, best) = (self.job, &moves[0]);
        if let (Score::Mate(found @ 1..), Some(wanted)) = (Score::of(best.value), job.limits.mate)
            && found <= wanted
        {
            return true;
        }
        let Some(usual) = job.allowance.usual.filter(|_| !self.is_pondering()) else { return false };
        let doubt = 2.1 - 1.5 * best.nodes as f64 / self.nodes.max(1) as f64;
        let unrest = 1.35 - 0.07 * f64::from(steady_iterations.min(7));
        let worry = (1.0 + f64::from(last_value - best.value) / 100.0).clamp(0.9, 1.4);
        (moves.len() == 1 && self.root_depth >= 4) || job.began.elapsed() > usual.mul_f64(doubt * unrest * worry)
    }
}
