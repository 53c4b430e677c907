//! Backups, export, and the databases of released versions.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use serde_json::{Value, json};

use crate::support::*;

on_both_databases! { a_backup_taken_during_play_can_be_served, export_writes_every_game_oldest_first }

fn a_backup_taken_during_play_can_be_served(database: Database) {
    let node = database.serve_with(&["--no-rate-limit"]);
    let game = node.game(json!({ "name": "Zoë" }), "e4 e5");
    let (copy, is_done) = (Database::sqlite(), AtomicBool::new(false));
    let copied = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                node.game(json!({ "clock": { "initial": 600 } }), "d4 d5 c4");
            }
        });
        let copied = back_up(&database, &copy);
        is_done.store(true, Ordering::Relaxed);
        copied
    });
    assert_eq!(copied.0, 0, "{}", copied.1);
    assert_eq!(fs::read_dir(copy.file().parent().unwrap()).unwrap().count(), 1, "the backup is a single file");
    assert!(back_up(&database, &copy).1.contains("the file exists"));
    assert_eq!(run(touchmove().args(["export", "--db", &copy.location()])).0, 0, "every game in it is whole");

    let restored = copy.serve();
    assert_eq!(restored.state(&game), node.state(&game));
    restored.play(&game, "Nf3");
}

fn export_writes_every_game_oldest_first(database: Database) {
    let node = database.serve();
    let games = ["f3 e5 g4 Qh4", "e4", "d4 d5", ""].map(|moves| node.game(json!({}), moves));
    let pgn: String = games.iter().map(|game| node.get(&game.path("/pgn")).send().unwrap().text().unwrap()).collect();
    assert_eq!(run(touchmove().args(["export", "--db", &database.location()])), (0, pgn));

    database.column("UPDATE log SET entries = 'scribble' WHERE seq = 5");
    let output = touchmove().args(["export", "--db", &database.location()]).output().unwrap();
    assert_eq!(
        (output.status.code(), String::from_utf8(output.stdout).unwrap().matches("[Event ").count()),
        (Some(2), 3)
    );
    assert!(String::from_utf8(output.stderr).unwrap().contains(&games[0].id));
}

#[test]
fn games_move_from_sqlite_to_postgresql_with_their_seats_and_clocks() {
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres());
    let node = sqlite.serve();
    let (slow, _fast) = (
        node.game(json!({ "clock": { "initial": 600 } }), "e4 e5"),
        node.game(json!({ "clock": { "initial": 3 } }), "d4 d5"),
    );
    node.stop();
    assert_eq!(back_up(&sqlite, &postgres), (0, "Copied 2 games.\n".into()));
    assert!(back_up(&sqlite, &postgres).1.contains("already holds games"));
    postgres.serve().play(&slow, "Nf3");
    let _node = postgres.serve();
    eventually(|| postgres.column("SELECT entries FROM log").iter().any(|step| step.contains("timeout")).then_some(()));
}

#[test]
fn a_missing_database_is_not_created_by_reading_it() {
    let missing = Database::sqlite();
    let (status, message) = run(touchmove().args(["export", "--db", &missing.location()]));
    assert!(status == 2 && message.contains("no such file") && !missing.file().exists(), "{message}");
}

/// The first release upgraded its drafts' files in place. This one has the kinds of entry that `2.db` lacks.
#[test]
fn a_database_that_was_upgraded_to_format_2_opens_whole() {
    opens_whole(include_bytes!("../formats/2-upgraded.db"), include_str!("../formats/2-upgraded.json"));
}

#[test]
fn a_database_of_format_2_opens_whole() {
    opens_whole(include_bytes!("../formats/2.db"), include_str!("../formats/2.json"));
}

#[test]
fn a_database_of_format_3_opens_whole() {
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres());
    sqlite.write(include_bytes!("../formats/3.db"));
    assert_eq!(back_up(&sqlite, &postgres).0, 0);
    let expected: Value = serde_json::from_str(include_str!("../formats/3.json")).unwrap();
    for node in [sqlite.serve(), postgres.serve()] {
        let player = node.sign_in(expected["link"].as_str().unwrap());
        let export = node.read(&player, "/api/me/export");
        assert!(includes(&export, &expected["export"]), "{export}");
        let games = expected["games"].as_array().unwrap();
        assert_eq!(node.games_of(&player).len(), games.len());
        for game in games {
            let state = node.read(&player, &format!("/api/games/{}", game["id"].as_str().unwrap()));
            assert!(includes(&state, game), "{state} lacks some of {game}");
        }
        let mut browser = Browser::default();
        browser.set_cookie = expected["cookie"].as_str().unwrap().into();
        browser.enter(&node, "enter", json!({ "player": player.id, "picture": "kite" }));
    }
}

