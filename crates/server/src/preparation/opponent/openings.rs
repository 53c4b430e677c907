//! The first moves of one person's games, merged by position.

use std::{cmp::Reverse, collections::HashMap};

use touchmove_protocol::{Color, OpponentLine, Ply, Tally};
use touchmove_rules::{Move, Position};

use crate::{library::ReadGame, preparation::view};

const MAX_PLIES: usize = 24;
const SHOWN_GAMES: usize = 5;

/// A game's first arrival at a position.
#[derive(Clone, Copy)]
pub struct Visit {
    /// Its index among the games.
    pub game: usize,
    pub ply: usize,
}

pub struct Openings<'a> {
    games: &'a [ReadGame],
    color: Color,
    moves: Vec<Vec<Move>>,
    /// By each position's key, in the order of the games.
    visits: HashMap<u64, Vec<Visit>>,
}

impl Openings<'_> {
    /// Every game begins at the usual start.
    pub fn new(games: &[ReadGame], color: Color) -> Openings<'_> {
        let moves: Vec<Vec<Move>> =
            games.iter().map(|game| view::played_moves(&game.tree).take(MAX_PLIES).collect()).collect();
        let mut visits: HashMap<u64, Vec<Visit>> = HashMap::new();
        for (game, moves) in moves.iter().enumerate() {
            for (ply, position) in view::positions(&Position::default(), moves).iter().enumerate() {
                let visits = visits.entry(position.key()).or_default();
                if visits.last().is_none_or(|last| last.game != game) {
                    visits.push(Visit { game, ply });
                }
            }
        }
        Openings { games, color, moves, visits }
    }

    pub fn start(&self) -> &[Visit] {
        self.at(&Position::default())
    }

    pub fn at(&self, position: &Position) -> &[Visit] {
        self.visits.get(&position.key()).map_or(&[], Vec::as_slice)
    }

    /// Each position's key and its games, in no order.
    pub fn all(&self) -> impl Iterator<Item = (u64, &[Visit])> {
        self.visits.iter().map(|(&key, visits)| (key, &visits[..]))
    }

    /// The moves that were played here, each with its number of games, the most played first.
    pub fn moves_in(&self, position: &Position) -> Vec<(Move, usize)> {
        by_frequency(self.at(position).iter().filter_map(|visit| self.moves[visit.game].get(visit.ply).copied()))
    }

    /// The order of moves by which most of these games came.
    pub fn usual_order(&self, visits: &[Visit]) -> Vec<Move> {
        let orders = by_frequency(visits.iter().map(|visit| self.moves_to(visit)));
        orders.first().map(|(moves, _)| moves.to_vec()).unwrap_or_default()
    }

    pub fn tally(&self, visits: &[Visit]) -> Tally {
        let mut tally = Tally { games: visits.len() as u32, ..Tally::default() };
        for visit in visits {
            match (self.games[visit.game].tree.result(), self.color) {
                ("1-0", Color::White) | ("0-1", Color::Black) => tally.wins += 1,
                ("1-0" | "0-1", _) => tally.losses += 1,
                ("1/2-1/2", _) => tally.draws += 1,
                _ => {}
            }
        }
        tally
    }

    pub fn describe(&self, moves: &[Move]) -> OpponentLine {
        let positions = view::positions(&Position::default(), moves);
        let visits = self.at(&positions[moves.len()]);
        let shown = visits.iter().take(SHOWN_GAMES).map(|visit| view::game_at(&self.games[visit.game], visit.ply));
        OpponentLine {
            plies: Ply::from_line(&Position::default(), moves),
            opening: view::opening(&positions),
            tally: self.tally(visits),
            transposed: visits.iter().filter(|visit| self.moves_to(visit) != moves).count() as u32,
            games: shown.collect(),
        }
    }

    fn moves_to(&self, visit: &Visit) -> &[Move] {
        &self.moves[visit.game][..visit.ply]
    }
}

/// Of equally frequent items, the earlier comes first.
fn by_frequency<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
