//! What an import into the library costs the games in play.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{
    clients::{Clients, Phase, http_client},
    percentile,
    servers::Servers,
};

const GAMES: usize = 400;
const MOVES_PER_SECOND: u32 = 200;
const WINDOW: Duration = Duration::from_secs(2);
const QUIET_WINDOWS: usize = 5;

/// Takes turns: no import, one that is uploaded, and one by the command beside the server.
pub async fn compare(mut clients: Clients, pgn: &Path, rounds: usize, postgres: Option<&str>) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = folder.path().join("games.db");
    let database = postgres.unwrap_or(file.to_str().unwrap());
    let servers = Servers::touchmove(database, 1);
    clients.grow_to(GAMES, &servers).await;
    let every = Duration::from_secs(GAMES as u64) / MOVES_PER_SECOND;
    let names = ["No import", "Uploaded", "By command"];
    let (mut latencies, mut seconds) = (names.map(|_| Vec::new()), names.map(|_| Vec::new()));
    for _ in 0..rounds {
        for way in 0..names.len() {
            let (address, database, pgn) = (servers.addresses[0].clone(), database.to_owned(), pgn.to_owned());
            let body = if way == 1 { fs::read(&pgn).unwrap() } else { Vec::new() };
            let started_at = Instant::now();
            let work = tokio::spawn(async move {
                match way {
                    0 => tokio::time::sleep(WINDOW * QUIET_WINDOWS as u32).await,
                    1 => upload(&address, body).await,
                    _ => tokio::task::spawn_blocking(move || import(&database, &pgn)).await.unwrap(),
                }
                started_at.elapsed()
            });
            loop {
                let (window, _) = clients.run_phase(Phase::Pace { every, games: GAMES, length: WINDOW }).await;
                // The import did not fill the last window.
                if work.is_finished() {
                    break;
                }
                latencies[way].extend(window);
            }
            seconds[way].push(work.await.unwrap().as_secs_f64());
        }
    }
    // Players take a server that goes away for a failure, so they leave first.
    drop(clients);
    let alone = percentile(latencies[0].clone(), 0.99);
    println!("| | Moves | p50 ms | p99 ms | ÷ no import | Seconds |\n|---|--:|--:|--:|--:|--:|");
    for ((name, latencies), seconds) in names.into_iter().zip(latencies).zip(seconds) {
        let (count, p50, p99) = (latencies.len(), percentile(latencies.clone(), 0.5), percentile(latencies, 0.99));
        println!("| {name} | {count} | {p50:.2} | {p99:.2} | {:.2} | {:.0} |", p99 / alone, percentile(seconds, 0.5));
    }
}

async fn upload(address: &str, pgn: Vec<u8>) {
    let post = |path: &str| http_client().post(format!("http://{address}/api/{path}"));
    let player: Value = post("players").send().await.unwrap().json().await.unwrap();
    let post = |path: &str| post(path).bearer_auth(player["token"].as_str().unwrap());
    let created = post("library/collections").json(&json!({ "name": "Imported" })).send().await.unwrap();
    let id = created.json::<Value>().await.unwrap()["id"].as_str().unwrap().to_owned();
    post(&format!("library/collections/{id}/import")).body(pgn).send().await.unwrap().error_for_status().unwrap();
}

fn import(database: &str, pgn: &Path) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchmove"));
    command.args(["library", "import", "--keep-duplicates", "--db", database]).arg(pgn);
    assert!(command.stdout(Stdio::null()).status().unwrap().success());
}
