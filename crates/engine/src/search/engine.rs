//! The search's entry point: an engine with its transposition table and threads, independent of any protocol.

use std::{collections::TryReserveError, sync::atomic::Ordering::Relaxed, thread, time::Instant};

use touchmove_rules::Move;

use super::{
    limits::{Limits, SearchControl},
    root::{SearchInfo, run_thread},
    root_position::RootPosition,
    searcher::{SharedState, ThreadData},
    table_root::TableRoot,
    transposition::TranspositionTable,
};
use crate::{endings::Tablebases, platform::cpu::AnyCpu, types::value::Value};

pub const DEFAULT_HASH_MEGABYTES: usize = 16;

pub struct SearchResult {
    /// The principal variation. It is empty only if there is no legal move.
    pub line: Vec<Move>,
    pub value: Value,
    pub nodes: u64,
}

/// A search, with what it keeps from move to move.
pub struct Engine {
    cpu: AnyCpu,
    tt: TranspositionTable,
    /// The main thread's data, then each helper's.
    threads: Vec<ThreadData>,
    /// How many of the best moves get an exact value and a line.
    pub multi_pv: usize,
}

impl Engine {
    /// An engine with one thread and the default transposition table.
    pub fn new() -> Engine {
        Engine::for_nodes(u64::MAX)
    }

    /// An engine whose transposition table is sized for one search of `nodes`. A small table is quicker to allocate.
    pub fn for_nodes(nodes: u64) -> Engine {
        let bytes = nodes.saturating_mul(16).clamp(1 << 16, (DEFAULT_HASH_MEGABYTES as u64) << 20);
        let tt = TranspositionTable::new(bytes as usize).expect("a few megabytes can be allocated");
        Engine { cpu: AnyCpu::best(), tt, threads: vec![ThreadData::new()], multi_pv: 1 }
    }

    /// Replaces the transposition table. If the allocation fails, the old table is kept.
    pub fn set_hash_size(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.tt = TranspositionTable::new(megabytes.saturating_mul(1 << 20))?;
        Ok(())
    }

    /// Sets how many threads search together.
    pub fn set_threads(&mut self, count: usize) {
        self.threads.resize_with(count.max(1), ThreadData::new);
    }

    /// Clears the transposition table and the histories. The next search is then reproducible, if it has one thread and
    /// no time limit.
    pub fn clear(&mut self) {
        self.tt.clear();
        self.threads.fill_with(ThreadData::new);
    }

    /// Searches until a limit is reached or `control` stops it, and calls `report` for each line of each iteration.
    ///
    /// Several threads use Lazy SMP: each searches the whole tree, and they share only the transposition table, which
    /// is enough to make them diverge.
    pub fn search(
        &mut self,
        root: &RootPosition,
        limits: &Limits,
        control: &dyn SearchControl,
        mut report: impl FnMut(&SearchInfo),
    ) -> SearchResult {
        let (start_time, tablebases) = (Instant::now(), Tablebases::current());
        self.tt.new_search();
        let shared = &SharedState {
            root: *root.position(),
            earlier_keys: root.earlier_keys(),
            limits,
            time_budget: limits.time_budget(),
            multi_pv: self.multi_pv,
            cpu: self.cpu,
            control,
            tt: &self.tt,
            table_root: TableRoot::new(root, limits, &tablebases),
            tablebases,
            start_time,
            nodes: 0.into(),
            stop: false.into(),
        };
        let (main, helpers) = self.threads.split_first_mut().expect("there is always one thread");
        let (line, value) = thread::scope(|scope| {
            for data in helpers {
                // If the system cannot spawn a thread, the search goes on with fewer.
                let _ = thread::Builder::new().spawn_scoped(scope, || run_thread(shared, data, None));
            }
            let best = run_thread(shared, main, Some(&mut report));
            shared.stop.store(true, Relaxed);
            best
        });
        SearchResult { line, value, nodes: shared.nodes.load(Relaxed) }
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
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
