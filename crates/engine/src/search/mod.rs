//! The search: iterative deepening at the root, a principal variation search below it, and quiescence at its leaves.

mod alpha_beta;
mod blind_spots;
pub mod engine;
mod history;
pub mod limits;
mod move_picker;
mod move_scores;
mod quiescence;
mod root;
mod see;
mod transposition;

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Instant,
};

pub use blind_spots::Sight;
use history::{Arrival, Context, History, NO_ARRIVAL};
use move_picker::{Candidate, Picker};
pub use root::Progress;
use root::Report;
use touchmove_rules::{Move, Position};

use crate::{
    endings,
    network::Evaluator,
    platform::cpu::{AnyCpu, Cpu},
    search::{
        limits::{Allowance, Limits, Steering},
        transposition::{Packed, Table},
    },
    types::{
        keys::Keys,
        value::{MAX_PLY, SLOWEST_MATE, Value},
    },
};

/// How often a thread looks at the time and the steering.
const NODES_BETWEEN_LOOKS: u64 = 512;

/// What the threads of one search share.
pub struct Job<'a> {
    pub root: Position,
    /// The hashes of the game's earlier positions, the first first.
    pub earlier: &'a [u64],
    pub limits: &'a Limits,
    pub allowance: Allowance,
    pub lines: usize,
    pub cpu: AnyCpu,
    pub steering: &'a dyn Steering,
    pub table: &'a Table,
    pub began: Instant,
    pub nodes: AtomicU64,
    /// Set by the first thread, which alone decides when the others end.
    pub is_over: AtomicBool,
}

impl Job<'_> {
    /// One thread's part, which ends in the best line and its value. The thread that reports is the first.
    pub fn work(&self, memory: &mut Memory, report: Option<Report>) -> (Vec<Move>, Value) {
        let is_first = report.is_some();
        match self.cpu {
            AnyCpu::Portable(cpu) => Searcher::new(cpu, self, memory, is_first).deepen(report),
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx2(cpu) => Searcher::new(cpu, self, memory, is_first).deepen(report),
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx512(cpu) => Searcher::new(cpu, self, memory, is_first).deepen(report),
        }
    }
}

/// What one thread keeps from search to search.
pub struct Memory {
    history: History,
    evaluator: Evaluator,
    frames: Vec<Frame>,
}

/// One ply of the path from the root.
#[derive(Default)]
struct Frame {
    keys: Keys,
    /// `None` in check.
    evaluation: Option<Value>,
    context: Context,
    /// The plies that a repetition could lie back over.
    reversible: usize,
    /// A quiet move that refuted a sibling.
    killer: Packed,
    /// The move to leave out, while asking whether it is the only good one.
    excluded: Packed,
    double_extensions: u32,
    picker: Picker,
    line: Vec<Move>,
}

impl Memory {
    pub fn new() -> Memory {
        let frames = std::iter::repeat_with(Frame::default).take(MAX_PLY + 2).collect();
        Memory { history: History::new(), evaluator: Evaluator::new(&Position::default()), frames }
    }
}

struct Searcher<'a, C> {
    cpu: C,
    job: &'a Job<'a>,
    history: &'a mut History,
    evaluator: &'a mut Evaluator,
    frames: &'a mut [Frame],
    is_first: bool,
    nodes: u64,
    /// Those that have been added to the job's.
    shared_nodes: u64,
    next_look: u64,
    root_depth: i32,
    deepest_ply: usize,
    /// Once this is set, values mean nothing and are not stored.
    is_stopped: bool,
}

