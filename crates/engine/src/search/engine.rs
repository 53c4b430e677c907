//! An engine with its table and threads, apart from any protocol.

use std::{collections::TryReserveError, sync::atomic::Ordering::Relaxed, thread, time::Instant};

use touchmove_rules::{Game, Move, Position, Square};

use crate::{
    endings,
    platform::cpu::AnyCpu,
    search::{
        SearchInfo, SharedState, ThreadData,
        limits::{Limits, SearchControl},
        transposition::TranspositionTable,
    },
    types::{keys::Keys, value::Value},
};

pub const DEFAULT_HASH_MEGABYTES: usize = 16;

/// A position, with what a search must know of those before it.
#[derive(Clone, Default)]
pub struct RootPosition {
    position: Position,
    earlier_keys: Vec<u64>,
    recent_moves: [Option<Move>; 2],
    recapture_square: Option<Square>,
}

impl RootPosition {
    pub fn new(start: Position) -> RootPosition {
        RootPosition { position: start, ..RootPosition::default() }
    }

    pub fn from_game(game: &Game) -> RootPosition {
        let mut root = RootPosition::new(*game.start());
        game.plies().iter().for_each(|ply| root.advance(Some(ply.played()), ply.after()));
        root
    }

    /// The moves must be legal.
    pub fn after_moves(start: Position, moves: &[Move]) -> RootPosition {
        let mut root = RootPosition::new(start);
        root.play_moves(moves);
        root
    }

    pub fn play_moves(&mut self, moves: &[Move]) {
        moves.iter().for_each(|&legal| self.advance(Some(legal), self.position.play_unchecked(legal)));
    }

    /// The last two moves, the last first.
    pub fn recent_moves(&self) -> [Option<Move>; 2] {
        self.recent_moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the last move captured, if it did.
    pub fn recapture_square(&self) -> Option<Square> {
        self.recapture_square
    }

    /// With no move, the side passes.
    pub fn advance(&mut self, played: Option<Move>, next: Position) {
        self.earlier_keys.push(Keys::new(&self.position).full);
        self.recapture_square = played.filter(|&legal| self.position.captured_by(legal).is_some()).map(Move::to);
        (self.position, self.recent_moves) = (next, [played, self.recent_moves[0]]);
    }
}

pub struct SearchResult {
    /// It is empty only if there is no legal move.
    pub line: Vec<Move>,
    pub value: Value,
    pub nodes: u64,
}

pub struct Engine {
    cpu: AnyCpu,
    tt: TranspositionTable,
    /// One for each thread.
    threads: Vec<ThreadData>,
    /// How many of the best moves get an exact value and a line.
    pub multi_pv: usize,
}

impl Engine {
    pub fn new() -> Engine {
        Engine::for_nodes(u64::MAX)
    }

    /// An engine for one search of this size. A small one is quicker to make.
    pub fn for_nodes(nodes: u64) -> Engine {
        let bytes = nodes.saturating_mul(16).clamp(1 << 16, (DEFAULT_HASH_MEGABYTES as u64) << 20);
        let tt = TranspositionTable::new(bytes as usize).expect("a few megabytes are to be had");
        Engine { cpu: AnyCpu::best(), tt, threads: vec![ThreadData::new()], multi_pv: 1 }
    }

    /// If there is not the memory, the old table stays.
    pub fn set_hash_size(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        TranspositionTable::new(megabytes.saturating_mul(1 << 20)).map(|tt| self.tt = tt)
    }

    pub fn set_threads(&mut self, count: usize) {
        self.threads.resize_with(count.max(1), ThreadData::new);
    }

    /// After this, a search on one thread and without a time limit repeats exactly.
    pub fn clear(&mut self) {
        self.tt.clear();
        self.threads.fill_with(ThreadData::new);
    }

    /// Each thread searches the whole tree. They help each other only through the table, which is enough to set them apart.
    pub fn search(
        &mut self,
        root: &RootPosition,
        limits: &Limits,
        control: &dyn SearchControl,
        mut report: impl FnMut(&SearchInfo),
    ) -> SearchResult {
        if limits.clock.is_some() {
            endings::solve_in_background();
        }
        self.tt.new_search();
        let shared = &SharedState {
            root: root.position,
            earlier_keys: &root.earlier_keys,
            limits,
            time_budget: limits.time_budget(),
            multi_pv: self.multi_pv,
            cpu: self.cpu,
            control,
            tt: &self.tt,
            start_time: Instant::now(),
            nodes: 0.into(),
            stop: false.into(),
        };
        let (main, helpers) = self.threads.split_first_mut().expect("there is always one thread");
        let (line, value) = thread::scope(|scope| {
            for data in helpers {
                // If the system has no more threads, the search goes on with fewer.
                let _ = thread::Builder::new().spawn_scoped(scope, || shared.run_thread(data, None));
            }
            let best = shared.run_thread(main, Some(&mut report));
            shared.stop.store(true, Relaxed);
            best
        });
        SearchResult { line, value, nodes: shared.nodes.load(Relaxed) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_instruction_set_searches_the_same_tree() {
        let root =
            RootPosition::new("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -".parse().unwrap());
        let search = |cpu| {
            let limits = Limits { depth: Some(11), ..Limits::default() };
            let SearchResult { line, value, nodes } =
                Engine { cpu, ..Engine::new() }.search(&root, &limits, &|| false, |_| {});
            (line, value, nodes)
        };
        let results: Vec<_> = AnyCpu::supported().map(search).collect();
        assert!(results[0].2 > 10_000 && results.iter().all(|other| *other == results[0]), "{results:?}");
    }
}
