//! Plays games between the levels, and keeps the puzzles in them. Each game depends only on the seed and its number.

use std::{
    collections::{BTreeMap, HashSet},
    error::Error,
    fs,
    ops::RangeInclusive,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use rand::{
    Rng, SeedableRng,
    distr::{Alphanumeric, SampleString},
};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::{
    Level,
    puzzles::{Finder, Puzzle, themes},
    training::{Engine, Limits, RootPosition, move_probabilities, see_ge},
};
use touchmove_rules::{Game, Move, Role};

use crate::{features::features, lichess::Posed, model::Model};

const RATINGS: RangeInclusive<u32> = 1100..=1750;
const MAX_PLIES: usize = 160;
/// A game is left once a side has been this many pawns down for some plies, since any move wins from there.
const HOPELESS_PAWNS: i32 = 8;
const HOPELESS_PLIES: usize = 6;
const FIRST_PLY: usize = 5;
/// Later than this, the fifty-move rule would be part of the puzzle.
const MAX_HALFMOVE_CLOCK: u32 = 40;
/// Each position gets a search of the first size. A puzzle that it finds must pass the others too.
const NODES: [u64; 4] = [150, 800, 4000, 30_000];
const MIN_PROBABILITY: f32 = 0.004;
/// For the side that is to go wrong, in the search's units.
const UNDECIDED_VALUES: RangeInclusive<i32> = -250..=900;
/// In pawns, counted from before the opponent's move, so that a plain recapture is no puzzle.
const MIN_GAIN: i32 = 2;
/// A piece that was simply left to be taken is by far the commonest puzzle, so only this share is kept.
const KEPT_CAPTURES: f64 = 0.02;
/// A little less than the search's, so that three are less than a knight.
const PAWN_VALUE: i32 = 130;
const ID_CHARS: usize = 7;
const MIN_RATING: f32 = 400.0;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    puzzles: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// It does not change the result
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long)]
    output: PathBuf,
}

/// Each puzzle's id and its other fields, by the number of its game.
#[derive(Default)]
struct Found {
    by_game: BTreeMap<u64, Vec<(String, String)>>,
    ids: HashSet<String>,
}

pub fn run(args: &Args) -> Result<(), Box<dyn Error>> {
    let model = Model::from_bytes(include_bytes!("difficulty.bin")).ok_or("fit the model again")?;
    let (next_game, found) = (AtomicU64::new(0), Mutex::new(Found::default()));
    let lock = || found.lock().expect("mining does not panic");
    let work = || {
        while lock().ids.len() < args.puzzles {
            let number = next_game.fetch_add(1, Relaxed);
            let puzzles = mine_game(args.seed, number, &model);
            let mut found = lock();
            found.ids.extend(puzzles.iter().map(|(id, _)| id.clone()));
            found.by_game.insert(number, puzzles);
            if number.is_multiple_of(500) {
                eprintln!("{} puzzles in {} games", found.ids.len(), found.by_game.len());
            }
        }
    };
    thread::scope(|scope| (0..args.threads).for_each(|_| drop(scope.spawn(work))));

    // Threads may have played a few games too many, so take the puzzles in the order of the games.
    let mut by_id = BTreeMap::new();
    for (id, fields) in lock().by_game.values().flatten() {
        if by_id.len() < args.puzzles {
            by_id.entry(id.clone()).or_insert_with(|| format!("{id},{fields}\n"));
        }
    }
    let lines: String = by_id.into_values().collect();
    Ok(fs::write(&args.output, format!("PuzzleId,FEN,Moves,Rating,Themes\n{lines}"))?)
}

fn mine_game(seed: u64, number: u64, model: &Model) -> Vec<(String, String)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(number);
    let (level, mut engine) = (Level::with_rating(rng.random_range(RATINGS)), Engine::for_nodes(0));
    let describe = |posed: &Posed| {
        let rating = model.rating(&features(posed, &mut engine)).max(MIN_RATING);
        (id(posed), fields(posed, rating))
    };
    puzzles_in(&play(level, &mut rng), level.rating(), &mut rng).iter().map(describe).collect()
}

