//! Measures the odds that tune themselves: what each step is worth, and how soon a pair's games become even.

mod game;
mod matches;
mod model;
mod series;

use clap::Parser;
use game::Pair;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 1, global = true)]
    seed: u64,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Real games at each step of the ladder, printed as lines for matches.txt
    Matches {
        /// Games at each step, with the colours alternating
        #[arg(long, default_value_t = 80)]
        games: usize,
        /// Each is two levels, such as 6:1
        #[arg(required = true, value_parser = Pair::parse)]
        pairs: Vec<Pair>,
    },
    /// Tuned series whose results are drawn from matches.txt
    Simulate {
        #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(2..))]
        series: u32,
    },
    /// Tuned series of real games
    Play {
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..))]
        series: u32,
        /// Each is two levels, such as 6:1
        #[arg(required = true, value_parser = Pair::parse)]
        pairs: Vec<Pair>,
    },
}

fn main() {
    let Args { seed, task } = Args::parse();
    match task {
        Task::Matches { games, pairs } => pairs.into_iter().for_each(|pair| matches::print(pair, games, seed)),
        Task::Simulate { series } => series::print_simulated(series, seed),
        Task::Play { series, pairs } => series::print_played(&pairs, series, seed),
    }
}
