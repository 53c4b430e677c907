//! Going through every position that can follow, the most promising first, until one is mate or none is left.
//!
//! Three queues take turns: one for each of the guide's guesses, and one that mostly seeks what has not been tried.

use super::{
    Obstacle, Winnability,
    guide::{Guess, Guide},
    quick,
    seen::Seen,
};
use crate::{
    board::Color,
    position::{Move, MoveList, Position},
};

const HABIT_BITS: u32 = 14;

struct Node {
    /// An index of `opened`.
    parent: u32,
    played: Move,
    is_opened: bool,
    is_after_final_move: bool,
}

/// The lowest cost first, and of those the latest.
#[derive(Default)]
struct Queue {
    by_cost: Vec<Vec<u32>>,
    lowest: usize,
}

impl Queue {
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

pub struct Explorer {
    winner: Color,
    guide: Guide,
    seen: Seen,
    nodes: Vec<Node>,
    /// The positions whose moves have been tried, each with its node. The last is next to have that done.
    opened: Vec<(Position, Option<u32>)>,
    queues: [Queue; 3],
    /// By a hash: how often a piece has come to a square in a setting. What is done again and again must wait.
    habits: Vec<u16>,
    most_nodes: usize,
}

impl Explorer {
    pub fn new(root: &Position, winner: Color, most_nodes: usize) -> Explorer {
        let (guide, mut seen) = (Guide::new(root, winner), Seen::default());
        seen.insert(root);
        Explorer {
            winner,
            guide,
            seen,
            nodes: Vec::new(),
            opened: vec![(*root, None)],
            queues: Default::default(),
            habits: vec![0; 1 << HABIT_BITS],
            most_nodes,
        }
    }

    pub fn is_full(&self) -> bool {
        // An opened position is held whole, which takes the room of about two nodes.
        self.nodes.len() + 2 * self.opened.len() >= self.most_nodes
    }

    /// If the nodes run out, it can be run again with more. Once it is full, it finds nothing more.
    pub fn run(&mut self, nodes_left: &mut u64) -> Option<Winnability> {
        let mut moves = MoveList::default();
        while !self.is_full() {
            let (position, _) = self.opened[self.opened.len() - 1];
            position.list_moves(&mut moves);
            *nodes_left = nodes_left.checked_sub(moves.len() as u64)?;
            let was_check = position.is_check();
            for &played in &moves {
                let next = position.play_unchecked(played);
                if !self.seen.insert(&next) {
                    continue;
                }
                if position.turn() == self.winner && next.is_checkmate() {
                    return Some(Winnability::Winnable(self.line_ending_in(played)));
                }
                let is_after_final_move = quick::is_final(&position, was_check, &next);
                self.queue(
                    &next,
                    Node { parent: self.opened.len() as u32 - 1, played, is_opened: false, is_after_final_move },
                );
            }
            if !self.open_next(nodes_left) {
                return Some(Winnability::Unwinnable(Obstacle::NoLine));
            }
        }
        None
    }

    fn queue(&mut self, position: &Position, node: Node) {
        let arrival = (node.played.to as u64) << 4 | (node.played.role as u64) << 1 | position.turn() as u64;
        let Guess { by_net, by_force } = self.guide.guess(position);
        let mut staleness = |queue: u64, setting: i32| {
            let key = ((setting as u64) << 12 | arrival << 2 | queue).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let habit = &mut self.habits[(key >> (64 - HABIT_BITS)) as usize];
            *habit = habit.saturating_add(1);
            u32::from(*habit).pow(2).ilog2() as i32
        };
        let scene = (position.occupied().len() << 6) as i32 | position.king(position.turn()) as i32;
        let costs = [
            Some(by_net + 2 * staleness(0, by_net)),
            Some((3 * by_net + by_force.unwrap_or(0)) / 4 + 21 * staleness(1, scene)),
            by_force.map(|by_force| by_force + 4 * staleness(2, by_force)),
        ];
        for (queue, cost) in self.queues.iter_mut().zip(costs).filter_map(|(queue, cost)| Some((queue, cost?))) {
            queue.push(cost as usize, self.nodes.len() as u32);
        }
        self.nodes.push(node);
    }

    /// Returns whether any position was left. The first queue holds them all.
    fn open_next(&mut self, nodes_left: &mut u64) -> bool {
        let turn = self.opened.len() % self.queues.len();
        while let Some(index) = self.queues[turn].pop().or_else(|| self.queues[0].pop()) {
            let node = &mut self.nodes[index as usize];
            if std::mem::replace(&mut node.is_opened, true) {
                continue;
            }
            let next = self.opened[node.parent as usize].0.play_unchecked(node.played);
            *nodes_left =
                nodes_left.saturating_sub(if node.is_after_final_move { quick::NODES_PER_LOOK.into() } else { 0 });
            if !(node.is_after_final_move && quick::plain_obstacle(&next, self.winner).is_some()) {
                self.opened.push((next, Some(index)));
                return true;
            }
        }
        false
    }

    fn line_ending_in(&self, mate: Move) -> Vec<Move> {
        let before = |&node: &u32| self.opened[self.nodes[node as usize].parent as usize].1;
        let path = std::iter::successors(self.opened[self.opened.len() - 1].1, before);
        let mut line: Vec<Move> = [mate].into_iter().chain(path.map(|node| self.nodes[node as usize].played)).collect();
        line.reverse();
        line
    }
}
