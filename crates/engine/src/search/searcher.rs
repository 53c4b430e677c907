//! The state of a search, and what every kind of node does with it: make a move, check the limits, detect a draw and
//! evaluate.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use touchmove_rules::{Move, Position};

use super::{
    history::{Context, History, PieceTo},
    limits::{Limits, SearchControl, TimeBudget},
    move_picker::{MovePicker, PickedMove},
    table_root::TableRoot,
    transposition::TranspositionTable,
};
use crate::{
    endings::{self, Tablebases},
    network::Evaluator,
    platform::cpu::{AnyCpu, Cpu},
    types::{
        keys::Keys,
        packed_move::PackedMove,
        value::{MAX_PLY, MIN_MATE_VALUE, Value},
    },
};

/// The most nodes that a thread searches between two checks of the limits.
const LIMIT_CHECK_NODES: u64 = 512;

/// What the threads of one search share.
pub struct SharedState<'a> {
    pub root: Position,
    /// The keys of the game's earlier positions, oldest first.
    pub earlier_keys: &'a [u64],
    pub limits: &'a Limits,
    pub time_budget: TimeBudget,
    pub multi_pv: usize,
    pub cpu: AnyCpu,
    pub control: &'a dyn SearchControl,
    pub tt: &'a TranspositionTable,
    pub tablebases: Tablebases,
    pub table_root: Option<TableRoot>,
    pub start_time: Instant,
    pub nodes: AtomicU64,
    /// Set when the main thread has finished, to stop the helper threads.
    pub stop: AtomicBool,
}

/// What one thread keeps from search to search.
pub struct ThreadData {
    history: History,
    evaluator: Evaluator,
    stack: Vec<StackEntry>,
}

impl ThreadData {
    pub fn new() -> ThreadData {
        let stack = std::iter::repeat_with(StackEntry::default).take(MAX_PLY + 3).collect();
        ThreadData { history: History::new(), evaluator: Evaluator::new(&Position::default()), stack }
    }
}

/// The search stack's data for one ply.
#[derive(Default)]
pub struct StackEntry {
    pub keys: Keys,
    /// `None` in check.
    pub static_eval: Option<Value>,
    pub context: Context,
    /// The move that led here, unless it was a null move.
    pub played: Option<PickedMove>,
    /// The plies by which the search of the current move is reduced.
    pub reduction: i32,
    /// How many nodes at this ply have failed high since their grandparent was entered.
    pub cutoffs: u32,
    /// The plies since the last capture, pawn move or null move. A repetition cannot lie further back.
    reversible_plies: usize,
    /// The killer move: a quiet move that caused a beta cutoff in a sibling node.
    pub killer: PackedMove,
    /// The move that a singular search leaves out.
    pub excluded: PackedMove,
    /// The number of double extensions on the path from the root.
    pub double_extensions: u32,
    pub picker: MovePicker,
    /// The principal variation from this ply on.
    pub pv: Vec<Move>,
}

impl StackEntry {
    /// Starts the picker on all the legal moves.
    #[inline(always)]
    pub fn start_moves(&mut self, position: &Position, tt_move: PackedMove) {
        self.context.threats = position.attacked_bits(!position.turn());
        self.picker.start(position, tt_move, self.killer, self.context);
    }
}

/// One thread's search. `root`, `alpha_beta` and `quiescence` each add the methods for their kind of node.
pub struct Searcher<'a, C> {
    pub cpu: C,
    pub shared: &'a SharedState<'a>,
    pub history: &'a mut History,
    evaluator: &'a mut Evaluator,
    /// Indexed by ply.
    pub stack: &'a mut [StackEntry],
    /// Only the main thread reports, and decides when the search ends.
    pub is_main: bool,
    pub nodes: u64,
    /// How many of `nodes` have been added to the shared count.
    flushed_nodes: u64,
    /// The value of `nodes` at which the limits are checked next.
    next_limit_check: u64,
    pub root_depth: i32,
    /// The selective depth: the deepest ply that this iteration has reached.
    pub sel_depth: usize,
    /// Once this is set, returned values are meaningless and must not be stored.
    pub is_stopped: bool,
}

