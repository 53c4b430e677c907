//! Plays real games over WebSockets on loopback, against Touchmove and against a relay that does nothing else.
//!
//! Each round measures memory as the games are added, then latency at a steady pace, then the most moves a second.

mod bots;
mod clients;
mod club;
mod commit;
mod library;
#[path = "../support/memory.rs"]
mod memory;
mod players;
mod population;
mod relay;
mod servers;

use std::{path::PathBuf, sync::Arc, time::Duration};

use clap::Parser;
use clients::{Clients, Phase};
use servers::Servers;

const PLIES_BEFORE_MEASURING_MEMORY: usize = 40;
const MOVES_PER_SECOND: u32 = 1000;
/// Long enough to include a SQLite checkpoint.
const SQLITE_PACED_FOR: Duration = Duration::from_secs(40);
const PACED_FOR: Duration = Duration::from_secs(15);
const SATURATED_FOR: Duration = Duration::from_secs(10);

#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 5000)]
    games: usize,
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Also measure one and two nodes on this database, which must be on this machine
    #[arg(long, value_name = "URL")]
    postgres: Option<String>,
    /// Instead, measure what games against the computer cost those between people
    #[arg(long)]
    bots: bool,
    /// Instead, measure the home screen and the move rate with 100,000 players and a million games
    #[arg(long)]
    players: bool,
    /// Instead, measure what ten open walls cost a club of 500, under the default limits
    #[arg(long)]
    club: bool,
    /// Instead, measure what importing this file into the library costs the games in play
    #[arg(long, value_name = "PGN")]
    library: Option<PathBuf>,
    /// With --players, also measure this build of Touchmove
    #[arg(long, value_name = "PROGRAM", requires = "players")]
    baseline: Option<PathBuf>,
    /// Be the relay
    #[arg(long, hide = true)]
    relay: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Figures {
    /// Resident megabytes, of all nodes together, at each number of games.
    memory: Vec<(usize, f64)>,
    peak_memory: f64,
    p50: f64,
    p99: f64,
    moves_per_second: f64,
}

#[tokio::main]
async fn main() {
    let args = Args::parse();
    rlimit::increase_nofile_limit(u64::MAX).expect("the limit on open files can be read");
    if args.relay {
        return relay::serve().await;
    }
    let scripts = Arc::new(clients::scripts());
    if args.bots {
        return bots::compare(Clients::new(scripts), args.rounds).await;
    }
    if let Some(pgn) = &args.library {
        return library::compare(Clients::new(scripts), pgn, args.rounds, args.postgres.as_deref()).await;
    }
    if args.club {
        return club::compare(Clients::new(scripts), args.rounds, args.postgres.as_deref()).await;
    }
    if args.players {
        return players::compare(scripts, args.games, args.rounds, args.baseline.as_deref()).await;
    }
    let mut names = vec!["relay", "SQLite"];
    names.extend(args.postgres.iter().flat_map(|_| ["PostgreSQL, 1 node", "PostgreSQL, 2 nodes"]));
    let mut rounds: Vec<Vec<Figures>> = names.iter().map(|_| Vec::new()).collect();
    let mut commit_p99s = Vec::new();
    for round in 1..=args.rounds {
        for (index, name) in names.iter().enumerate() {
            // Under the target folder, since a temporary one may be in memory and never touch a disk.
            let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
            let servers = match index {
                0 => Servers::relay(),
                1 => Servers::touchmove(folder.path().join("games.db").to_str().unwrap(), 1),
                _ => Servers::touchmove(args.postgres.as_ref().unwrap(), index - 1),
            };
            let paced_for = if index == 1 { SQLITE_PACED_FOR } else { PACED_FOR };
            let figures = measure(servers, Clients::new(scripts.clone()), args.games, paced_for).await;
            eprintln!("round {round}, {name}: {:.0} a second, p99 {:.2} ms", figures.moves_per_second, figures.p99);
            rounds[index].push(figures);
            if index == 1 {
                commit_p99s.push(percentile(commit::times(folder.path(), MOVES_PER_SECOND, PACED_FOR).await, 0.99));
            }
        }
    }
    report(&names, &rounds, percentile(commit_p99s, 0.5));
}

async fn measure(servers: Servers, mut clients: Clients, games: usize, paced_for: Duration) -> Figures {
    let mut memory = Vec::new();
    for count in [games / 10, games * 4 / 10, games * 7 / 10, games] {
        clients.grow_to(count, &servers).await;
        clients.run_phase(Phase::PlayUpTo(PLIES_BEFORE_MEASURING_MEMORY)).await;
        memory.push((count, servers.megabytes("VmRSS")));
    }
    // Let the disk finish the writes from setting up.
    tokio::time::sleep(Duration::from_secs(2)).await;
    let every = Duration::from_secs(games as u64) / MOVES_PER_SECOND;
    let (latencies, _) = clients.run_phase(Phase::Pace { every, games, length: paced_for }).await;
    let (played, took) = clients.run_phase(Phase::Saturate(SATURATED_FOR)).await;
    Figures {
        memory,
        peak_memory: servers.megabytes("VmHWM"),
        p50: percentile(latencies.clone(), 0.5),
        p99: percentile(latencies, 0.99),
        moves_per_second: played.len() as f64 / took.as_secs_f64(),
    }
}

fn percentile(mut values: Vec<f64>, part: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() as f64 * part) as usize]
}

fn report(names: &[&str], rounds: &[Vec<Figures>], commit_p99: f64) {
    let median =
        |runs: &[Figures], figure: &dyn Fn(&Figures) -> f64| percentile(runs.iter().map(figure).collect(), 0.5);
    let (relay_rate, relay_p99) = (median(&rounds[0], &|run| run.moves_per_second), median(&rounds[0], &|run| run.p99));
    println!("Medians of {} rounds. One durable SQLite commit has a p99 of {commit_p99:.2} ms.\n", rounds[0].len());
    let counts: Vec<String> = rounds[0][0].memory.iter().map(|(games, _)| games.to_string()).collect();
    println!(
        "| | Moves a second | ÷ relay | p50 ms | p99 ms | ÷ (relay + commit) | MB at {} games | Peak MB |",
        counts.join(", ")
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, runs) in names.iter().zip(rounds) {
        let (rate, p99) = (median(runs, &|run| run.moves_per_second), median(runs, &|run| run.p99));
        let memory: Vec<String> =
            (0..counts.len()).map(|step| format!("{:.0}", median(runs, &|run| run.memory[step].1))).collect();
        println!(
            "| {name} | {rate:.0} | {:.2} | {:.2} | {p99:.2} | {:.1} | {} | {:.0} |",
            rate / relay_rate,
            median(runs, &|run| run.p50),
            p99 / (relay_p99 + commit_p99),
            memory.join(", "),
            median(runs, &|run| run.peak_memory),
        );
    }
}
