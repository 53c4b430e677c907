//! Plays a match between two UCI engines. Each opening is played twice, with the colours swapped.

#[path = "support/adjudication.rs"]
mod adjudication;
#[path = "support/client.rs"]
mod client;
#[path = "support/openings.rs"]
mod openings;
#[path = "support/score.rs"]
mod score;

use std::{
    fs, io,
    path::PathBuf,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use adjudication::{Verdict, adjudicate};
use clap::Parser;
use client::Client;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_rules::{Action, ByColor, Color, Game};

const OPENING_PLIES: usize = 6;
/// An opening is kept if the referee finds it within this many centipawns of level.
const MAX_OPENING_CENTIPAWNS: i32 = 60;
/// How long to wait for an engine after its flag has fallen, to tell a slow one from one that has hung.
const HANG_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Parser)]
struct Args {
    /// The first engine's program and arguments, in quotes. The score is this engine's
    first: String,
    second: String,
    #[arg(long, default_value_t = 50)]
    pairs: usize,
    /// Each side's time
    #[arg(long, default_value_t = 4.0)]
    seconds: f64,
    #[arg(long, default_value_t = 0.04)]
    increment: f64,
    /// Give each move this many nodes, and play without clocks
    #[arg(long)]
    nodes: Option<u64>,
    /// NAME=VALUE, for the first engine
    #[arg(long)]
    first_option: Vec<String>,
    /// An EPD file to draw the openings from [default: random moves]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// NAME=VALUE, for both engines
    #[arg(long, default_values = ["Hash=16", "OwnBook=false"])]
    option: Vec<String>,
    /// The engine that finds the openings fair
    #[arg(long, default_value = "/usr/games/stockfish")]
    referee: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games are played at once
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
    /// Write the games here
    #[arg(long)]
    pgn: Option<PathBuf>,
}

struct GameResult {
    /// The first engine's half points: 0, 1 or 2.
    half_points: usize,
    /// Whether it was lost by an illegal move, a crash or a fallen flag.
    is_forfeit: bool,
    pgn: String,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let (openings, pairs) = (Mutex::new(openings(&args)?), Mutex::new(Vec::new()));
    let play_pairs = || -> io::Result<()> {
        while let Some(opening) = { openings.lock().unwrap().pop() } {
            let pair = [play(&args, &opening, Color::White)?, play(&args, &opening, Color::Black)?];
            let mut pairs = pairs.lock().unwrap();
            pairs.push(pair);
            eprintln!("{}", summary(&pairs));
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..args.concurrency).map(|_| scope.spawn(play_pairs)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().unwrap())
    })?;
    let pairs = pairs.into_inner().unwrap();
    println!("{}", summary(&pairs));
    if let Some(path) = args.pgn {
        fs::write(path, pairs.iter().flatten().map(|played| played.pgn.as_str()).collect::<String>())?;
    }
    Ok(())
}

fn openings(args: &Args) -> io::Result<Vec<Game>> {
    let mut rng = ChaCha8Rng::seed_from_u64(args.seed);
    if let Some(path) = &args.openings {
        return Ok(openings::read_epd(path)?.choose_multiple(&mut rng, args.pairs).copied().map(Game::new).collect());
    }
    let mut referee = Client::start(&args.referee, &[])?;
    let mut fair = Vec::new();
    while fair.len() < args.pairs {
        let mut game = Game::default();
        while game.plies().len() < OPENING_PLIES && game.outcome().is_none() {
            let chosen =
                game.position().uci(*game.position().legal_moves().choose(&mut rng).expect("the game is not over"));
            game.play(&chosen).map_err(io::Error::other)?;
        }
        let reply = referee.go(&client::position(&game), "depth 9", HANG_TIMEOUT)?;
        if reply
            .lines
            .first()
            .is_some_and(|line| line.centipawns.abs() <= MAX_OPENING_CENTIPAWNS && !line.moves.is_empty())
        {
            fair.push(game);
        }
    }
    Ok(fair)
}

/// Each game has new processes, so that a crash costs only one.
fn play(args: &Args, opening: &Game, first_color: Color) -> io::Result<GameResult> {
    let first_options = [args.option.as_slice(), &args.first_option].concat();
    let mut engines = [Client::start(&args.first, &first_options)?, Client::start(&args.second, &args.option)?];
    engines.iter_mut().try_for_each(Client::new_game)?;
    let mut game = opening.clone();
    let mut clocks = ByColor::from_fn(|_| {
        if args.nodes.is_some() { Duration::from_secs(3600) } else { Duration::from_secs_f64(args.seconds) }
    });
    let increment = Duration::from_secs_f64(args.increment);
    let mut whites_leads = Vec::new();
    let mut is_forfeit = false;
    while game.outcome().is_none() {
        let turn = game.position().turn();
        let engine = usize::from(turn != first_color);
        let [white, black] = clocks.map(|left| left.as_millis()).into_array();
        let bonus = increment.as_millis();
        let limits = args
            .nodes
            .map_or(format!("wtime {white} btime {black} winc {bonus} binc {bonus}"), |nodes| format!("nodes {nodes}"));
        let position = client::position(&game);
        let start_time = Instant::now();
        let moved = engines[engine].go(&position, &limits, clocks[turn] + HANG_TIMEOUT).and_then(|reply| {
            let left = clocks[turn].checked_sub(start_time.elapsed()).ok_or(io::Error::other("its flag fell"))?;
            clocks[turn] = left + increment;
            let lead = reply.lines.first().map_or(0, |line| line.centipawns);
            whites_leads.push(if turn == Color::White { lead } else { -lead });
            game.play(&reply.best).map_err(io::Error::other)
        });
        let ending = match (moved, adjudicate(&whites_leads)) {
            (Err(error), _) => {
                eprintln!("{} forfeited a game: {error}", [&args.first, &args.second][engine]);
                is_forfeit = true;
                Some((turn, Action::Resign))
            }
            (Ok(_), Some(Verdict::Draw)) => break,
            (Ok(_), Some(Verdict::Win(winner))) => Some((!winner, Action::Resign)),
            (Ok(_), None) => (!game.claims().is_empty()).then_some((!turn, Action::ClaimDraw(None))),
        };
        if let Some((by, action)) = ending.filter(|_| game.outcome().is_none()) {
            game.act(by, action, Duration::ZERO).map_err(io::Error::other)?;
        }
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    let (white, black) =
        if first_color == Color::White { (&args.first, &args.second) } else { (&args.second, &args.first) };
    let pgn = game.pgn(&[("White", white), ("Black", black)]);
    Ok(GameResult { half_points: winner.map_or(1, |winner| 2 * usize::from(winner == first_color)), is_forfeit, pgn })
}

fn summary(pairs: &[[GameResult; 2]]) -> String {
    let scores: Vec<_> = pairs.iter().map(|pair| pair.each_ref().map(|played| played.half_points)).collect();
    let forfeits = pairs.iter().flatten().filter(|played| played.is_forfeit).count();
    format!("{}, {forfeits} forfeited", score::summary(&scores))
}
