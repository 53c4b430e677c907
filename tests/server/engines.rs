//! Engines that the host adds.

use std::{fs, os::unix::fs::symlink};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{bots::after_plies, support::*};

/// An engine that runs a file of shell commands for each `go`, and notes the options that it is given.
struct FakeEngine(TempDir);

impl FakeEngine {
    fn new() -> FakeEngine {
        let folder = TempDir::new().unwrap();
        let script = r#"while read -r line; do case $line in
            uci) echo 'option name Skill Level type spin default 20 min 0 max 20'
                echo 'option name Book type string default <empty>'
                printf 'id name Puppet\033[2J\r\nuciok\r\n';;
            setoption*) printf '%s\n' "$line" >> "$(dirname "$0")/options";;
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

    fn options_received(&self) -> String {
        fs::read_to_string(self.0.path().join("options")).unwrap_or_default()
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
        let flags: Vec<&str> = commands.iter().flat_map(|&command| ["--engine", command]).collect();
        assert_does_not_start(&database, &flags, cause);
    }
}

#[track_caller]
fn assert_does_not_start(database: &Database, flags: &[&str], cause: &str) {
    let (status, message) =
        run(touchmove().args(["--no-open", "--listen", "127.0.0.1:0", "--db", &database.location()]).args(flags));
    assert!(status == 2 && message.contains(cause), "{message}");
}

#[test]
fn each_engine_gets_the_options_that_follow_it_and_again_after_a_crash() {
    let (database, first, second) = (Database::sqlite(), FakeEngine::new(), FakeEngine::new());
    first.on_go("echo bestmove e2e4");
    second.on_go("echo bestmove e2e4");
    #[rustfmt::skip]
    let node = database.serve_with(&[
        "--engine", &first.command(), "--engine-option", "skill level=3", "--engine-option", r"Book=C:\new books\a=b",
        "--engine", &format!("Second={}", second.command()), "--engine-option=Skill Level=20",
    ]);
    let sent = "setoption name Skill Level value 3\nsetoption name Book value C:\\new books\\a=b\n";
    assert_eq!(first.options_received(), sent);
    assert_eq!(second.options_received(), "setoption name Skill Level value 20\n");

    first.on_go("exit");
    let game = node.create(json!({ "engine": NAME, "color": "black" }));
    failed(&node, &game);
    first.on_go("echo bestmove e2e4");
    node.ok(&game, &game.host, action("resume"));
    after_plies(&node, &game, 1);
    assert_eq!(first.options_received(), sent.repeat(2));
}

#[test]
fn a_wrong_option_keeps_the_server_from_starting() {
    let (database, engine) = (Database::sqlite(), FakeEngine::new());
    let command = engine.command();
    let assert_option_refused =
        |setting, cause| assert_does_not_start(&database, &["--engine", &command, "--engine-option", setting], cause);
    assert_option_refused("Skill=3", r#"no option "Skill". Its options are ["Skill Level", "Book"]"#);
    assert_option_refused("Skill Level=21", "from 0 to 20");
    assert_option_refused("Book=a\nsetoption name Skill Level value 21", "line break");
    assert_does_not_start(&database, &["--engine-option", "Book=a", "--engine", &command], "must come after");
    assert_eq!(engine.options_received(), "");

    engine.on_go("echo info string There is no such book.; exit");
    assert_option_refused("Book=missing", "There is no such book.");
}

#[test]
fn a_windows_path_reaches_the_system_as_it_was_typed() {
    // Here the path is only an odd name for a file, which is looked for on the PATH.
    const PROGRAM: &str = r"C:\Program Files\Touch move\touchmove.exe";
    let (database, folder) = (Database::sqlite(), TempDir::new().unwrap());
    symlink(env!("CARGO_BIN_EXE_touchmove"), folder.path().join(PROGRAM)).unwrap();
    let engines = [format!("--engine=Bare={PROGRAM} uci"), format!(r#"--engine=Quoted="{PROGRAM}" uci"#)];
    let node = Node::start(touchmove().args(["--db", &database.location()]).args(engines).env("PATH", folder.path()));
    assert_eq!(answer(node.get("/api/bots")).1["engines"], json!(["Bare", "Quoted"]));
    assert_does_not_start(&Database::sqlite(), &["--engine", PROGRAM], &format!(r#"cannot run "{PROGRAM}""#));
}
