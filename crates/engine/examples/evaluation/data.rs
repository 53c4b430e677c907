//! Makes training data: quiet positions like those that a search meets, with the teacher's scores.
//!
//! Each playout starts somewhere in a real game. At each ply it scores the positions after a few random moves, keeps them
//! all, and goes on from one. The same files and seed give the same data.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::training::see_ge;
use touchmove_rules::{
    Move, MoveList, Position,
    pgn::{Node, Reader},
};

use crate::{sample::Sample, teacher::Teacher};

const MAX_CENTIPAWNS: i32 = 2500;
const MAX_PLIES: u32 = 50;
const POSITIONS_PER_PLY: usize = 4;
const MOVES_TRIED: usize = 12;
/// A side with this lead plays any of its moves and not the best, so that most games stay close.
const CARELESS_LEAD: i32 = 120;
/// Won positions must be learnt too, but not crowd out the others. The chance of ending the playout reaches 1 here.
const CERTAIN_END_CENTIPAWNS: f64 = 2000.0;
const CHANCE_OF_ANY_MOVE: f64 = 0.02;
const CHANCE_OF_EXCHANGE: f64 = 0.15;
/// This share of playouts starts from the first position of Chess960.
const CHANCE_OF_CHESS960: f64 = 0.03;
/// A capture that gains this much has to be played before the position is quiet.
const MIN_GAIN: i32 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// PGN files with the games to start from
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The file that Stockfish 15.1 writes on `export_net FILE`
    #[arg(long)]
    teacher: PathBuf,
    #[arg(long)]
    output: PathBuf,
    /// Stop after the playout that reaches this many
    #[arg(long)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Generator {
    teacher: Teacher,
    rng: ChaCha8Rng,
    list: MoveList,
    samples: Vec<Sample>,
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut games: Vec<(Position, Vec<Move>)> = Vec::new();
    for path in &args.games {
        for tree in Reader::new(File::open(path)?) {
            let tree = tree?.ok().filter(|tree| !tree.has_other_rules());
            games.extend(
                tree.map(|tree| (*tree.start(), tree.main_line().nodes().iter().map_while(Node::played).collect())),
            );
        }
    }
    let (teacher, rng) = (Teacher::read(&args.teacher)?, ChaCha8Rng::seed_from_u64(args.seed));
    let mut generator = Generator { teacher, rng, list: MoveList::default(), samples: Vec::new() };
    let (mut file, mut written) = (BufWriter::new(File::create(&args.output)?), 0);
    while written < args.positions {
        let rng = &mut generator.rng;
        let (start, moves) = games.choose(rng).ok_or(io::Error::other("the files have no games"))?;
        let start = if rng.random_bool(CHANCE_OF_CHESS960) {
            Position::chess960(rng.random_range(0..960)).expect("there are 960")
        } else {
            moves[..rng.random_range(0..=moves.len())]
                .iter()
                .fold(*start, |position, &legal| position.play_unchecked(legal))
        };
        (0..MAX_PLIES).try_fold(start, |position, _| generator.advance(&position));
        written += generator.samples.len();
        generator.samples.drain(..).try_for_each(|sample| file.write_all(&sample.0))?;
    }
    eprintln!("{written} positions");
    file.flush()
}

impl Generator {
    /// Plays a move, or ends the playout.
    fn advance(&mut self, position: &Position) -> Option<Position> {
        let mut moves = position.legal_moves().to_vec();
        if self.rng.random_bool(CHANCE_OF_ANY_MOVE) {
            return Some(position.play_unchecked(*moves.choose(&mut self.rng)?));
        }
        let min_gain = if self.rng.random_bool(CHANCE_OF_EXCHANGE) { -MIN_GAIN } else { MIN_GAIN };
        if let Some(capture) = self.capture(position, min_gain) {
            return Some(position.play_unchecked(capture));
        }
        let mut options: Vec<(i32, Position)> = Vec::with_capacity(POSITIONS_PER_PLY);
        let (tried, _) = moves.partial_shuffle(&mut self.rng, MOVES_TRIED);
        for &legal in &*tried {
            let next = position.play_unchecked(legal);
            // The search resolves checks and captures, so the network is trained only where neither is due.
            if !next.is_check() && self.capture(&next, MIN_GAIN).is_none() {
                let centipawns = self.teacher.centipawns(&next).clamp(-MAX_CENTIPAWNS, MAX_CENTIPAWNS);
                self.samples.push(Sample::new(&next, centipawns as i16));
                options.push((-centipawns, next));
                if options.len() == POSITIONS_PER_PLY {
                    break;
                }
            }
        }
        let Some(&(lead, best)) = options.iter().max_by_key(|(lead, _)| *lead) else {
            return tried.first().map(|&legal| position.play_unchecked(legal));
        };
        let goes_on = self.rng.random::<f64>() > (f64::from(lead) / CERTAIN_END_CENTIPAWNS).abs().powf(1.3);
        // The tables know the smallest endings.
        let is_worth_learning = best.pieces().nth(4).is_some();
        (goes_on && is_worth_learning).then(|| if lead > CARELESS_LEAD { options[0].1 } else { best })
    }

    /// The capture or promotion that takes the most, of those that gain at least this much.
    fn capture(&mut self, position: &Position, min_gain: i32) -> Option<Move> {
        position.list_captures(&mut self.list);
        let sound = self.list.iter().copied().filter(|&capture| see_ge(position, capture, min_gain));
        sound.max_by_key(|&capture| {
            let points = |role: Option<touchmove_rules::Role>| role.map_or(0, |role| i32::from(role.points()));
            10 * (points(position.captured_by(capture)) + points(capture.promotion())) - points(Some(capture.role()))
        })
    }
}
