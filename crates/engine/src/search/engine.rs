//! An engine with its table and threads, apart from any protocol.

use std::{collections::TryReserveError, sync::atomic::Ordering::Relaxed, thread, time::Instant};

use touchmove_rules::{Game, Move, Position, Square};

use crate::{
    endings,
    platform::cpu::AnyCpu,
    search::{
        Job, Memory, Progress,
        limits::{Limits, Steering},
        transposition::Table,
    },
    types::{keys::Keys, value::Value},
};

pub const DEFAULT_MEGABYTES: usize = 16;

/// A position, with what a search must know of those before it.
#[derive(Clone, Default)]
pub struct Situation {
    position: Position,
    earlier: Vec<u64>,
    recent: [Option<Move>; 2],
    lost_on: Option<Square>,
}

impl Situation {
    pub fn new(start: Position) -> Situation {
        Situation { position: start, ..Situation::default() }
    }

    pub fn of(game: &Game) -> Situation {
        let mut situation = Situation::new(*game.start());
        game.plies().iter().for_each(|ply| situation.advance(Some(ply.played()), ply.after()));
        situation
    }

    /// The moves must be legal.
    pub fn after(start: Position, moves: &[Move]) -> Situation {
        let mut situation = Situation::new(start);
        situation.follow(moves);
        situation
    }

    pub fn follow(&mut self, moves: &[Move]) {
        moves.iter().for_each(|&legal| self.advance(Some(legal), self.position.play_unchecked(legal)));
    }

    /// The last two moves, the last first.
    pub fn recent(&self) -> [Option<Move>; 2] {
        self.recent
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the last move captured, if it did.
    pub fn lost_on(&self) -> Option<Square> {
        self.lost_on
    }

    /// With no move, the side passes.
    pub fn advance(&mut self, played: Option<Move>, next: Position) {
        self.earlier.push(Keys::of(&self.position).whole);
        self.lost_on = played.filter(|&legal| self.position.captured_by(legal).is_some()).map(Move::to);
        (self.position, self.recent) = (next, [played, self.recent[0]]);
    }
}

pub struct Conclusion {
    /// It is empty only if there is no legal move.
    pub line: Vec<Move>,
    pub value: Value,
    pub nodes: u64,
}

pub struct Engine {
    cpu: AnyCpu,
    table: Table,
    /// One for each thread.
    memories: Vec<Memory>,
    /// How many of the best moves get an exact value and a line.
    pub lines: usize,
}

impl Engine {
    pub fn new() -> Engine {
        Engine::for_nodes(u64::MAX)
    }

    /// An engine for one search of this size. A small one is quicker to make.
    pub fn for_nodes(nodes: u64) -> Engine {
        let bytes = nodes.saturating_mul(16).clamp(1 << 16, (DEFAULT_MEGABYTES as u64) << 20);
        let table = Table::new(bytes as usize).expect("a few megabytes are to be had");
        Engine { cpu: AnyCpu::best(), table, memories: vec![Memory::new()], lines: 1 }
    }

    /// If there is not the memory, the old table stays.
    pub fn set_table_size(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        Table::new(megabytes.saturating_mul(1 << 20)).map(|table| self.table = table)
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
        steering: &dyn Steering,
        mut report: impl FnMut(&Progress),
    ) -> Conclusion {
        if limits.clock.is_some() {
            endings::prepare();
        }
        self.table.grow_older();
        let job = &Job {
            root: situation.position,
            earlier: &situation.earlier,
            limits,
            allowance: limits.allowance(),
            lines: self.lines,
            cpu: self.cpu,
            steering,
            table: &self.table,
            began: Instant::now(),
            nodes: 0.into(),
            is_over: false.into(),
        };
        let (first, helpers) = self.memories.split_first_mut().expect("there is always one thread");
        let (line, value) = thread::scope(|scope| {
            for memory in helpers {
                // If the system has no more threads, the search goes on with fewer.
                let _ = thread::Builder::new().spawn_scoped(scope, || job.work(memory, None));
            }
            let best = job.work(first, Some(&mut report));
            job.is_over.store(true, Relaxed);
            best
        });
        Conclusion { line, value, nodes: job.nodes.load(Relaxed) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_instruction_set_searches_the_same_tree() {
        let situation =
            Situation::new("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -".parse().unwrap());
        let search = |cpu| {
            let limits = Limits { depth: Some(11), ..Limits::default() };
            let Conclusion { line, value, nodes } =
                Engine { cpu, ..Engine::new() }.search(&situation, &limits, &|| false, |_| {});
            (line, value, nodes)
        };
        let found: Vec<_> = AnyCpu::supported().map(search).collect();
        assert!(found[0].2 > 10_000 && found.iter().all(|other| *other == found[0]), "{found:?}");
    }
}