impl<'a, C: Cpu> Searcher<'a, C> {
    pub fn new(cpu: C, shared: &'a SharedState<'a>, data: &'a mut ThreadData, is_main: bool) -> Searcher<'a, C> {
        let ThreadData { history, evaluator, stack } = data;
        evaluator.reset(&shared.root);
        // This computes the root's accumulator, from which the others are updated.
        evaluator.evaluate(&shared.root);
        for entry in stack.iter_mut() {
            entry.killer = PackedMove::NONE;
            entry.cutoffs = 0;
            entry.excluded = PackedMove::NONE;
        }
        let root = &mut stack[0];
        root.keys = Keys::new(&shared.root);
        root.context = Context::root(&root.keys);
        root.played = None;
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

    /// Makes a move, calls `search` with the new position, and unmakes the move.
    #[inline(always)]
    pub fn with_move(
        &mut self,
        position: &Position,
        picked: &PickedMove,
        ply: usize,
        search: impl FnOnce(&mut Self, &Position) -> Value,
    ) -> Value {
        let changes = position.changes(picked.legal);
        let next = position.play_unchecked(picked.legal);
        let keys = self.stack[ply].keys.after(&changes, &next);
        self.shared.tt.prefetch(keys.full);
        let reversible_plies = if next.halfmove_clock() == 0 { 0 } else { self.stack[ply].reversible_plies + 1 };
        self.push_ply(ply, keys, picked.piece_to(), reversible_plies);
        self.history.prefetch_correction(&keys, self.stack[ply + 1].context);
        self.stack[ply + 1].played = Some(*picked);
        self.evaluator.push(changes, &next);
        let value = search(self, &next);
        self.evaluator.pop();
        value
    }

    /// Fills in the stack entry after `ply`, and counts the node.
    #[inline(always)]
    pub fn push_ply(&mut self, ply: usize, keys: Keys, piece_to: PieceTo, reversible_plies: usize) {
        let context = self.stack[ply].context.after(piece_to, &keys);
        let double_extensions = self.stack[ply].double_extensions;
        let next = &mut self.stack[ply + 1];
        next.keys = keys;
        next.context = context;
        next.played = None;
        next.reversible_plies = reversible_plies;
        next.double_extensions = double_extensions;
        next.pv.clear();
        self.nodes += 1;
        if self.nodes >= self.next_limit_check {
            self.check_limits();
        }
    }

    #[cold]
    fn check_limits(&mut self) {
        let shared = self.shared;
        let total_nodes = self.flush_nodes();
        let nodes_left = shared.limits.nodes.map_or(u64::MAX, |max| max.saturating_sub(total_nodes));
        self.next_limit_check = self.nodes + nodes_left.clamp(1, LIMIT_CHECK_NODES);
        let is_out_of_time =
            || !self.is_pondering() && shared.time_budget.hard.is_some_and(|hard| shared.start_time.elapsed() >= hard);
        // Let the first iteration finish, so that there is a sensible move. It is quick unless the board is full of
        // queens, so it gets only a few checks' grace.
        let may_stop = self.is_main && (self.root_depth > 1 || self.nodes > 4 * LIMIT_CHECK_NODES);
        self.is_stopped |= shared.stop.load(Relaxed)
            || (may_stop && (shared.control.should_stop() || nodes_left == 0 || is_out_of_time()));
    }

    /// Adds this thread's new nodes to the shared count, and returns that count.
    pub fn flush_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.flushed_nodes, self.nodes);
        self.shared.nodes.fetch_add(new, Relaxed) + new
    }

    pub fn is_pondering(&self) -> bool {
        self.shared.control.is_pondering()
    }

    /// Whether the node is a dead position, a repetition or a fifty-move draw.
    #[inline(always)]
    pub fn is_draw(&self, position: &Position, ply: usize) -> bool {
        match position.halfmove_clock() {
            0 => endings::is_trivially_dead(position),
            1..100 => self.is_repetition(ply),
            _ => !position.is_checkmate(),
        }
    }

    /// A twofold repetition is a draw if both occurrences are after the root, since the side that allowed it once can be
    /// made to again. Otherwise it takes a threefold one.
    fn is_repetition(&self, ply: usize) -> bool {
        let (entry, earlier_keys) = (&self.stack[ply], self.shared.earlier_keys);
        let mut occurrences = 1;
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

    /// The static evaluation: the formula for a lone king, or else the network plus the correction history.
    ///
    /// It goes through [`Cpu::run`] so that callers share one copy of it, compiled for this processor.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                // An advantage shrinks as the fifty-move rule comes nearer.
                let fifty_move_scaled =
                    |value: Value| value * (200 - position.halfmove_clock().min(100) as Value) / 200;
                let value = match endings::evaluate(position) {
                    Some(value) => fifty_move_scaled(value),
                    None => {
                        // The network goes first, while the corrections are prefetched.
                        let value = fifty_move_scaled(self.evaluator.evaluate(position));
                        let StackEntry { keys, context, .. } = &self.stack[ply];
                        endings::scale(position, value + self.history.correction(position.turn(), keys, *context))
                    }
                };
                value.clamp(1 - MIN_MATE_VALUE, MIN_MATE_VALUE - 1)
            },
        )
    }

    /// Sets this ply's principal variation to `best`, followed by the next ply's.
    pub fn update_pv(&mut self, ply: usize, best: Move) {
        let [entry, next] = self.stack.get_disjoint_mut([ply, ply + 1]).expect("the stack is longer than MAX_PLY");
        entry.pv.clear();
        entry.pv.push(best);
        entry.pv.extend(&next.pv);
    }
}
