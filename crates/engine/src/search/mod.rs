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

pub use blind_spots::BlindSpots;
use history::{History, NO_MOVE, PieceTo, PreviousMoves};
use move_picker::{MovePicker, PickedMove};
use root::Reporter;
pub use root::SearchInfo;
use touchmove_rules::{Move, Position};

use crate::{
    endings,
    network::Evaluator,
    platform::cpu::{AnyCpu, Cpu},
    search::{
        limits::{Limits, SearchControl, TimeBudget},
        transposition::{PackedMove, TranspositionTable},
    },
    types::{
        keys::Keys,
        value::{MAX_PLY, MIN_MATE_VALUE, Value},
    },
};

/// How often a thread looks at the time and the steering.
const LIMIT_CHECK_NODES: u64 = 512;

/// What the threads of one search share.
pub struct SharedState<'a> {
    pub root: Position,
    /// The hashes of the game's earlier positions, the first first.
    pub earlier_keys: &'a [u64],
    pub limits: &'a Limits,
    pub time_budget: TimeBudget,
    pub multi_pv: usize,
    pub cpu: AnyCpu,
    pub control: &'a dyn SearchControl,
    pub tt: &'a TranspositionTable,
    pub start_time: Instant,
    pub nodes: AtomicU64,
    /// Set by the first thread, which alone decides when the others end.
    pub stop: AtomicBool,
}

impl SharedState<'_> {
    /// One thread's part, which ends in the best line and its value. The thread that reports is the first.
    pub fn run_thread(&self, data: &mut ThreadData, report: Option<Reporter>) -> (Vec<Move>, Value) {
        let is_main = report.is_some();
        match self.cpu {
            AnyCpu::Portable(cpu) => Searcher::new(cpu, self, data, is_main).iterative_deepening(report),
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx2(cpu) => Searcher::new(cpu, self, data, is_main).iterative_deepening(report),
            #[cfg(target_arch = "x86_64")]
            AnyCpu::Avx512(cpu) => Searcher::new(cpu, self, data, is_main).iterative_deepening(report),
        }
    }
}

/// What one thread keeps from search to search.
pub struct ThreadData {
    history: History,
    evaluator: Evaluator,
    stack: Vec<StackEntry>,
}

/// One ply of the path from the root.
#[derive(Default)]
struct StackEntry {
    keys: Keys,
    /// `None` in check.
    static_eval: Option<Value>,
    previous_moves: PreviousMoves,
    /// The plies that a repetition could lie back over.
    reversible_plies: usize,
    /// A quiet move that refuted a sibling.
    killer: PackedMove,
    /// The move to leave out, while asking whether it is the only good one.
    excluded: PackedMove,
    double_extensions: u32,
    picker: MovePicker,
    pv: Vec<Move>,
}

impl ThreadData {
    pub fn new() -> ThreadData {
        let stack = std::iter::repeat_with(StackEntry::default).take(MAX_PLY + 2).collect();
        ThreadData { history: History::new(), evaluator: Evaluator::new(&Position::default()), stack }
    }
}

struct Searcher<'a, C> {
    cpu: C,
    shared: &'a SharedState<'a>,
    history: &'a mut History,
    evaluator: &'a mut Evaluator,
    stack: &'a mut [StackEntry],
    is_main: bool,
    nodes: u64,
    /// Those that have been added to the job's.
    flushed_nodes: u64,
    next_limit_check: u64,
    root_depth: i32,
    sel_depth: usize,
    /// Once this is set, values mean nothing and are not stored.
    is_stopped: bool,
}

