//! The games that are measured: the real ones first, and then as many more as are needed.
//!
//! A made-up game begins as a real one does, and has its length and tags under other names and another year. From some
//! move of the opening on, each move is drawn by how often the real games played it in that stage, of those that lose no
//! material. The levels would take many hours over a million games.

use std::{
    collections::HashSet,
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rayon::prelude::*;
use touchmove_engine::training::see_ge;
use touchmove_library::Record;
use touchmove_rules::{
    Move, Position,
    pgn::{GameBuilder, GameTree, Node, PackedGame, Reader, unpack},
};

const GAMES_PER_CHUNK: usize = 20_000;
const STAGES: usize = 6;
const PLIES_PER_STAGE: usize = 16;
const KINDS_OF_MOVE: usize = STAGES * 2 * 6 * 64 * 64;

/// For each kind of move, how often it was played and how often it was legal.
struct Habits(Vec<[f32; 2]>);

impl Habits {
    fn kind(position: &Position, legal: Move, ply: usize) -> usize {
        let (stage, captures) = ((ply / PLIES_PER_STAGE).min(STAGES - 1), position.captured_by(legal).is_some());
        let mirror = 56 * position.turn() as usize;
        let piece = (stage * 2 + usize::from(captures)) * 6 + legal.role() as usize;
        (piece * 64 + (legal.from() as usize ^ mirror)) * 64 + (legal.to() as usize ^ mirror)
    }

    fn safe_moves(position: &Position) -> Vec<Move> {
        position.legal_moves().iter().copied().filter(|&legal| see_ge(position, legal, 0)).collect()
    }

    fn learn(games: &[PackedGame]) -> Habits {
        let mut counts = vec![[0.02, 1.0]; KINDS_OF_MOVE];
        for game in games.iter().filter_map(PackedGame::unpack) {
            for (ply, node) in game.main_line().nodes().iter().enumerate() {
                for legal in Habits::safe_moves(node.before()) {
                    let [played, possible] = &mut counts[Habits::kind(node.before(), legal, ply)];
                    *played += f32::from(node.played() == Some(legal));
                    *possible += 1.0;
                }
            }
        }
        Habits(counts)
    }

    fn choose(&self, position: &Position, ply: usize, random: &mut StdRng) -> Option<Move> {
        let odds = |&legal: &Move| {
            let [played, possible] = self.0[Habits::kind(position, legal, ply)];
            played / (possible - played + 0.1)
        };
        let chosen = Habits::safe_moves(position).choose_weighted(random, odds).ok().copied();
        chosen.or_else(|| position.legal_moves().choose(random).copied())
    }

    fn vary(&self, real: &GameTree, copy: usize, random: &mut StdRng) -> GameTree {
        let (mut builder, followed) = (GameBuilder::new(*real.start()), random.random_range(6..24));
        for (ply, node) in real.main_line().nodes().iter().enumerate() {
            let next = if ply < followed { node.played() } else { self.choose(builder.position(), ply, random) };
            if next.is_none() || !builder.play(next) {
                break;
            }
        }
        let change = |(name, value): &(String, String)| match (name.as_str(), value.get(..4).map(str::parse::<usize>)) {
            ("White" | "Black", _) => value.replacen(',', &format!("{},", char::from(b'a' + (copy % 26) as u8)), 1),
            ("Date" | "EventDate", Some(Ok(year))) => format!("{}{}", year - 10 * copy, &value[4..]),
            _ => value.clone(),
        };
        let values: Vec<String> = real.tags().iter().map(change).collect();
        builder.finish(real.tags().iter().zip(&values).map(|((name, _), value)| (name.as_str(), value.as_str())))
    }
}

/// Leaves out variants, and the duplicates that an import would skip, so that both programs hold the same games.
fn read(file: &Path) -> Vec<PackedGame> {
    let (games, mut seen) = (Reader::new(unpack(File::open(file).expect("the file opens")).unwrap()), HashSet::new());
    let records =
        games.filter_map(|game| Record::new(PackedGame::new(&game.unwrap().ok().filter(|it| !it.has_other_rules())?)));
    records.filter(|record| seen.insert(record.fingerprint)).map(|record| record.game).collect()
}

/// Writes `count` games. Those that are made up follow the first file's.
pub fn write(files: &[PathBuf], count: usize, target: &Path) {
    let by_file: Vec<Vec<PackedGame>> = files.iter().map(|file| read(file)).collect();
    let (models, real) = (&by_file[0], by_file.concat());
    let habits = (count > real.len()).then(|| Habits::learn(models));
    let game = |index: usize| match (real.get(index), &habits) {
        (None, Some(habits)) => {
            let (copy, model) = ((index - real.len()) / models.len() + 1, &models[(index - real.len()) % models.len()]);
            habits.vary(&model.unpack().unwrap(), copy, &mut StdRng::seed_from_u64(index as u64)).to_string()
        }
        (game, _) => game.and_then(PackedGame::unpack).unwrap().to_string(),
    };
    let mut out = BufWriter::new(File::create(target).unwrap());
    for first in (0..count).step_by(GAMES_PER_CHUNK) {
        let chunk: String = (first..count.min(first + GAMES_PER_CHUNK)).into_par_iter().map(game).collect();
        out.write_all(chunk.as_bytes()).unwrap();
    }
    // Otherwise the disk would be writing it out during the timing.
    out.into_inner().unwrap().sync_all().unwrap();
}

/// Positions from the first file's games, each with its ply: `count` of the first 24 plies, and as many deeper ones.
pub fn sample_positions(files: &[PathBuf], count: usize) -> Vec<(usize, Position)> {
    let (games, mut random) = (read(&files[0]), StdRng::seed_from_u64(64));
    let mut draw = |plies: std::ops::RangeInclusive<usize>| loop {
        let game = games.choose(&mut random).unwrap().unpack().unwrap();
        let ply = random.random_range(plies.clone());
        if let Some(position) = game.main_line().nodes().get(ply - 1).map(Node::after) {
            return (ply, position);
        }
    };
    (0..2 * count).map(|index| draw(if index < count { 1..=24 } else { 25..=160 })).collect()
}
