//! A SQLite database with many players and games. Two games are really played, and copied with other ids.

use std::path::Path;

use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use touchmove_protocol::GameId;

use crate::{clients::http_client, servers::Servers};

/// Each player hosts this many, and so is in about twice as many.
pub const GAMES_PER_PLAYER: usize = 10;
/// The last move is mate. One game in ten stops before it, and stays open.
const MOVES: [&str; 7] = ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7"];

const COPY: [&str; 2] = [
    "INSERT INTO log SELECT copy.id, seq, replace(replace(entries, $1, copy.host), $2, copy.guest)
        FROM copies copy JOIN log ON game = copy.original ORDER BY copy.id, seq",
    "INSERT INTO games SELECT copy.id, copy.host, copy.guest, host_name, guest_name, has_guest, created_at - copy.age,
            ended_at - copy.age, host_half_points, is_tuned, is_over_days, deadline, awaits_rating, seq,
            replace(replace(summary, $1, copy.host), $2, copy.guest)
        FROM copies copy JOIN games ON games.id = copy.original ORDER BY copy.age DESC",
];

pub fn token(player: usize) -> String {
    format!("player_{player}")
}

pub async fn populate(file: &Path, players: usize) {
    let ([host, guest], [finished, open]) = play_originals(file).await;
    let options =
        SqliteConnectOptions::new().filename(file).pragma("cache_size", "-2000000").pragma("synchronous", "OFF");
    let mut connection = options.connect().await.unwrap();
    let mut db = connection.begin().await.unwrap();
    let mut rng = StdRng::seed_from_u64(17);
    let mut random_id = || GameId::generate(|bound| rng.random_range(0..bound)).to_string();
    let ids: Vec<String> = (0..players).map(|_| random_id()).collect();

    let rows = ids.iter().enumerate().map(|(number, id)| json!([id, hex::encode(Sha256::digest(token(number)))]));
    let rows = Value::from_iter(rows);
    const PLAYERS: &str =
        "INSERT INTO players SELECT value ->> 0, 'Player ' || key, 'fox', NULL, 0, 0, 0, 0, 0, 0 FROM json_each($1)";
    const TOKENS: &str = "INSERT INTO credentials
        SELECT value ->> 0, value ->> 0, 'token', value ->> 1, NULL, NULL, NULL, 0, NULL, 0 FROM json_each($1)";
    insert(&mut db, PLAYERS, &rows).await;
    insert(&mut db, TOKENS, &rows).await;

    let copies = (0..players * GAMES_PER_PLAYER).map(|number| {
        let (player, round) = (number % players, number / players);
        let original = if round == 0 { &open } else { &finished };
        json!([random_id(), ids[player], ids[(player + 1 + 7 * round) % players], original])
    });
    const COPIES: &str = "CREATE TEMP TABLE copies AS SELECT value ->> 0 AS id, value ->> 1 AS host,
        value ->> 2 AS guest, value ->> 3 AS original, key * 1000 AS age FROM json_each($1)";
    insert(&mut db, COPIES, &copies.collect()).await;
    for sql in COPY {
        sqlx::query(sql).bind(&host).bind(&guest).execute(&mut *db).await.unwrap();
    }
    db.commit().await.unwrap();
    connection.close().await.unwrap();
}

async fn insert(db: &mut SqliteConnection, sql: &'static str, rows: &Value) {
    sqlx::query(sql).bind(rows.to_string()).execute(db).await.unwrap();
}

/// Returns the two players' ids, and those of a finished and an open game.
async fn play_originals(file: &Path) -> ([String; 2], [String; 2]) {
    let (servers, client) = (Servers::touchmove(file.to_str().unwrap(), 1), http_client());
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let post = async |path: &str, player: &Value, body: Value| {
        let request =
            client.post(format!("http://{}/api/{path}", servers.addresses[0])).bearer_auth(text(&player["token"]));
        request.json(&body).send().await.unwrap().error_for_status().unwrap().json::<Value>().await.unwrap()
    };
    let players = [post("players", &json!({}), json!({})).await, post("players", &json!({}), json!({})).await];
    let play = async |moves: &[&str]| {
        let game = post("games", &players[0], json!({ "color": "white" })).await;
        let id = text(&game["id"]);
        post(&format!("games/{id}/join"), &players[1], json!({ "invite": game["invite"] })).await;
        for (ply, text) in moves.iter().enumerate() {
            post(
                &format!("games/{id}/actions"),
                &players[ply % 2],
                json!({ "type": "move", "move": text, "ply": ply }),
            )
            .await;
        }
        id
    };
    let games = [play(&MOVES).await, play(&MOVES[..MOVES.len() - 1]).await];
    (players.each_ref().map(|player| text(&player["id"])), games)
}
