//! A sparring double: a level that plays somebody's openings, each move as often as they did.

use std::{cmp::Reverse, collections::HashMap};

use touchmove_engine::Level;
use touchmove_protocol::Double;
use touchmove_rules::{Move, Position};

use crate::{
    entry::{Bot, BotKind},
    lines::Lines,
    setup::{DOUBLE_PREFIX, MAX_NAME_CHARS, sanitize_name},
};

/// After this, a game is no longer about its opening.
const MAX_PLIES: usize = 30;
/// Every game of a series stores them. This is enough for all of a hundred games.
const MAX_POSITIONS: usize = 2500;

/// The moves that were played in one position.
struct Played {
    position: Position,
    first_ply: usize,
    counts: Vec<(Move, u32)>,
}

impl Bot {
    /// Each game is its moves from the usual start. The rating is brought within those of the levels.
    pub fn double<'a>(name: &str, rating: u32, games: impl IntoIterator<Item = &'a [Move]>) -> Bot {
        let level = Level::with_rating(rating);
        let name = sanitize_name(name).chars().take(MAX_NAME_CHARS - DOUBLE_PREFIX.len()).collect();
        let double = Some(Double { name, rating: level.rating() });
        Bot { double, lines: Some(count_moves(games)), ..Bot::new(BotKind::Level(level.number())) }
    }
}

/// A position is kept with all of its moves or not at all, so that the limit changes no move's share.
fn count_moves<'a>(games: impl IntoIterator<Item = &'a [Move]>) -> Lines {
    let mut found: HashMap<u64, Played> = HashMap::new();
    for moves in games {
        let mut visited = Vec::new();
        for (ply, (position, legal)) in Position::default().walk(moves).take(MAX_PLIES).enumerate() {
            let key = position.key();
            if visited.contains(&key) {
                continue;
            }
            visited.push(key);
            let played = found.entry(key).or_insert(Played { position, first_ply: ply, counts: Vec::new() });
            played.first_ply = played.first_ply.min(ply);
            match played.counts.iter_mut().find(|(known, _)| *known == legal) {
                Some((_, count)) => *count += 1,
                None => played.counts.push((legal, 1)),
            }
        }
    }
    let mut found: Vec<(u64, Played)> = found.into_iter().collect();
    let games_in = |played: &Played| played.counts.iter().map(|(_, count)| count).sum::<u32>();
    found.sort_by_cached_key(|(key, played)| (Reverse(games_in(played)), played.first_ply, *key));
    Lines::counted(found.into_iter().take(MAX_POSITIONS).map(|(_, played)| (played.position, played.counts)))
}
