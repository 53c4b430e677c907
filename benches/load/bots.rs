//! What games against the computer cost the games between people.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use touchmove_engine::Level;
use tungstenite::Message;

use crate::{
    MOVES_PER_SECOND,
    clients::{self, Clients, Phase, http_client},
    percentile,
    servers::Servers,
};

const BOT_GAMES: u64 = 50;
const HUMAN_GAMES: usize = 2000;
const WINDOW: Duration = Duration::from_secs(10);

/// Alternates periods with and without bots. The bots play at the top level and get instant replies, so they always search.
pub async fn compare(mut clients: Clients, rounds: usize) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let servers = Servers::touchmove(folder.path().join("games.db").to_str().unwrap(), 1);
    clients.grow_to(HUMAN_GAMES, &servers).await;
    let every = Duration::from_secs(HUMAN_GAMES as u64) / MOVES_PER_SECOND;
    let (mut p99s, turns) = ([Vec::new(), Vec::new()], Arc::new(Mutex::new(Vec::new())));
    for round in 1..=rounds {
        for (bots, p99s) in [0, BOT_GAMES].into_iter().zip(&mut p99s) {
            let mut games: JoinSet<()> =
                (0..bots).map(|seed| play(servers.addresses[0].clone(), seed, turns.clone())).collect();
            tokio::time::sleep(Duration::from_secs(3)).await;
            let (latencies, _) = clients.run_phase(Phase::Pace { every, games: HUMAN_GAMES, length: WINDOW }).await;
            assert!(games.try_join_next().is_none(), "a game against a bot failed");
            p99s.push(percentile(latencies, 0.99));
            eprintln!("round {round}, {bots} bots: p99 {:.2} ms", p99s[round - 1]);
        }
    }
    // Players take a server that goes away for a failure, so they leave first.
    drop(clients);
    let ([alone, beside], turns) = (p99s.map(|p99s| percentile(p99s, 0.5)), turns.lock().unwrap());
    println!(
        "p99: {alone:.2} ms alone and {beside:.2} ms beside {BOT_GAMES} bots, {:.2} times as long.",
        beside / alone
    );
    println!("The longest of the bots' {} turns took {:.2?}.", turns.len(), turns.iter().max().unwrap());
}

/// Plays random moves, game after game, and notes how long each reply takes.
async fn play(address: String, seed: u64, turns: Arc<Mutex<Vec<Duration>>>) {
    let (client, mut rng) = (http_client(), StdRng::seed_from_u64(seed));
    loop {
        let request = client
            .post(format!("http://{address}/api/games"))
            .json(&json!({ "color": "white", "bot": Level::all().last().map(Level::number) }));
        let created: Value = request.send().await.unwrap().json().await.unwrap();
        let mut socket =
            clients::connect(&address, &format!("/api/games/{}/ws", created["id"].as_str().unwrap())).await;
        socket.send(Message::text(json!({ "type": "sit", "token": created["token"] }).to_string())).await.unwrap();
        let (mut ply, mut sent_at) = (0, None::<Instant>);
        loop {
            let Message::Text(text) = socket.next().await.unwrap().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            let Some(legal) = message["standing"]["legal"].as_array() else { continue };
            let Some(chosen) = legal.choose(&mut rng) else { break };
            if message["standing"]["turn"] == "white" {
                turns.lock().unwrap().extend(sent_at.replace(Instant::now()).map(|at| at.elapsed()));
                let action = json!({ "type": "move", "move": chosen, "ply": ply });
                let act = json!({ "type": "act", "id": ply, "seat": "host", "action": action });
                socket.send(Message::text(act.to_string())).await.unwrap();
                ply += 2;
            }
        }
    }
}
