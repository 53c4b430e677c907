//! Taking the detours out of a mating line.

use super::{heuristic::Heuristic, position_set::PositionSet};
use crate::{
    board::{Color, Role, Square},
    position::{Move, Position},
};

/// The moves that may be tried, which is some tens of milliseconds' worth.
const MAX_NODES: usize = 300_000;

/// How many positions of each ply the search for a shorter line keeps.
const BEAM_WIDTH: usize = 600;
const MAX_BEAM_PLIES: usize = 60;

/// A move apart from any position: from, to and the promotion.
type Step = (Square, Square, Option<Role>);

pub fn shorten(start: &Position, line: &[Move]) -> Vec<Move> {
    let end = match line.iter().try_fold(*start, |position, &legal| position.play(legal)) {
        Ok(end) if end.is_checkmate() => end,
        _ => return line.to_vec(),
    };
    let mut line = search_beam(start, !end.turn(), line.len().min(MAX_BEAM_PLIES)).unwrap_or_else(|| line.to_vec());
    let mut nodes_left = MAX_NODES;
    while let Some(shorter) = shorten_once(start, &line, &mut nodes_left) {
        line = shorter;
    }
    line
}

/// Looks for a mate in fewer than `plies`, ply by ply, among the most promising positions.
fn search_beam(start: &Position, winner: Color, plies: usize) -> Option<Vec<Move>> {
    let (heuristic, mut visited, mut beam) =
        (Heuristic::new(start, winner), PositionSet::default(), vec![(*start, Vec::new())]);
    for _ in 1..plies {
        let mut children = Vec::new();
        for (index, (position, line)) in beam.iter().enumerate() {
            for &legal in &position.legal_moves() {
                let next = position.play_unchecked(legal);
                if position.turn() == winner && next.is_checkmate() {
                    return Some([line, &[legal][..]].concat());
                }
                let estimate = heuristic.estimate(&next);
                children.push((estimate.with_majors.unwrap_or(estimate.with_blockers), index, legal));
            }
        }
        children.sort_by_key(|&(cost, ..)| cost);
        let played = children.into_iter().map(|(_, index, legal)| (beam[index].0.play_unchecked(legal), index, legal));
        let kept =
            played.filter(|(next, ..)| !next.lacks_mating_material(winner) && visited.insert(next)).take(BEAM_WIDTH);
        beam = kept.map(|(next, index, legal)| (next, [&beam[index].1, &[legal][..]].concat())).collect();
    }
    None
}

/// Takes as many moves out of one side's play as out of the other's, if what is left is legal and still mates.
fn shorten_once(start: &Position, line: &[Move], nodes_left: &mut usize) -> Option<Vec<Move>> {
    let steps = |side| {
        line.iter().skip(side).step_by(2).map(|legal| (legal.from, legal.to, legal.promotion())).collect::<Vec<_>>()
    };
    let sides = [steps(0), steps(1)];
    for first in 0..sides[0].len() {
        for second in 0..sides[1].len() {
            *nodes_left = nodes_left.checked_sub(1 + line.len() / 8)?;
            let shorter = [without(&sides[0], first), without(&sides[1], second)];
            if shorter[0].len() + sides[1].len() == shorter[1].len() + sides[0].len()
                && let Some(mate) = play_to_mate(start, &shorter, nodes_left)
            {
                return Some(mate);
            }
        }
    }
    None
}

/// Leaves a step out. The same piece's next one then starts where this one did, and goes too if it only came back.
fn without(steps: &[Step], index: usize) -> Vec<Step> {
    let mut steps = steps.to_vec();
    let (from, to, _) = steps.remove(index);
    match (index..steps.len()).find(|&later| steps[later].0 == to) {
        Some(next) if steps[next].1 == from => _ = steps.remove(next),
        Some(next) => steps[next].0 = from,
        None => {}
    }
    steps
}

fn play_to_mate(start: &Position, sides: &[Vec<Step>; 2], nodes_left: &mut usize) -> Option<Vec<Move>> {
    let (mut position, mut line) = (*start, Vec::new());
    for ply in 0..sides[0].len() + sides[1].len() {
        *nodes_left = nodes_left.checked_sub(1)?;
        let legal = *position
            .legal_moves()
            .iter()
            .find(|legal| (legal.from, legal.to, legal.promotion()) == sides[ply % 2][ply / 2])?;
        position = position.play_unchecked(legal);
        line.push(legal);
    }
    position.is_checkmate().then_some(line)
}
