//! Matches between a level and another contestant.

use std::io;

use touchmove_engine::Level;
use touchmove_rules::{Color, Game};

use crate::{contestant::Contestant, score};

// From this level up, a lasting lead in material ends the game, which saves half the time.
const MIN_ADJUDICATED_LEVEL: u32 = 11;
const ADJUDICATION_PAWNS: i32 = 4;
const ADJUDICATION_PLIES: usize = 12;

/// Plays pairs of games, one with each colour, and returns the level's score.
pub fn play_match(level: Level, mut opponent: Contestant, pairs: u64, seed: u64) -> io::Result<String> {
    let mut pair = |number: u64| {
        let seed = seed << 48 | number << 16;
        Ok([play(level, Color::White, &mut opponent, seed)?, play(level, Color::Black, &mut opponent, seed | 1 << 15)?])
    };
    Ok(score::summary(&(0..pairs).map(&mut pair).collect::<io::Result<Vec<_>>>()?))
}

/// In pawns.
/// Plays one game, and returns the level's half points. A draw is claimed as soon as it can be.
fn play(level: Level, color: Color, opponent: &mut Contestant, seed: u64) -> io::Result<usize> {
    let (mut game, mut leads) = (Game::default(), Vec::new());
    while game.outcome().is_none() && game.claims().is_empty() {
        let mut own = Contestant::Level(level);
        let contestant = if game.position().turn() == color { &mut own } else { &mut *opponent };
        let chosen = contestant.choose(&game, seed + game.plies().len() as u64)?;
        game.play(&game.position().uci(chosen)).map_err(io::Error::other)?;
        leads.push(game.position().material_lead(color));
        let recent = leads.last_chunk::<ADJUDICATION_PLIES>().filter(|_| level.number() >= MIN_ADJUDICATED_LEVEL);
        for (sign, half_points) in [(1, 2), (-1, 0)] {
            if recent.is_some_and(|leads| leads.iter().all(|lead| sign * lead >= ADJUDICATION_PAWNS)) {
                return Ok(half_points);
            }
        }
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner()).map_or(1, |winner| 2 * usize::from(winner == color)))
}
