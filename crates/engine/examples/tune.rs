//! Tunes the search's parameters by SPSA, and prints them as lines for `search/parameters.rs`.
//!
//! Each pair of games is between two engines whose every parameter is a step off, in opposite and random directions.
//! The parameters then move a little towards the winner's.

#[path = "support/adjudication.rs"]
mod adjudication;
#[path = "support/openings.rs"]
mod openings;

use std::{io, path::PathBuf, sync::atomic::Ordering::Relaxed};

use adjudication::{Verdict, adjudicate};
use clap::Parser;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::training::{CENTIPAWNS_PER_LOGIT, Engine, Limits, PARAMETERS, RootPosition, VALUE_PER_LOGIT};
use touchmove_rules::{Color, Game, Position};

const REPORTS: usize = 20;
/// The rate falls in a straight line to this share of itself.
const LAST_RATE_SHARE: f64 = 0.2;

#[derive(Parser)]
struct Args {
    /// An EPD file to draw the openings from
    openings: PathBuf,
    #[arg(long, default_value_t = 5000)]
    pairs: usize,
    /// For each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The share of its step by which a won game moves a parameter, at first
    #[arg(long, default_value_t = 0.014)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let (openings, mut rng) = (openings::read_epd(&args.openings)?, ChaCha8Rng::seed_from_u64(args.seed));
    let mut values: Vec<f64> = PARAMETERS.iter().map(|parameter| parameter.value.load(Relaxed).into()).collect();
    for pair in 1..=args.pairs {
        let start = *openings.choose(&mut rng).ok_or(io::Error::other("the file has no openings"))?;
        let shifts: Vec<f64> = PARAMETERS
            .iter()
            .map(|parameter| f64::from(parameter.step) * if rng.random() { 1.0 } else { -1.0 })
            .collect();
        let shifted = |sign: f64| values.iter().zip(&shifts).map(|(value, shift)| value + sign * shift).collect();
        let (plus, minus): (Vec<f64>, Vec<f64>) = (shifted(1.0), shifted(-1.0));
        let lead = play(start, [&plus, &minus], args.nodes)? - play(start, [&minus, &plus], args.nodes)?;
        let rate = args.rate * (1.0 - (1.0 - LAST_RATE_SHARE) * pair as f64 / args.pairs as f64);
        values.iter_mut().zip(&shifts).for_each(|(value, shift)| *value += rate * lead * shift);
        if pair == args.pairs || pair.is_multiple_of(args.pairs.div_ceil(REPORTS)) {
            println!("After {pair} pairs:");
            for (parameter, value) in PARAMETERS.iter().zip(&values) {
                println!("    {} = {value:.0}, {};", parameter.name, parameter.step);
            }
        }
    }
    Ok(())
}

/// Plays with White's values and Black's. Returns 1 if White wins, and -1 if Black does.
fn play(start: Position, values: [&[f64]; 2], nodes: u64) -> io::Result<f64> {
    let (mut game, mut whites_leads) = (Game::new(start), Vec::new());
    // The table keeps the last few moves' searches, as it does in a real game.
    let mut engines = Color::ALL.map(|_| Engine::for_nodes(4 * nodes));
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let sign = |color| if color == Color::White { 1 } else { -1 };
    while game.outcome().is_none() && game.claims().is_empty() {
        let turn = game.position().turn();
        for (parameter, value) in PARAMETERS.iter().zip(values[turn as usize]) {
            parameter.value.store(value.round() as i32, Relaxed);
        }
        let result = engines[turn as usize].search(&RootPosition::from_game(&game), &limits, &|| false, |_| {});
        game.play(&game.position().uci(result.line[0])).map_err(io::Error::other)?;
        whites_leads.push(sign(turn) * result.value * CENTIPAWNS_PER_LOGIT / VALUE_PER_LOGIT);
        match adjudicate(&whites_leads) {
            Some(Verdict::Win(winner)) => return Ok(sign(winner).into()),
            Some(Verdict::Draw) => break,
            None => {}
        }
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner()).map_or(0, sign).into())
}
