//! Finds where games left a repertoire.

use std::cmp::Reverse;

use touchmove_protocol::{Board, Departure, DepartureKind, Departures, Ply};
use touchmove_rules::{Move, Position};

use super::book::Book;
use crate::{library::ReadGame, preparation::view};

/// Also returns each departure's position.
///
/// A game leaves at the last of its positions that the book has. So a different order of moves is no departure, if it
/// comes back.
pub fn find(book: &Book, games: &[ReadGame], is_cut: bool) -> (Departures, Vec<Position>) {
    let mut found: Vec<(Position, Option<Move>, Departure)> = Vec::new();
    let mut unrelated = 0;
    for game in games {
        let moves: Vec<Move> = view::played_moves(&game.tree).collect();
        let positions = view::positions(game.tree.start(), &moves);
        let last = positions.iter().enumerate().rev().find_map(|(ply, position)| Some((ply, book.find(position)?)));
        let Some((ply, index)) = last.filter(|_| view::is_standard_chess(&game.tree)) else {
            unrelated += 1;
            continue;
        };
        let (position, known) = (positions[ply], &book.entries[index].moves);
        let played = moves.get(ply).copied().filter(|_| !known.is_empty());
        let at = view::game_at(game, ply);
        if let Some((.., same)) = found.iter_mut().find(|it| it.1 == played && it.0.key() == position.key()) {
            same.games.push(at);
            continue;
        }
        let kind = match played {
            Some(_) if position.turn() == book.color => DepartureKind::You,
            Some(_) => DepartureKind::Opponent,
            None if known.is_empty() => DepartureKind::RepertoireEnded,
            None => DepartureKind::GameEnded,
        };
        let departure = Departure {
            kind,
            plies: Ply::from_line(&positions[0], &moves[..ply]),
            board: Board::new(position),
            opening: view::opening(&positions[..=ply]),
            played: played.map(|legal| Ply::new(position, legal)),
            expected: known.iter().map(|(known, _)| Ply::new(position, known.played)).collect(),
            can_drill: book.is_asked(index) || book.way_to(index).iter().any(|step| book.is_asked(step.from)),
            games: vec![at],
        };
        found.push((position, played, departure));
    }
    found.sort_by_key(|(.., departure)| Reverse(departure.games.len()));
    let (positions, departures) = found.into_iter().map(|(position, _, departure)| (position, departure)).unzip();
    (Departures { departures, games: games.len() as u32, is_cut, unrelated, withheld: 0 }, positions)
}
