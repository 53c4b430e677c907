//! Measures what a review says of people's moves against real games, with Stockfish as the judge.

#[expect(dead_code, reason = "only Stockfish's scores are needed")]
#[path = "support/client.rs"]
mod client;

use std::{collections::BTreeMap, fs::File, io, path::PathBuf, time::Duration};

use clap::Parser;
use client::Client;
use touchmove_engine::{
    Comparison, Reviewer, Score, Slip,
    training::{forecast, winning_chance},
};
use touchmove_rules::{
    Color, Move, Position,
    pgn::{GameTree, Reader},
};

/// What an inaccuracy and a mistake give up, in points of winning chance.
const INACCURACY: f64 = 5.0;
const MISTAKE: f64 = 10.0;
/// One ply in this many is looked at. It is odd, so that both colours are.
const PLY_STEP: usize = 5;
/// People who are short of time play worse than their rating.
const MIN_CLOCK: Duration = Duration::from_secs(30);
const MIN_STARTING_CLOCK: Duration = Duration::from_secs(180);
/// Hard positions are rare. All that look hard to a search with a tenth of the nodes are measured, and a tenth of the rest.
const SCREEN: usize = 10;
const MIN_SCREENED_SHARE: f32 = 0.4;

#[derive(Parser)]
struct Args {
    /// A PGN file with Elo tags and clock comments
    file: PathBuf,
    /// How many games to review, for their suggested moves
    #[arg(long, default_value_t = 20)]
    games: usize,
    /// How many positions to look at, for how often people go wrong
    #[arg(long, default_value_t = 3000)]
    positions: usize,
    /// Stockfish's nodes for each move that it scores
    #[arg(long, default_value_t = 60_000)]
    nodes: u64,
    #[arg(long, default_value = "/usr/games/stockfish")]
    stockfish: String,
}

struct RatedGame {
    tree: GameTree,
    moves: Vec<Move>,
    ratings: [u32; 2],
}

impl RatedGame {
    /// Returns `None` for a game without both ratings, or with too little time.
    fn new(tree: GameTree) -> Option<RatedGame> {
        let [white, black] = Color::ALL.map(|color| tree.tag(&format!("{color}Elo"))?.parse().ok());
        let nodes = tree.main_line().nodes();
        let moves = nodes.iter().map_while(|node| node.played()).collect();
        (nodes.first()?.clock()? >= MIN_STARTING_CLOCK).then_some(RatedGame { moves, ratings: [white?, black?], tree })
    }

    fn before(&self, ply: usize) -> &Position {
        self.tree.main_line().nodes()[ply].before()
    }
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let games: Vec<RatedGame> =
        Reader::new(File::open(&args.file)?).flatten().flatten().filter_map(RatedGame::new).collect();
    let mut judge = Judge { stockfish: Client::start(&args.stockfish, &[])?, nodes: args.nodes };
    check_suggestions(&games[..args.games.min(games.len())], &mut judge)?;
    check_claims(&games, args.positions, &mut judge)
}

fn check_suggestions(games: &[RatedGame], judge: &mut Judge) -> io::Result<()> {
    let (mut slips, mut easier_losses, mut best_losses) = (Vec::new(), Vec::new(), Vec::new());
    for game in games {
        let review = Reviewer::new(game.tree.start(), &game.moves).finish().compared(game.ratings);
        for (ply, reviewed) in review.moves.iter().enumerate() {
            let Some(comparison) = &reviewed.comparison else { continue };
            slips.push(comparison.slip);
            if let Some(&easier) = comparison.easier_line.first() {
                let [easier, best] = judge.losses(game.before(ply), [easier, reviewed.best_line[0]])?;
                easier_losses.push(easier);
                best_losses.push(best);
            }
        }
    }
    let called = |slip| slips.iter().filter(|&&it| it == Some(slip)).count();
    println!(
        "{} mistakes in {} games: {} common, {} avoidable, {} with an easier move.",
        slips.len(),
        games.len(),
        called(Slip::Common),
        called(Slip::Avoidable),
        easier_losses.len()
    );
    for (what, losses) in [("the easier moves", easier_losses), ("the review's best moves there", best_losses)] {
        let count = |min| losses.iter().filter(|&&loss| loss >= min).count();
        println!(
            "Of {what}, Stockfish calls {} an inaccuracy and {} worse. They give up {:.1} points on average.",
            count(INACCURACY) - count(MISTAKE),
            count(MISTAKE),
            losses.iter().sum::<f64>() / losses.len() as f64
        );
    }
    Ok(())
}

