//! An engine with its table and threads, apart from any protocol.

use std::{
    collections::TryReserveError,
    sync::atomic::Ordering::Relaxed,
    thread,
    time::{Duration, Instant},
};

use touchmove_rules::{Move, Position};

use crate::{
    keys::Keys,
    limits::{Limits, Signals},
    search::{Job, Memory, Progress, Searcher},
    table::Table,
};

pub const DEFAULT_MEGABYTES: usize = 16;
pub const DEFAULT_OVERHEAD: Duration = Duration::from_millis(10);

/// A position, with what a search must know of those before it.
#[derive(Clone, Default)]
pub struct Situation {
    position: Position,
    earlier: Vec<u64>,
}

impl Situation {
    pub fn new(start: Position) -> Situation {
        Situation { position: start, earlier: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn advance(&mut self, next: Position) {
        self.earlier.push(Keys::of(&self.position).whole);
        self.position = next;
    }
}

pub struct Conclusion {
    /// It is empty only if there is no legal move.
    pub line: Vec<Move>,
    pub nodes: u64,
}

pub struct Engine {
    table: Table,
    /// One for each thread.
    memories: Vec<Memory>,
    /// How many of the best moves get an exact value and a line.
    pub lines: usize,
    /// What it takes for a move to reach the clock.
    pub overhead: Duration,
}

impl Engine {
    pub fn new() -> Engine {
        let table = Table::new(DEFAULT_MEGABYTES).expect("a few megabytes are to be had");
        Engine { table, memories: vec![Memory::new()], lines: 1, overhead: DEFAULT_OVERHEAD }
    }

    /// If there is not the memory, the old table stays.
    pub fn set_table_size(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        Table::new(megabytes).map(|table| self.table = table)
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.max(1), Memory::new);
    }

    /// After this, a search on one thread and without a time limit repeats exactly.
    pub fn forget(&mut self) {
        self.table.clear();
        self.memories.fill_with(Memory::new);
    }

    /// Each thread searches the whole tree. They help each other only through the table, which is enough to set them apart.
    pub fn search(
        &mut self,
        situation: &Situation,
        limits: &Limits,
        signals: &Signals,
        report: impl FnMut(&Progress),
    ) -> Conclusion {
        self.table.grow_older();
        let job = &Job {
            root: situation.position,
            earlier: &situation.earlier,
            limits,
            allowance: limits.allowance(self.overhead),
            lines: self.lines,
            signals,
            table: &self.table,
            began: Instant::now(),
            nodes: 0.into(),
            is_over: false.into(),
        };
        let (first, helpers) = self.memories.split_first_mut().expect("there is always one thread");
        let line = thread::scope(|scope| {
            for memory in helpers {
                // If the system has no more threads, the search goes on with fewer.
                let _ = thread::Builder::new().spawn_scoped(scope, || Searcher::new(job, memory, false).deepen(|_| {}));
            }
            let line = Searcher::new(job, first, true).deepen(report);
            job.is_over.store(true, Relaxed);
            line
        });
        Conclusion { line, nodes: job.nodes.load(Relaxed) }
    }
}