impl<'a, C: Cpu> Searcher<'a, C> {
    fn new(cpu: C, shared: &'a SharedState<'a>, data: &'a mut ThreadData, is_main: bool) -> Searcher<'a, C> {
        let ThreadData { history, evaluator, stack } = data;
        evaluator.reset(&shared.root);
        evaluator.evaluate(&shared.root);
        stack.iter_mut().for_each(|entry| (entry.killer, entry.excluded) = (PackedMove::NONE, PackedMove::NONE));
        let root = &mut stack[0];
        (root.keys, root.previous_moves) = (Keys::new(&shared.root), [NO_MOVE; 2]);
        root.reversible_plies = shared.earlier_keys.len().min(shared.root.halfmove_clock() as usize);
        Searcher {
            cpu,
            shared,
            history,
            evaluator,
            stack,
            is_main,
            nodes: 0,
            flushed_nodes: 0,
            next_limit_check: 0,
            root_depth: 0,
            sel_depth: 0,
            is_stopped: false,
        }
    }

    /// Plays a move, and gives the next position to `search`.
    #[inline(always)]
    fn with_move(
        &mut self,
        position: &Position,
        picked: &PickedMove,
        ply: usize,
        search: impl FnOnce(&mut Self, &Position) -> Value,
    ) -> Value {
        let (changes, next) = (position.changes(picked.legal), position.play_unchecked(picked.legal));
        let keys = self.stack[ply].keys.after(&changes, &next);
        self.shared.tt.prefetch(keys.full);
        self.history.prefetch_correction(&keys);
        let reversible_plies = if next.halfmove_clock() == 0 { 0 } else { self.stack[ply].reversible_plies + 1 };
        self.push_ply(ply, keys, picked.piece_to(), reversible_plies);
        self.evaluator.push(changes, &next);
        let value = search(self, &next);
        self.evaluator.pop();
        value
    }

    #[inline(always)]
    fn push_ply(&mut self, ply: usize, keys: Keys, piece_to: PieceTo, reversible_plies: usize) {
        let (last, double_extensions) = (self.stack[ply].previous_moves[0], self.stack[ply].double_extensions);
        let next = &mut self.stack[ply + 1];
        (next.keys, next.previous_moves, next.reversible_plies, next.double_extensions) =
            (keys, [piece_to, last], reversible_plies, double_extensions);
        next.pv.clear();
        self.nodes += 1;
        if self.nodes >= self.next_limit_check {
            self.check_limits();
        }
    }

    #[cold]
    fn check_limits(&mut self) {
        let (shared, total) = (self.shared, self.flush_nodes());
        let nodes_left = shared.limits.nodes.map_or(u64::MAX, |max| max.saturating_sub(total));
        self.next_limit_check = self.nodes + nodes_left.clamp(1, LIMIT_CHECK_NODES);
        let is_out_of_budget = || {
            nodes_left == 0
                || (!self.is_pondering()
                    && shared.time_budget.hard.is_some_and(|hard| shared.start_time.elapsed() >= hard))
        };
        // The first iteration gives a sensible move and is quick, unless the board is full of queens.
        let may_stop = self.root_depth > 1 || self.nodes > 4 * LIMIT_CHECK_NODES;
        self.is_stopped |= shared.stop.load(Relaxed)
            || (self.is_main && may_stop && (shared.control.should_stop() || is_out_of_budget()));
    }

    /// Returns the nodes of all threads.
    fn flush_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.flushed_nodes, self.nodes);
        self.shared.nodes.fetch_add(new, Relaxed) + new
    }

    fn is_pondering(&self) -> bool {
        self.shared.control.is_pondering()
    }

    #[inline(always)]
    fn is_draw(&self, position: &Position, ply: usize) -> bool {
        let by_rule = match position.halfmove_clock() {
            0 => endings::is_trivially_dead(position),
            1..100 => self.is_repetition(ply),
            _ => !position.is_checkmate(),
        };
        by_rule || endings::is_drawn_king_and_pawn(position)
    }

    /// One repetition inside the search will do, since whoever allowed it once can be made to again.
    fn is_repetition(&self, ply: usize) -> bool {
        let (entry, earlier_keys, mut occurrences) = (&self.stack[ply], self.shared.earlier_keys, 1);
        (4..=entry.reversible_plies).step_by(2).any(|back| {
            let key = if back <= ply {
                self.stack[ply - back].keys.full
            } else {
                earlier_keys[earlier_keys.len() + ply - back]
            };
            occurrences += usize::from(key == entry.keys.full);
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
                let fifty_move_scaled =
                    |value: Value| value * (200 - position.halfmove_clock().min(100) as Value) / 200;
                let value = match endings::evaluate(position) {
                    Some(value) => fifty_move_scaled(value),
                    None => {
                        let correction = self.history.correction(position.turn(), &self.stack[ply].keys);
                        endings::scale(position, fifty_move_scaled(self.evaluator.evaluate(position)) + correction)
                    }
                };
                value.clamp(1 - MIN_MATE_VALUE, MIN_MATE_VALUE - 1)
            },
        )
    }

    #[inline(always)]
    fn overlooks(&self, position: &Position, picked: &PickedMove, ply: usize) -> bool {
        self.shared.limits.blind_spots.as_ref().is_some_and(|blind_spots| {
            blind_spots.overlooks_in_tree(
                position.turn(),
                picked.legal,
                history::destination(self.stack[ply].previous_moves[0]),
                ply,
            )
        })
    }

    /// Makes this ply's line a move and then the next ply's.
    fn update_pv(&mut self, ply: usize, best: Move) {
        let [entry, next] = self.stack.get_disjoint_mut([ply, ply + 1]).expect("there is a frame beyond the deepest");
        entry.pv.clear();
        entry.pv.push(best);
        entry.pv.extend(&next.pv);
    }
}