/// The positions of which a review would say the same.
#[derive(Default)]
struct Tally {
    positions: u32,
    /// The sum of the shares that were estimated.
    estimated: f32,
    /// How often the person did what the share is of.
    seen: u32,
}

fn check_claims(games: &[RatedGame], positions: usize, judge: &mut Judge) -> io::Result<()> {
    let plies = games.iter().flat_map(|game| {
        let has_time = |&ply: &usize| game.tree.main_line().nodes()[ply - 2].clock() >= Some(MIN_CLOCK);
        (2..game.moves.len()).step_by(PLY_STEP).filter(has_time).map(move |ply| (game, ply))
    });
    let mut tallies = BTreeMap::<&str, Tally>::new();
    for (index, (game, ply)) in plies.take(positions).enumerate() {
        let rating = game.ratings[game.before(ply).turn() as usize];
        let forecast = |haste: usize| forecast(game.tree.start(), &game.moves[..ply], rating, haste as u64);
        if index % SCREEN != 0 && forecast(SCREEN).is_none_or(|quick| quick.as_bad < MIN_SCREENED_SHARE) {
            continue;
        }
        let Some(Comparison { slip: Some(slip), as_bad, good, .. }) = forecast(1) else { continue };
        let [loss] = judge.losses(game.before(ply), [game.moves[ply]])?;
        let (row, estimated, is_seen) = match slip {
            Slip::Common => ("Many go wrong", as_bad, loss >= MISTAKE),
            Slip::Avoidable if good < 0.9 => ("Most avoid it, under 90%", good, loss < MISTAKE),
            Slip::Avoidable => ("Most avoid it, 90% or more", good, loss < MISTAKE),
        };
        let tally = tallies.entry(row).or_default();
        tally.positions += 1;
        tally.estimated += estimated;
        tally.seen += u32::from(is_seen);
    }
    for (row, Tally { positions, estimated, seen }) in tallies {
        let percent = |part: f32| 100.0 * part / positions as f32;
        println!(
            "{row}: {seen} of {positions} did, {:.0}%. The estimate was {:.0}%.",
            percent(seen as f32),
            percent(estimated)
        );
    }
    Ok(())
}

struct Judge {
    stockfish: Client,
    nodes: u64,
}

impl Judge {
    /// The points of winning chance that each move gives up.
    fn losses<const N: usize>(&mut self, position: &Position, moves: [Move; N]) -> io::Result<[f64; N]> {
        let mut search = |only: &str| {
            let (fen, limits) = (format!("fen {}", position.fen()), format!("nodes {}{only}", self.nodes));
            let reply = self.stockfish.go(&fen, &limits, Duration::from_secs(600))?;
            let line = reply.lines.first().ok_or(io::Error::other("Stockfish gave no score"))?;
            io::Result::Ok((winning_chance(Score::Centipawns(line.centipawns)), reply.best))
        };
        let (best_chance, best) = search("")?;
        let mut losses = [0.0; N];
        for (loss, uci) in losses.iter_mut().zip(moves.map(|legal| position.uci(legal))).filter(|(_, uci)| *uci != best)
        {
            *loss = (best_chance - search(&format!(" searchmoves {uci}"))?.0).max(0.0);
        }
        Ok(losses)
    }
}
