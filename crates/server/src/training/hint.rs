//! The move to show a learner who is stuck. It is found by judging moves, so it is always one that is accepted.

use std::collections::{HashSet, VecDeque};

use touchmove_protocol::Goal;
use touchmove_rules::{Move, Position};

use super::{
    goals::{self, Judgement},
    tactics::gaining_move,
};

/// Many pieces of one kind have too many routes to try. One piece has 64 places at most.
const MAX_ROUTE_POSITIONS: usize = 500;

pub fn find(position: &Position, goal: &Goal) -> Option<Move> {
    let is_right = |&legal: &Move| !matches!(goals::judge(position, legal, &mut goal.clone()), Judgement::Wrong(..));
    match goal {
        Goal::Hunt => goals::engine_move(position),
        Goal::Visit { .. } => route_to_nearest(position, goal),
        // One search, where judging each move would take one for each.
        &Goal::Tactic { points } => gaining_move(position, 3, points).filter(is_right),
        &Goal::Gain { points } => gaining_move(position, 1, points).filter(is_right),
        _ => {
            // Of several right moves, the one to copy promotes to a queen, or heads for the centre.
            let mut moves = position.legal_moves().to_vec();
            moves.sort_by_key(|&legal| (legal.promotion().map(|role| role.points()), centrality(legal)));
            moves.into_iter().rfind(is_right)
        }
    }
}

fn centrality(legal: Move) -> u8 {
    [legal.to().file(), legal.to().rank()].map(|line| line.min(7 - line)).iter().sum()
}

/// The first move of a shortest route to any of the squares that are left.
fn route_to_nearest(start: &Position, goal: &Goal) -> Option<Move> {
    let (mut waiting, mut seen) = (VecDeque::from([(*start, None)]), HashSet::from([start.key()]));
    while let Some((position, first)) = waiting.pop_front() {
        for &legal in position.legal_moves().iter() {
            let (first, mut rest) = (first.or(Some(legal)), goal.clone());
            match goals::judge(&position, legal, &mut rest) {
                Judgement::Wrong(..) => {}
                _ if rest != *goal => return first,
                // `pass` leaves out routes that give check, on which the other king would move.
                _ => {
                    let next = position.play_unchecked(legal).pass();
                    let is_new = |next: &Position| seen.len() < MAX_ROUTE_POSITIONS && seen.insert(next.key());
                    waiting.extend(next.filter(is_new).map(|next| (next, first)));
                }
            }
        }
    }
    None
}
