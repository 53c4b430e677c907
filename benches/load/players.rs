//! What players cost: the home screen on a small and a large database, and the move rate on the large one.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::SinkExt;
use serde_json::{Value, json};
use tungstenite::Message;

use crate::{
    PLIES_BEFORE_MEASURING_MEMORY, SATURATED_FOR,
    clients::{Clients, Phase, Script, connect, http_client, wait_for},
    percentile,
    population::{GAMES_PER_PLAYER, populate, token},
    servers::Servers,
};

const FEW_PLAYERS: usize = 100;
const MANY_PLAYERS: usize = 100_000;

/// `baseline` is another build of Touchmove, which plays with seats' tokens on an empty database.
pub async fn compare(scripts: Arc<Vec<Script>>, games: usize, rounds: usize, baseline: Option<&Path>) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    populate(file("small.db").as_ref(), FEW_PLAYERS).await;
    populate(file("large.db").as_ref(), MANY_PLAYERS).await;
    compare_home(&[(&file("small.db"), FEW_PLAYERS), (&file("large.db"), MANY_PLAYERS)]).await;

    let mut names = vec!["Seats' tokens, empty database", "Players, empty database", "Players, large database"];
    names.extend(baseline.map(|_| "The baseline"));
    let mut rates = vec![Vec::new(); names.len()];
    for round in 0..rounds {
        // Each round starts with another, since the machine's speed drifts.
        for index in (0..names.len()).map(|index| (index + round) % names.len()) {
            let empty = tempfile::tempdir_in(folder.path()).unwrap();
            let database =
                if index == 2 { file("large.db") } else { empty.path().join("games.db").to_str().unwrap().into() };
            let mut servers = match baseline {
                Some(program) if index == 3 => Servers::other_build(program, &database),
                _ => Servers::touchmove(&database, 1),
            };
            servers.seats_players = matches!(index, 1 | 2);
            let rate = move_rate(&servers, Clients::new(scripts.clone()), games).await;
            eprintln!("round {}, {}: {rate:.0} a second", round + 1, names[index]);
            rates[index].push(rate);
        }
    }
    let reference = rates[if baseline.is_some() { 3 } else { 0 }].clone();
    println!("\nMedians of {rounds} rounds.\n\n| | Moves a second | Ratio within a round |\n|---|--:|--:|");
    for (name, rates) in names.iter().zip(rates) {
        let ratios = rates.iter().zip(&reference).map(|(rate, reference)| rate / reference).collect();
        println!("| {name} | {:.0} | {:.2} |", percentile(rates, 0.5), percentile(ratios, 0.5));
    }
}

async fn move_rate(servers: &Servers, mut clients: Clients, games: usize) -> f64 {
    clients.grow_to(games, servers).await;
    clients.run_phase(Phase::PlayUpTo(PLIES_BEFORE_MEASURING_MEMORY)).await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    let (played, took) = clients.run_phase(Phase::Saturate(SATURATED_FOR)).await;
    played.len() as f64 / took.as_secs_f64()
}

/// The databases take turns. On the first visit the open games are replayed, and on the second they need not be.
async fn compare_home(databases: &[(&str, usize); 2]) {
    let servers = databases.map(|(file, _)| Servers::touchmove(file, 1));
    let client = http_client();
    println!(
        "| Home screen | ms with {} games | ms with {} | Ratio |",
        databases[0].1 * GAMES_PER_PLAYER,
        databases[1].1 * GAMES_PER_PLAYER
    );
    println!("|---|--:|--:|--:|");
    for visit in ["First visit", "Second visit"] {
        let mut times = [Vec::new(), Vec::new()];
        for number in 0..FEW_PLAYERS {
            for (index, (_, players)) in databases.iter().enumerate() {
                times[index]
                    .push(home_millis(&client, &servers[index].addresses[0], number * players / FEW_PLAYERS).await);
            }
        }
        let [small, large] = times.map(|times| percentile(times, 0.5));
        println!("| {visit} | {small:.2} | {large:.2} | {:.2} |", large / small);
    }
}

/// Asks for what Home shows, one after another: the feed's first update, the finished games and the opponents.
async fn home_millis(client: &reqwest::Client, address: &str, player: usize) -> f64 {
    let started_at = Instant::now();
    let mut socket = connect(address, "/api/me/ws").await;
    socket.send(Message::text(json!({ "type": "follow", "token": token(player) }).to_string())).await.unwrap();
    wait_for(&mut socket, "player").await;
    for (path, list) in [("games?only=finished", "games"), ("opponents", "opponents")] {
        let response = client.get(format!("http://{address}/api/me/{path}")).bearer_auth(token(player)).send().await;
        let answer: Value = response.unwrap().json().await.unwrap();
        assert!(answer[list].as_array().is_some_and(|list| list.len() >= GAMES_PER_PLAYER), "{answer}");
    }
    started_at.elapsed().as_secs_f64() * 1e3
}
