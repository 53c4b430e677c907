//! Shortens a mating line, by a beam search and then by removing detours.

use super::{heuristic::Heuristic, position_set::PositionSet};
use crate::{
    board::{Color, Role, Square},
    position::{Move, Position},
};

/// The budget for removing detours, which takes some tens of milliseconds.
const MAX_NODES: usize = 300_000;

/// How many positions the beam search keeps at each ply.
const BEAM_WIDTH: usize = 600;
const MAX_BEAM_PLIES: usize = 60;

/// A move that is independent of any position: origin, target and promotion.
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

/// Removes the same number of moves from each side, if the remaining line is legal and still mates.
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

/// Removes a step. The same piece's next step then starts from this one's origin, or is removed too if it only returned
/// there.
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
