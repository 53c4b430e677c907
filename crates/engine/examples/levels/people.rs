//! Measures how often a level plays the move that a person of its rating played.

use std::{fs::File, io, path::Path};

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::Level;
use touchmove_rules::{Color, Game, pgn::Reader};

use crate::contestant::Contestant;

const MAX_RATING_GAP: u32 = 200;

/// How many moves each contestant is asked for. Both choose with some randomness, so positions are reused if there are
/// too few. The strong levels get fewer, since they and Stockfish at their ratings are slow.
fn sample_size(level: Level) -> usize {
    if level.rating() < 2200 { 3000 } else { 600 }
}

/// How often the level, and Stockfish, choose the move that a person of the level's strength played.
pub fn compare(level: Level, stockfish: Contestant, games: &Path, seed: u64) -> io::Result<String> {
    let (mut trees, mut turns) = (Vec::new(), Vec::new());
    for tree in Reader::new(File::open(games)?) {
        let tree = tree?.map_err(io::Error::other)?;
        for (ply, node) in tree.main_line().nodes().iter().enumerate() {
            let tag = if node.before().turn() == Color::White { "WhiteElo" } else { "BlackElo" };
            let rating = tree.tag(tag).and_then(|rating| rating.parse::<u32>().ok());
            if rating.is_some_and(|rating| rating.abs_diff(level.rating()) <= MAX_RATING_GAP) {
                turns.push((trees.len(), ply));
            }
        }
        trees.push(tree);
    }
    let (mut contestants, mut matched, mut asked) = ([Contestant::Level(level), stockfish], [0; 2], 0);
    turns.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    for &(index, ply) in turns.iter().cycle().take(sample_size(level)) {
        let (mut game, nodes) = (Game::new(*trees[index].start()), trees[index].main_line().nodes());
        // People sometimes play on in a dead position.
        if nodes[..ply].iter().any(|node| game.play(&node.uci()).is_err()) {
            continue;
        }
        asked += 1;
        for (contestant, matched) in contestants.iter_mut().zip(&mut matched) {
            *matched += u32::from(Some(contestant.choose(&game, seed << 32 | asked)?) == nodes[ply].played());
        }
    }
    if asked == 0 {
        return Ok("nobody has such a rating".into());
    }
    let [ours, theirs] = matched.map(|matched| 100.0 * f64::from(matched) / asked as f64);
    Ok(format!("{ours:.1}%, Stockfish {theirs:.1}%, in {} positions", turns.len().min(asked as usize)))
}