fn play(level: Level, rng: &mut ChaCha8Rng) -> Vec<Move> {
    let (mut game, mut hopeless_plies) = (Game::default(), 0);
    while game.outcome().is_none() && game.plies().len() < MAX_PLIES && hopeless_plies < HOPELESS_PLIES {
        let Some(choice) = level.choose(&game, rng.random(), || false) else { break };
        game.play(&game.position().uci(choice.chosen)).expect("a level's move is legal");
        let lead = game.position().material_lead(game.position().turn());
        hopeless_plies = if lead.abs() >= HOPELESS_PAWNS { hopeless_plies + 1 } else { 0 };
    }
    game.plies().iter().map(|ply| ply.played()).collect()
}

fn puzzles_in(moves: &[Move], rating: u32, rng: &mut ChaCha8Rng) -> Vec<Posed> {
    let (mut finder, mut found, mut used) = (Finder::default(), Vec::new(), Vec::new());
    let (mut root, mut engine) = (RootPosition::default(), Engine::for_nodes(0));
    for (ply, &played) in moves.iter().enumerate() {
        let before = *root.position();
        let is_suitable = ply >= FIRST_PLY && before.halfmove_clock() <= MAX_HALFMOVE_CLOCK;
        let setups = if is_suitable { likely_moves(&root, played, rating, &mut engine) } else { Vec::new() };
        let keeps_capture = rng.random_bool(KEPT_CAPTURES);
        let posed = setups.into_iter().find_map(|setup| {
            let start = before.play_unchecked(setup);
            let taken = before.captured_by(setup).map_or(0, Role::points);
            let wins_at_once = |&legal: &Move| see_ge(&start, legal, PAWN_VALUE * (3 + i32::from(taken)));
            if !keeps_capture && start.legal_moves().iter().any(wins_at_once) {
                return None;
            }
            // A chance that both sides overlook, and the later steps of a solution, would give the same puzzle again.
            let is_new = |legal: Move| !used.contains(&(start.turn(), legal.to()));
            let is_wanted = |puzzle: &Puzzle| {
                let is_win = puzzle.gain_since(&before) >= MIN_GAIN && (puzzle.steps() > 1 || keeps_capture);
                is_new(puzzle.solution()[0]) && (puzzle.is_mate() || is_win)
            };
            finder.winning_move(&start, NODES[0]).filter(|&legal| is_new(legal))?;
            finder.has_clear_best(&start, NODES[1]).then_some(())?;
            let likely = finder.find(&start, NODES[2]).filter(is_wanted)?;
            Some(Posed { before, setup, puzzle: finder.confirm(&likely, NODES[3]).filter(is_wanted)? })
        });
        if let Some(posed) = posed {
            used.extend(posed.puzzle.solution().iter().step_by(2).map(|legal| (!before.turn(), legal.to())));
            found.push(posed);
        }
        root.play_moves(&[played]);
    }
    found
}

/// The move that was played and, while the game is undecided, the others that the level might well have drawn.
fn likely_moves(root: &RootPosition, played: Move, rating: u32, engine: &mut Engine) -> Vec<Move> {
    let value = engine.search(root, &Limits { nodes: Some(NODES[0]), ..Limits::default() }, &|| false, |_| {}).value;
    let mut others = if UNDECIDED_VALUES.contains(&value) { move_probabilities(root, rating) } else { Vec::new() };
    others.retain(|&(legal, probability)| legal != played && probability >= MIN_PROBABILITY);
    others.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    [played].into_iter().chain(others.into_iter().map(|(legal, _)| legal)).collect()
}

/// It follows from the position, so that a player's history still fits if the puzzles are mined again.
fn id(posed: &Posed) -> String {
    Alphanumeric.sample_string(&mut ChaCha8Rng::seed_from_u64(posed.puzzle.start().key()), ID_CHARS)
}

fn fields(Posed { before, setup, puzzle }: &Posed, rating: f32) -> String {
    let moves = [&[*setup], puzzle.solution()].concat();
    let moves: Vec<_> = before.walk(&moves).map(|(position, legal)| position.uci(legal)).collect();
    format!("{},{},{rating:.0},{}", before.fen(), moves.join(" "), themes(puzzle).join(" "))
}