/// It has a club, and every kind of entry that a tournament's log or a club's game can hold.
#[test]
fn a_database_of_format_4_opens_whole() {
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres());
    sqlite.write(include_bytes!("../formats/4.db"));
    assert_eq!(back_up(&sqlite, &postgres).0, 0);
    let expected: Value = serde_json::from_str(include_str!("../formats/4.json")).unwrap();
    for node in [sqlite.serve(), postgres.serve()] {
        let coach = node.sign_in(expected["link"].as_str().unwrap());
        for (path, answer) in expected["answers"].as_object().unwrap() {
            let read = node.read(&coach, path);
            assert!(includes(&read, answer), "{path}: {read} lacks some of {answer}");
        }
        assert_eq!(node.sign_in(expected["card"]["code"].as_str().unwrap()).id, expected["card"]["id"]);
    }
}

/// It has imported puzzles, a child's results at them, and homework with that child's tries.
#[test]
fn a_database_of_format_5_opens_whole() {
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres());
    sqlite.write(include_bytes!("../formats/5.db"));
    assert_eq!(back_up(&sqlite, &postgres).0, 0);
    let expected: Value = serde_json::from_str(include_str!("../formats/5.json")).unwrap();
    for node in [sqlite.serve(), postgres.serve()] {
        for person in [&expected["coach"], &expected["child"]] {
            let player = node.sign_in(person["link"].as_str().unwrap());
            for (path, answer) in person["answers"].as_object().unwrap() {
                let read = node.read(&player, path);
                assert!(includes(&read, answer), "{path}: {read} lacks some of {answer}");
            }
            let chosen = node.must(&player, "POST /api/me/puzzles/next", json!({ "id": expected["puzzle"]["id"] }));
            assert!(includes(&chosen["puzzle"], &expected["puzzle"]), "{chosen}");
        }
    }
}

#[test]
fn a_database_of_format_6_opens_whole() {
    let sqlite = Database::sqlite();
    sqlite.write(include_bytes!("../formats/6.db"));
    let expected: Value = serde_json::from_str(include_str!("../formats/6.json")).unwrap();
    let text = |field: &str| expected[field].as_str().unwrap();
    let node = sqlite.serve();
    let (ada, collection) = (node.sign_in(text("link")), Collection { id: text("collection").into() });
    assert_eq!(node.download(&ada, &collection), text("pgn"));
    for search in expected["searches"].as_array().unwrap() {
        let ask = |route: &str, list: &str| {
            let found = node.must(&ada, &format!("POST /api/library/{route}"), json!({ "filter": search["filter"] }));
            found[list].as_array().unwrap().clone().into_iter()
        };
        let counts = |explored: Value| json!(["uci", "games", "white", "draws", "black"].map(|field| &explored[field]));
        assert_eq!(ask("search", "games").map(|game| game["number"].clone()).collect::<Value>(), search["numbers"]);
        assert_eq!(ask("explore", "moves").map(counts).collect::<Value>(), search["moves"]);
    }
    // The stored fingerprints still match, so only the game that was deleted comes back.
    assert_has(&node.import(&ada, &collection, text("imported")).1, json!({ "added": 1, "duplicates": 28 }));
}

/// The files in `formats/` are never regenerated. The JSON beside each has the state that its games must show.
fn opens_whole(file: &[u8], expected: &str) {
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres());
    sqlite.write(file);
    assert_eq!(back_up(&sqlite, &postgres).0, 0, "it can be backed up before any server has opened it");
    let from_file = sqlite.serve();
    let expected: Vec<Value> = serde_json::from_str(expected).unwrap();
    for node in [from_file, postgres.serve()] {
        for game in &expected {
            let path = format!("/api/games/{}", game["state"]["id"].as_str().unwrap());
            let (_, state) = answer(node.get(&path).bearer_auth(game["token"].as_str().unwrap()));
            assert!(includes(&state, &game["state"]), "{state} lacks some of {}", game["state"]);
            if let Some(scores) = game["centipawns"].as_array() {
                let (_, stored) = answer(node.get(&format!("{path}/review")));
                let moves = stored["review"]["moves"].as_array().unwrap();
                assert!(moves.iter().map(|reviewed| &reviewed["evaluation"]["centipawns"]).eq(scores), "{stored}");
            }
        }
        let player = node.player("Ada");
        for game in &expected {
            let state = node.read(&player, &format!("/api/games/{}", game["state"]["id"].as_str().unwrap()));
            node.must(&player, "POST /api/me/seats", json!({ "game": state["id"], "token": game["token"] }));
            let listed = node.games_of(&player).into_iter().find(|listed| listed["id"] == state["id"]).unwrap();
            assert_has(&listed, json!({ "fen": state["fen"], "status": state["status"] }));
        }
        let nothing = json!({ "fen": "7k/8/8/8/8/8/8/KQ6 w", "chess960": false, "moves": [] });
        assert_eq!(answer(node.post("/api/review", &nothing)).0, 200, "a new review can be requested");
    }
}

/// Whether the two are equal, except for fields that have been added at any depth.
fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, value)| actual.get(name).is_some_and(|it| includes(it, value)))
        }
        (Value::Array(actual), Value::Array(items)) => {
            actual.len() == items.len() && actual.iter().zip(items).all(|(it, item)| includes(it, item))
        }
        _ => actual == expected,
    }
}
