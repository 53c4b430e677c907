//! Engines that the host adds.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{bots::after_plies, support::*};

/// An engine that runs a file of shell commands for each `go`.
struct FakeEngine(TempDir);

impl FakeEngine {
    fn new() -> FakeEngine {
        let folder = TempDir::new().unwrap();
        let script = r#"while read -r line; do case $line in
            uci) printf 'id name Puppet\033[2J\r\nuciok\r\n';;
            isready) echo readyok;;
            go*) . "$(dirname "$0")/go";;
        esac; done"#;
        fs::write(folder.path().join("an engine"), script).unwrap();
        FakeEngine(folder)
    }

    fn command(&self) -> String {
        format!("sh '{}/an engine'", self.0.path().display())
    }

    fn on_go(&self, commands: &str) {
        fs::write(self.0.path().join("go"), commands).unwrap();
    }
}

const NAME: &str = "Puppet [2J";

fn failed(node: &Node, game: &Game) -> Value {
    eventually(|| Some(node.state(game)).filter(|state| !state["bot_failure"].is_null()))
}

#[test]
fn an_engine_plays_under_the_name_that_it_was_given() {
    let database = Database::sqlite();
    let node = database.serve_with(&["--engine", &format!("Our own='{}' uci", env!("CARGO_BIN_EXE_touchmove"))]);
    assert_eq!(answer(node.get("/api/bots")).1["engines"], json!(["Our own"]));
    // Castling mates, and is written as king takes rook.
    let game =
        node.create(json!({ "engine": "Our own", "color": "black", "fen": "4rkr1/4p1p1/8/8/8/8/7P/1K5R w H -" }));
    let mated = after_plies(&node, &game, 1);
    assert_has(
        &mated,
        json!({ "status": "checkmate", "bot": { "level": null, "odds": null, "suggested_level": null } }),
    );
    assert_eq!(mated["players"]["guest"]["name"], "Our own");
}

#[test]
fn a_failing_engine_stops_the_clocks_and_can_be_asked_again() {
    let (database, engine) = (Database::sqlite(), FakeEngine::new());
    let node = database.serve_with(&["--engine", &engine.command()]);
    assert_refused(
        answer(node.post("/api/games", &json!({ "engine": NAME, "chess960": true }))),
        (422, "no_bot"),
        "Chess960",
    );
    let game = node.create(
        json!({ "engine": NAME, "color": "white", "clock": { "initial": 60 }, "guest_clock": { "initial": 8 } }),
    );
    engine.on_go("echo bestmove e7e5");
    node.ok(&game, &game.host, move_at("e4", 0));
    after_plies(&node, &game, 2);

    engine.on_go("exit");
    node.ok(&game, &game.host, move_at("Nf3", 2));
    for (failure, next) in [
        ("stopped", "echo bestmove e5e4"),
        ("nonsense", "yes $(printf %01000d 0)"),
        ("nonsense", ":"),
        ("silent", "echo bestmove b8c6 ponder f1b5"),
    ] {
        let state = failed(&node, &game);
        assert_has(&state, json!({ "bot_failure": failure, "status": "ongoing", "paused": true }));
        assert!(state["clock"]["running"].is_null() && state["clock"]["black_ms"].as_i64() > Some(6000), "{state}");
        engine.on_go(next);
        assert_has(&node.ok(&game, &game.host, action("resume")), json!({ "bot_failure": null, "paused": false }));
    }
    assert_has(&after_plies(&node, &game, 4), json!({ "moves": ["e2e4", "e7e5", "g1f3", "b8c6"] }));
}

#[test]
fn a_game_outlives_its_engine() {
    let (database, engine) = (Database::sqlite(), FakeEngine::new());
    let game =
        database.serve_with(&["--engine", &engine.command()]).create(json!({ "engine": NAME, "color": "white" }));
    let node = database.serve();
    node.ok(&game, &game.host, move_at("e4", 0));
    assert_eq!(failed(&node, &game)["bot_failure"], "missing");
    drop(node);

    engine.on_go("echo bestmove c7c5");
    let node = database.serve_with(&["--engine", &engine.command()]);
    node.ok(&game, &game.host, action("resume"));
    assert_has(&after_plies(&node, &game, 2), json!({ "moves": ["e2e4", "c7c5"] }));
}

#[test]
fn a_wrong_command_keeps_the_server_from_starting() {
    let (database, engine) = (Database::sqlite(), FakeEngine::new());
    for (commands, cause) in [
        (vec!["./no-such-engine"], "No such file"),
        (vec!["echo hello"], "uciok"),
        (vec!["Name='unclosed"], "close each quote"),
        (vec![&engine.command(), &engine.command()], "NAME=PROGRAM"),
    ] {
        let flags = commands.iter().flat_map(|&command| ["--engine", command]);
        let output = touchmove()
            .args(["--no-open", "--listen", "127.0.0.1:0", "--db", &database.location()])
            .args(flags)
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
    }
}