impl<'a, C: Cpu> Searcher<'a, C> {
    fn new(cpu: C, job: &'a Job<'a>, memory: &'a mut Memory, is_first: bool) -> Searcher<'a, C> {
        let Memory { history, evaluator, frames } = memory;
        evaluator.reset(&job.root);
        evaluator.evaluate(&job.root);
        frames.iter_mut().for_each(|frame| (frame.killer, frame.excluded) = (Packed::NONE, Packed::NONE));
        let root = &mut frames[0];
        (root.keys, root.context) = (Keys::of(&job.root), [NO_ARRIVAL; 2]);
        root.reversible = job.earlier.len().min(job.root.halfmove_clock() as usize);
        Searcher {
            cpu,
            job,
            history,
            evaluator,
            frames,
            is_first,
            nodes: 0,
            shared_nodes: 0,
            next_look: 0,
            root_depth: 0,
            deepest_ply: 0,
            is_stopped: false,
        }
    }

    /// Plays a move, and gives the next position to `search`.
    #[inline(always)]
    fn after(
        &mut self,
        position: &Position,
        candidate: &Candidate,
        ply: usize,
        search: impl FnOnce(&mut Self, &Position) -> Value,
    ) -> Value {
        let (changes, next) = (position.changes(candidate.legal), position.play_unchecked(candidate.legal));
        let keys = self.frames[ply].keys.after(&changes, &next);
        self.job.table.prefetch(keys.whole);
        self.history.prefetch_correction(&keys);
        let reversible = if next.halfmove_clock() == 0 { 0 } else { self.frames[ply].reversible + 1 };
        self.enter(ply, keys, candidate.arrival(), reversible);
        self.evaluator.push(changes, &next);
        let value = search(self, &next);
        self.evaluator.pop();
        value
    }

    #[inline(always)]
    fn enter(&mut self, ply: usize, keys: Keys, arrival: Arrival, reversible: usize) {
        let (last, double_extensions) = (self.frames[ply].context[0], self.frames[ply].double_extensions);
        let next = &mut self.frames[ply + 1];
        (next.keys, next.context, next.reversible, next.double_extensions) =
            (keys, [arrival, last], reversible, double_extensions);
        next.line.clear();
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.look_around();
        }
    }

    #[cold]
    fn look_around(&mut self) {
        let (job, total) = (self.job, self.share_nodes());
        let nodes_left = job.limits.nodes.map_or(u64::MAX, |most| most.saturating_sub(total));
        self.next_look = self.nodes + nodes_left.clamp(1, NODES_BETWEEN_LOOKS);
        let is_spent = || {
            nodes_left == 0
                || (!self.is_pondering() && job.allowance.most.is_some_and(|most| job.began.elapsed() >= most))
        };
        // The first iteration gives a sensible move and is quick, unless the board is full of queens.
        let may_stop = self.root_depth > 1 || self.nodes > 4 * NODES_BETWEEN_LOOKS;
        self.is_stopped |=
            job.is_over.load(Relaxed) || (self.is_first && may_stop && (job.steering.must_stop() || is_spent()));
    }

    /// Returns the nodes of all threads.
    fn share_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.shared_nodes, self.nodes);
        self.job.nodes.fetch_add(new, Relaxed) + new
    }

    fn is_pondering(&self) -> bool {
        self.job.steering.is_pondering()
    }

    #[inline(always)]
    fn is_draw(&self, position: &Position, ply: usize) -> bool {
        let by_rule = match position.halfmove_clock() {
            0 => endings::is_plainly_dead(position),
            1..100 => self.repeats(ply),
            _ => !position.is_checkmate(),
        };
        by_rule || endings::is_drawn_king_and_pawn(position)
    }

    /// One repetition inside the search will do, since whoever allowed it once can be made to again.
    fn repeats(&self, ply: usize) -> bool {
        let (frame, earlier, mut occurrences) = (&self.frames[ply], self.job.earlier, 1);
        (4..=frame.reversible).step_by(2).any(|back| {
            let key =
                if back <= ply { self.frames[ply - back].keys.whole } else { earlier[earlier.len() + ply - back] };
            occurrences += usize::from(key == frame.keys.whole);
            occurrences > if back < ply { 1 } else { 2 }
        })
    }

    /// The one copy of the evaluation for this processor.
    #[inline(always)]
    fn evaluate(&mut self, position: &Position, ply: usize) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                // An advantage that goes nowhere is worth less and less.
                let faded = |value: Value| value * (200 - position.halfmove_clock().min(100) as Value) / 200;
                let value = match endings::value(position) {
                    Some(value) => faded(value),
                    None => {
                        let correction = self.history.correction(position.turn(), &self.frames[ply].keys);
                        endings::scaled(position, faded(self.evaluator.evaluate(position)) + correction)
                    }
                };
                value.clamp(1 - SLOWEST_MATE, SLOWEST_MATE - 1)
            },
        )
    }

    #[inline(always)]
    fn overlooks(&self, position: &Position, candidate: &Candidate, ply: usize) -> bool {
        self.job.limits.sight.as_ref().is_some_and(|sight| {
            sight.overlooks_ahead(
                position.turn(),
                candidate.legal,
                history::square_of(self.frames[ply].context[0]),
                ply,
            )
        })
    }

    /// Makes this ply's line a move and then the next ply's.
    fn extend_line(&mut self, ply: usize, best: Move) {
        let [frame, next] = self.frames.get_disjoint_mut([ply, ply + 1]).expect("there is a frame beyond the deepest");
        frame.line.clear();
        frame.line.push(best);
        frame.line.extend(&next.line);
    }
}
