//! Chooses the tree of the lines that somebody plays most.

use std::{cmp::Reverse, collections::HashSet};

use touchmove_rules::{Move, Position};

use super::openings::Openings;

const MAX_LINES: usize = 16;
/// A line goes on without a break while one move has this share of its games.
const MAIN_MOVE_PERCENT: usize = 80;
/// With fewer games than this, a line that was played once is worth showing.
const FEW_GAMES: usize = 10;
/// How far such a line is shown.
const SINGLE_GAME_PLIES: usize = 10;

#[derive(Clone)]
pub struct Usual {
    pub moves: Vec<Move>,
    pub depth: usize,
    pub shared_plies: usize,
}

/// A move that may begin a line of its own.
struct Branch {
    /// The index of the line that it is shown under.
    parent: Option<usize>,
    /// From the start, up to and including that move.
    moves: Vec<Move>,
    end: Position,
    games: usize,
}

/// Takes the most played branch that is left, until there are enough. No position is in two lines.
pub fn lines(openings: &Openings<'_>) -> Vec<Usual> {
    let min_games = if openings.start().len() < FEW_GAMES { 1 } else { 2 };
    let branches_from = |parent, moves: &[Move], position: &Position| -> Vec<Branch> {
        let played = openings.moves_in(position).into_iter().filter(|&(_, games)| games >= min_games);
        let played = played.filter(|&(_, games)| games > 1 || moves.len() < SINGLE_GAME_PLIES);
        let to_branch = |(legal, games)| Branch {
            parent,
            moves: [moves, &[legal]].concat(),
            end: position.play_unchecked(legal),
            games,
        };
        played.map(to_branch).collect()
    };
    let mut seen = HashSet::from([Position::default().key()]);
    let mut waiting = branches_from(None, &[], &Position::default());
    let mut chosen: Vec<Branch> = Vec::new();
    while chosen.len() < MAX_LINES
        && let Some(index) = (0..waiting.len()).min_by_key(|&index| Reverse(waiting[index].games))
    {
        let mut line = waiting.remove(index);
        if !seen.insert(line.end.key()) {
            continue;
        }
        loop {
            let games = openings.at(&line.end).len();
            let mut next = branches_from(line.parent, &line.moves, &line.end);
            let is_main = |first: &Branch| first.games * 100 >= games * MAIN_MOVE_PERCENT;
            if !next.first().is_some_and(|first| is_main(first) && seen.insert(first.end.key())) {
                waiting.extend(next.into_iter().map(|branch| Branch { parent: Some(chosen.len()), ..branch }));
                break;
            }
            line = next.remove(0);
            waiting.extend(next);
        }
        chosen.push(line);
    }
    let mut in_order = Vec::new();
    add_under(None, 0, (&chosen, openings), &mut in_order);
    in_order
}

fn add_under(
    parent: Option<usize>,
    depth: usize,
    (chosen, openings): (&[Branch], &Openings<'_>),
    lines: &mut Vec<Usual>,
) {
    let shared_plies = parent.map_or(0, |parent| chosen[parent].moves.len());
    let mut children: Vec<usize> = (0..chosen.len()).filter(|&index| chosen[index].parent == parent).collect();
    children.sort_by_key(|&index| Reverse(openings.at(&chosen[index].end).len()));
    for index in children {
        lines.push(Usual { moves: chosen[index].moves.clone(), depth, shared_plies });
        add_under(Some(index), depth + 1, (chosen, openings), lines);
    }
}
