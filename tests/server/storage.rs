use std::{fs, thread, time::Duration};

use serde_json::json;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::support::*;

fn run_sql(database: &Database, sql: &'static str) {
    fs::create_dir_all(database.file().parent().unwrap()).unwrap();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let options = SqliteConnectOptions::new().filename(database.file()).create_if_missing(true);
        let mut connection = options.connect().await.unwrap();
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    });
}

#[track_caller]
fn assert_refused_untouched(database: &Database, cause: &str) {
    let before = fs::read(database.file()).unwrap();
    let output =
        touchmove().args(["--no-open", "--listen", "127.0.0.1:0", "--db"]).arg(database.file()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains(cause), "{message}");
    assert!(fs::read(database.file()).unwrap() == before);
}

#[test]
fn a_killed_server_resumes_the_game_and_charges_nobody_for_the_gap() {
    let database = Database::new();
    let node = database.serve();
    let game = node.game(json!({ "clock": { "initial": 4, "increment": 60 } }), "e4 e5");
    let before = node.ok(&game, &game.host, json!({ "type": "move", "move": "Nf3", "ply": 2, "offer_draw": true }));
    drop(node);
    // Longer than Black has left.
    thread::sleep(Duration::from_millis(4500));

    let node = database.serve();
    let after = node.ok(&game, &game.guest, action("accept_draw"));
    assert_has(&after, json!({ "status": "agreement", "moves": before["moves"] }));
    assert_eq!(after["clock"]["white_ms"], before["clock"]["white_ms"]);
}

#[test]
fn a_flag_still_falls_after_a_restart() {
    let database = Database::new();
    let game = database.serve().game(json!({ "clock": { "initial": 2 } }), "e4 e5");
    database.serve().socket(&game).until(|message| message["standing"]["status"] == "timeout");
}

#[test]
fn no_secret_is_stored_or_shown_to_a_watcher() {
    let database = Database::new();
    let node = database.serve();
    let game = node.game(json!({}), "e4");
    let files = fs::read_dir(database.file().parent().unwrap()).unwrap();
    let stored: String =
        files.map(|file| String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned()).collect();
    assert!(stored.contains(&game.id));
    let pgn = node.get(&game.path("/pgn")).send().unwrap().text().unwrap();
    let everything = format!("{stored}{pgn}{}{}", node.state(&game), node.socket(&game).next("game"));
    for secret in [&game.host, &game.guest, &game.invite] {
        assert!(!everything.contains(secret));
    }
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    let database = Database::new();
    run_sql(&database, "CREATE TABLE touchmove_format (version BIGINT); INSERT INTO touchmove_format VALUES (99)");
    assert_refused_untouched(&database, "format 99, from a newer Touchmove");
}

#[test]
fn other_files_are_refused_untouched() {
    let database = Database::new();
    run_sql(&database, "CREATE TABLE recipes (name TEXT)");
    assert_refused_untouched(&database, "another program's tables");
    fs::write(database.file(), "1. e4 e5 *\n".repeat(100)).unwrap();
    assert_refused_untouched(&database, "not a database");
}

#[cfg(target_os = "linux")]
#[test]
fn the_database_defaults_to_the_data_folder() {
    let home = tempfile::TempDir::new().unwrap();
    Node::start(touchmove().env("XDG_DATA_HOME", home.path())).create(json!({}));
    assert!(home.path().join("touchmove/games.db").exists());
}
