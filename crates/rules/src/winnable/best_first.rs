//! A best-first search of every reachable position. It ends when it finds a mate, or has no position left.
//!
//! Three priority queues take turns: one for each of the heuristic's estimates, and one that mostly rewards novelty.

use super::{
    Obstacle, Winnability,
    heuristic::{Estimate, Heuristic},
    position_set::PositionSet,
    quick,
};
use crate::{
    board::Color,
    position::{Move, MoveList, Position},
};

const VISIT_COUNT_BITS: u32 = 14;

struct Node {
    /// An index into `expanded`.
    parent: u32,
    played: Move,
    is_expanded: bool,
    is_after_irreversible_move: bool,
}

/// A priority queue of node indices. It pops the lowest cost first, and the newest among equal costs.
#[derive(Default)]
struct BucketQueue {
    by_cost: Vec<Vec<u32>>,
    lowest: usize,
}

impl BucketQueue {
    fn push(&mut self, cost: usize, node: u32) {
        if self.by_cost.len() <= cost {
            self.by_cost.resize_with(cost + 1, Default::default);
        }
        self.by_cost[cost].push(node);
        self.lowest = self.lowest.min(cost);
    }

    fn pop(&mut self) -> Option<u32> {
        loop {
            match self.by_cost.get_mut(self.lowest)?.pop() {
                None => self.lowest += 1,
                node => return node,
            }
        }
    }
}

pub struct BestFirstSearch {
    winner: Color,
    heuristic: Heuristic,
    visited: PositionSet,
    nodes: Vec<Node>,
    /// The expanded positions, each with its node (`None` for the root). The last is the next one to expand.
    expanded: Vec<(Position, Option<u32>)>,
    queues: [BucketQueue; 3],
    /// How often a piece has moved to a square in a given context, indexed by a hash. Frequent moves get a higher cost.
    visit_counts: Vec<u16>,
    max_nodes: usize,
}

impl BestFirstSearch {
    pub fn new(root: &Position, winner: Color, max_nodes: usize) -> BestFirstSearch {
        let (heuristic, mut visited) = (Heuristic::new(root, winner), PositionSet::default());
        visited.insert(root);
        BestFirstSearch {
            winner,
            heuristic,
            visited,
            nodes: Vec::new(),
            expanded: vec![(*root, None)],
            queues: Default::default(),
            visit_counts: vec![0; 1 << VISIT_COUNT_BITS],
            max_nodes,
        }
    }

    pub fn is_full(&self) -> bool {
        // An expanded position is stored in full, which takes about as much memory as two nodes.
        self.nodes.len() + 2 * self.expanded.len() >= self.max_nodes
    }

    /// Returns `None` if the nodes or the memory run out. In the first case, another call resumes the search.
    pub fn run(&mut self, nodes_left: &mut u64) -> Option<Winnability> {
        let mut moves = MoveList::default();
        while !self.is_full() {
            let (position, _) = self.expanded[self.expanded.len() - 1];
            position.list_moves(&mut moves);
            *nodes_left = nodes_left.checked_sub(moves.len() as u64)?;
            let was_check = position.is_check();
            for &played in &moves {
                let next = position.play_unchecked(played);
                if !self.visited.insert(&next) {
                    continue;
                }
                if position.turn() == self.winner && next.is_checkmate() {
                    return Some(Winnability::Winnable(self.line_ending_in(played)));
                }
                let is_after_irreversible_move = quick::is_irreversible(&position, was_check, &next);
                self.queue(
                    &next,
                    Node {
                        parent: self.expanded.len() as u32 - 1,
                        played,
                        is_expanded: false,
                        is_after_irreversible_move,
                    },
                );
            }
            if !self.expand_next(nodes_left) {
                return Some(Winnability::Unwinnable(Obstacle::NoLine));
            }
        }
        None
    }

    /// Adds a node to each queue that has a cost for it.
    fn queue(&mut self, position: &Position, node: Node) {
        let arrival = (node.played.to as u64) << 4 | (node.played.role as u64) << 1 | position.turn() as u64;
        let Estimate { with_blockers, with_majors } = self.heuristic.estimate(position);
        let mut repeat_penalty = |queue: u64, context: i32| {
            let key = ((context as u64) << 12 | arrival << 2 | queue).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let visits = &mut self.visit_counts[(key >> (64 - VISIT_COUNT_BITS)) as usize];
            *visits = visits.saturating_add(1);
            u32::from(*visits).pow(2).ilog2() as i32
        };
        let board_context = (position.occupied().len() << 6) as i32 | position.king(position.turn()) as i32;
        let costs = [
            Some(with_blockers + 2 * repeat_penalty(0, with_blockers)),
            Some((3 * with_blockers + with_majors.unwrap_or(0)) / 4 + 21 * repeat_penalty(1, board_context)),
            with_majors.map(|with_majors| with_majors + 4 * repeat_penalty(2, with_majors)),
        ];
        for (queue, cost) in self.queues.iter_mut().zip(costs).filter_map(|(queue, cost)| Some((queue, cost?))) {
            queue.push(cost as usize, self.nodes.len() as u32);
        }
        self.nodes.push(node);
    }

    /// Picks the next position to expand, and returns whether there was one. The first queue holds every node.
    fn expand_next(&mut self, nodes_left: &mut u64) -> bool {
        let turn = self.expanded.len() % self.queues.len();
        while let Some(index) = self.queues[turn].pop().or_else(|| self.queues[0].pop()) {
            let node = &mut self.nodes[index as usize];
            if std::mem::replace(&mut node.is_expanded, true) {
                continue;
            }
            let next = self.expanded[node.parent as usize].0.play_unchecked(node.played);
            *nodes_left = nodes_left.saturating_sub(if node.is_after_irreversible_move {
                quick::NODES_PER_STATIC_TEST.into()
            } else {
                0
            });
            if !(node.is_after_irreversible_move && quick::static_obstacle(&next, self.winner).is_some()) {
                self.expanded.push((next, Some(index)));
                return true;
            }
        }
        false
    }

    fn line_ending_in(&self, mate: Move) -> Vec<Move> {
        let before = |&node: &u32| self.expanded[self.nodes[node as usize].parent as usize].1;
        let path = std::iter::successors(self.expanded[self.expanded.len() - 1].1, before);
        let mut line: Vec<Move> = [mate].into_iter().chain(path.map(|node| self.nodes[node as usize].played)).collect();
        line.reverse();
        line
    }
}
