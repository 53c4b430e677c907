//! Compares a level with people of its rating, in the positions that they had: its blunders, openings and thinking time.

use std::{
    collections::{BTreeMap, HashMap},
    io,
    time::Duration,
};

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::{Choice, Level, Score, training::winning_chance};
use touchmove_rules::{Move, Position};

use crate::{
    client::Client,
    games::{Game, OPENING_PLIES, Turn, test_turns},
};

const MAX_RATING_GAP: u32 = 150;
const MIN_POSITIONS: usize = 500;
/// The points of winning chance that a blunder gives up, as in a review.
const BLUNDER: f64 = 15.0;
const JUDGE_LIMIT: &str = "nodes 2500";
const JUDGE_TIMEOUT: Duration = Duration::from_secs(60);
/// How often the level is asked in each position.
const TRIES: u64 = 3;
/// An opening position counts if people reached it this often.
const MIN_OPENING_GAMES: usize = 40;
const OPENING_TRIES: u64 = 400;

fn ratings(level: Level) -> std::ops::Range<u32> {
    level.rating().saturating_sub(MAX_RATING_GAP)..level.rating() + MAX_RATING_GAP
}

/// `None` where people played on in a dead position.
fn replay(moves: &[Move]) -> Option<touchmove_rules::Game> {
    let mut game = touchmove_rules::Game::default();
    moves.iter().try_for_each(|&legal| game.play(&game.position().uci(legal)).ok().map(drop))?;
    game.outcome().is_none().then_some(game)
}

fn choose(level: Level, game: &touchmove_rules::Game, seed: u64) -> Choice {
    level.choose(game, seed, || false).expect("the game is not over")
}

/// Stockfish, which scores each position once.
pub struct Judge {
    client: Client,
    known: HashMap<u64, (f64, Option<Move>)>,
}

impl Judge {
    pub fn start(program: &str) -> io::Result<Judge> {
        Ok(Judge { client: Client::start(program, &["Hash=1".into()])?, known: HashMap::new() })
    }

    /// The winning chance of the side to move, and its best move.
    fn analyse(&mut self, position: &Position) -> io::Result<(f64, Option<Move>)> {
        if let Some(&known) = self.known.get(&position.key()) {
            return Ok(known);
        }
        let reply = self.client.go(&format!("fen {}", position.fen()), JUDGE_LIMIT, JUDGE_TIMEOUT)?;
        let ended = if position.is_check() { Score::Mate(0) } else { Score::Centipawns(0) };
        let score = reply.lines.first().map_or(ended, |line| Score::Centipawns(line.centipawns));
        let analysis = (winning_chance(score), position.read_move(&reply.best).ok());
        self.known.insert(position.key(), analysis);
        Ok(analysis)
    }

    fn is_blunder(&mut self, position: &Position, played: Move) -> io::Result<bool> {
        let best = self.analyse(position)?.1.unwrap_or(played);
        let mut opponents_chance = |legal| Ok::<_, io::Error>(self.analyse(&position.play_unchecked(legal))?.0);
        Ok(played != best && opponents_chance(played)? - opponents_chance(best)? >= BLUNDER)
    }
}

/// The rates of blunders, and how well the level's hesitation follows people's time.
pub fn blunders(level: Level, games: &[Game], judge: &mut Judge, positions: usize, seed: u64) -> io::Result<String> {
    let mut turns: Vec<(&Game, Turn)> = test_turns(games, ratings(level));
    if turns.len() < MIN_POSITIONS {
        return Ok("too few people have such a rating".into());
    }
    turns.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let (mut asked, mut theirs, mut ours, mut times) = (0, 0, 0, Vec::new());
    for &(played, turn) in turns.iter().take(positions) {
        let Some(game) = replay(&played.moves[..turn.ply.into()]) else { continue };
        asked += 1;
        theirs += u32::from(judge.is_blunder(game.position(), played.played(turn))?);
        for attempt in 0..TRIES {
            let choice = choose(level, &game, seed << 32 | asked << 8 | attempt);
            ours += u32::from(judge.is_blunder(game.position(), choice.chosen)?);
            times.extend(turn.seconds.map(|seconds| (choice.hesitation, f64::from(seconds))));
        }
    }
    let (ours, theirs) = (100.0 * f64::from(ours) / (asked * TRIES) as f64, 100.0 * f64::from(theirs) / asked as f64);
    times.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mean_seconds =
        |times: &[(f32, f64)]| times.iter().map(|(_, seconds)| seconds).sum::<f64>() / times.len() as f64;
    let (quickest, slowest) = (mean_seconds(&times[..times.len() / 4]), mean_seconds(&times[times.len() * 3 / 4..]));
    Ok(format!(
        "{ours:.1}% blunders, people {theirs:.1}% (ratio {:.2}) in {asked} positions. \
         People took {quickest:.1} s in its quickest quarter, and {slowest:.1} s in its slowest",
        ours / theirs
    ))
}

/// The commonest first moves, and the share of moves that agree in the positions that people often reach.
pub fn openings(level: Level, games: &[Game], seed: u64) -> String {
    let mut replies: BTreeMap<u64, (&[Move], Vec<Move>)> = BTreeMap::new();
    for game in games {
        for &turn in
            game.turns.iter().filter(|&&turn| turn.ply < OPENING_PLIES && ratings(level).contains(&game.rating(turn)))
        {
            let before = &game.moves[..turn.ply.into()];
            replies.entry(game.root(turn).position().key()).or_insert((before, Vec::new())).1.push(game.played(turn));
        }
    }
    replies.retain(|_, (_, played)| played.len() >= MIN_OPENING_GAMES);
    let share =
        |moves: &[Move], legal: Move| moves.iter().filter(|&&other| other == legal).count() as f64 / moves.len() as f64;
    let (mut text, mut overlap, mut total) = (String::new(), 0.0, 0.0);
    for (before, theirs) in replies.values() {
        let game = replay(before).expect("people played on");
        let ours: Vec<Move> =
            (0..OPENING_TRIES).map(|attempt| choose(level, &game, seed << 32 | attempt).chosen).collect();
        let common: f64 =
            game.position().legal_moves().iter().map(|&legal| share(&ours, legal).min(share(theirs, legal))).sum();
        overlap += common * theirs.len() as f64;
        total += theirs.len() as f64;
        for name in ["e4", "d4"].into_iter().filter(|_| before.is_empty()) {
            let legal = game.position().read_move(name).expect("it is legal");
            text +=
                &format!("1.{name} {:.0}%, people {:.0}%. ", 100.0 * share(&ours, legal), 100.0 * share(theirs, legal));
        }
    }
    if replies.is_empty() {
        return "too few people have such a rating".into();
    }
    format!("{text}{:.0}% overlap in {} positions, of {total} moves", 100.0 * overlap / total, replies.len())
}
