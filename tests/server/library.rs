//! The games library: importing, searching, changing and sharing.

use std::{fs, io::Write, net::TcpStream, thread};

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(
    imported_and_changed_games_are_found_and_come_out_whole_also_from_a_backup,
    a_collection_is_private_until_it_is_shared,
    an_import_that_is_cut_off_leaves_nothing,
);

const GAMES: &str = r#"[Event "Club \"A\""]
[Site "?"]
[Date "2025.06.24"]
[Round "1"]
[White "Ada"]
[Black "Ben"]
[Result "1-0"]
[Annotator "Zoë"]

{Before} 1. e4 $1 {[%clk 0:05:00]} 1... c5 (1... e5 {Open} 2. f4) 2. Nf3 d6 1-0

[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Ben"]
[Black "Ada"]
[Result "1/2-1/2"]

1. Nf3 c5 2. e4 Nc6 1/2-1/2

"#;

fn numbers(node: &Node, reader: &Player, request: Value) -> Vec<u64> {
    let found = node.must(reader, "POST /api/library/search", request);
    found["games"].as_array().unwrap().iter().map(|game| game["number"].as_u64().unwrap()).collect()
}

/// Each move with its number of games.
fn explored(node: &Node, reader: &Player, request: Value) -> String {
    let found = node.must(reader, "POST /api/library/explore", request);
    let moves =
        found["moves"].as_array().unwrap().iter().map(|it| format!("{} {}", it["san"].as_str().unwrap(), it["games"]));
    moves.collect::<Vec<_>>().join(", ")
}

fn imported_and_changed_games_are_found_and_come_out_whole_also_from_a_backup(database: Database) {
    let node = database.serve();
    let ada = node.player("Ada");
    let mine = node.collection(&ada, "Mine");
    let (_, report) = node.import(&ada, &mine, format!("{GAMES}1. e4 Ke7 *\n\n{GAMES}"));
    assert_has(&report, json!({ "added": 2, "duplicates": 2, "faulty": 1 }));
    assert_eq!((&report["faults"][0]["game"], &report["faults"][0]["fault"]["token"]), (&json!(3), &json!("Ke7")));
    assert_eq!(node.download(&ada, &mine), GAMES);
    let transposed = mine.filter(json!({ "text": "1. e4 c5 2. Nf3" }));
    assert_eq!(explored(&node, &ada, transposed.clone()), "Nc6 1, d6 1");
    let found = node.must(&ada, "POST /api/library/search", transposed.clone());
    assert_has(
        &found["games"][0],
        json!({ "white": "Ada", "date": "2025-06-24", "eco": "B50", "ply": 3, "is_annotated": true }),
    );

    // Two tabs change the same imported game, and one sends its change twice.
    let second = format!("PUT {}", mine.path("/games/2"));
    let change = |pgn: &str, revision: u32| node.send(&ada, &second, json!({ "pgn": pgn, "revision": revision }));
    for _ in 0..2 {
        assert_eq!(change("1. e4 c5 2. Nf3 e6 0-1", 1).1["revision"], 2);
    }
    assert_refused(change("1. d4 *", 1), (409, "game_changed"), "changed elsewhere");
    assert_has(&node.read(&ada, &mine.path("/games/2")), json!({ "revision": 2, "tags": [] }));
    assert_eq!(explored(&node, &ada, transposed.clone()), "d6 1, e6 1");
    assert_has(&node.import(&ada, &mine, GAMES).1, json!({ "added": 0, "duplicates": 2 }));

    let tokens =
        json!([{ "move": "e2e4" }, { "glyph": 3 }, "open", { "move": "d2d4" }, { "comment": "a } b" }, "close"]);
    let start = touchmove_rules::Position::default().fen();
    let new = json!({ "key": "once", "draft": { "tags": [["White", "Cy"]], "fen": start, "chess960": false, "tokens": tokens } });
    for _ in 0..2 {
        assert_eq!(node.must(&ada, &format!("POST {}", mine.path("/games")), new.clone())["number"], 3);
    }
    node.must(&ada, &format!("DELETE {}", mine.path("/games/1")), json!({}));
    assert_refused(
        node.send(&ada, &format!("GET {}", mine.path("/games/1")), json!({})),
        (404, "no_such_library_game"),
        "no such game",
    );
    assert_eq!((numbers(&node, &ada, json!({})), numbers(&node, &ada, transposed)), (vec![2, 3], vec![2]));
    assert_has(&node.import(&ada, &mine, GAMES).1, json!({ "added": 1, "duplicates": 1 }));
    assert_eq!(node.read(&ada, &mine.path(""))["games"], 3);
    let whole = node.download(&ada, &mine);
    assert!(whole.contains("1. e4 $3 (1. d4 {a ｝ b}) *") && whole.ends_with("2. Nf3 d6 1-0\n\n"), "{whole}");
    assert_has(&node.import(&ada, &mine, whole.clone()).1, json!({ "added": 0, "duplicates": 3 }));

    let copy = Database::sqlite();
    assert_eq!(back_up(&database, &copy).0, 0);
    assert_eq!(copy.serve().download(&ada, &mine), whole);
    if database.server.is_some() {
        let other = database.serve();
        assert_eq!(numbers(&other, &ada, json!({})), [2, 3, 4]);
        node.must(&ada, &format!("DELETE {}", mine.path("/games/3")), json!({}));
        assert_eq!(numbers(&other, &ada, json!({})), [2, 4]);
    }
    node.must(&ada, &format!("DELETE {}", mine.path("")), json!({}));
    eventually(|| database.column("SELECT 'part' FROM library_parts").is_empty().then_some(()));
}

fn a_collection_is_private_until_it_is_shared(database: Database) {
    let node = database.serve();
    let club = node.club(0);
    let (ada, ben, eve) = (node.member(&club, "Ada"), node.member(&club, "Ben"), node.player("Eve"));
    let mine = node.collection(&ada, "Mine");
    node.import(&ada, &mine, GAMES);
    let sees = |player: &Player| numbers(&node, player, json!({})).len();
    let share = |change: Value| node.must(&ada, &format!("PATCH {}", mine.path("")), change);
    assert_refused(
        node.send(&ben, "POST /api/library/explore", mine.filter(json!({}))),
        (404, "no_such_collection"),
        "no such",
    );

    assert_eq!(share(json!({ "clubs": [club.id] }))["clubs"], json!([club.id]));
    assert_eq!([&ada, &ben, &eve].map(sees), [2, 2, 0]);
    assert_refused(node.import(&ben, &mine, GAMES), (403, "not_your_collection"), "its owner");

    let link = Collection { id: share(json!({ "by_link": true }))["link"].as_str().unwrap().into() };
    assert_has(&node.read(&ben, &mine.path("")), json!({ "link": null, "clubs": [], "owner_name": "Ada" }));
    let (status, game) = answer(node.get(&link.path("/games/1")));
    assert!(status == 200 && !game.to_string().contains(&mine.id), "{game}");
    assert_eq!(node.send(&eve, &format!("DELETE {}", link.path("/games/1")), json!({})).0, 403);
    share(json!({ "by_link": false }));
    assert_ne!(share(json!({ "by_link": true }))["link"], link.id);
    assert_eq!(answer(node.get(&link.path("/games/1"))).0, 404);

    node.must(&club.coach, &format!("DELETE {}", club.path(&format!("/members/{}", ada.id))), json!({}));
    assert_eq!(sees(&ben), 0);

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, numbered_games(0..3)).unwrap();
    let command = |arguments: &[&str]| {
        assert_eq!(run(touchmove().arg("library").args(arguments).args(["--db", &database.location()])).0, 0)
    };
    command(&["import", file.path().to_str().unwrap()]);
    assert_eq!(sees(&eve), 0);
    command(&["share"]);
    assert_eq!(explored(&node, &eve, json!({})), "e4 2, d4 1");
    assert_eq!(answer(node.get("/api/library/collections/host")).0, 404);
    command(&["share", "--stop"]);
    assert_eq!(sees(&eve), 0);

    node.must(&ada, "DELETE /api/me", json!({}));
    assert_eq!(database.column("SELECT id FROM collections WHERE games > 0"), ["host"]);
}

/// Games with comments so long that a few dozen fill a segment.
fn long_games(count: u32) -> String {
    numbered_games(0..count).replace(" 1-0", &format!(" {{{}}} 1-0", "x".repeat(900_000)))
}

fn an_import_that_is_cut_off_leaves_nothing(database: Database) {
    let node = database.serve();
    let ada = node.player("Ada");
    let mine = node.collection(&ada, "Mine");
    let mut upload = TcpStream::connect(node.address()).unwrap();
    let head = format!("POST {} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {}", mine.path("/import"), ada.token);
    write!(upload, "{head}\r\nContent-Length: 99000000\r\n\r\n{}", long_games(56)).unwrap();
    eventually(|| database.column("SELECT 'part' FROM library_parts").pop());
    assert_eq!(numbers(&node, &ada, json!({})), [0; 0]);
    assert_refused(node.import(&ada, &mine, GAMES), (409, "import_in_progress"), "still running");
    drop(upload);
    eventually(|| database.column("SELECT 'segment' FROM library_segments").is_empty().then_some(()));
    assert_eq!(database.column("SELECT 'part' FROM library_parts"), [""; 0]);

    let packed = zstd::encode_all(numbered_games(0..20_000).as_bytes(), 1).unwrap();
    assert_refused(node.import(&ada, &mine, &packed[..packed.len() - 9]), (400, "malformed"), "");
    assert_has(&node.read(&ada, &mine.path("")), json!({ "games": 0, "bytes": 0 }));
    assert_eq!(node.import(&ada, &mine, packed).1["added"], 20_000);
}

#[test]
fn two_imports_at_once_add_each_game_once() {
    let database = Database::sqlite();
    let node = database.serve();
    let ada = node.player("Ada");
    let mine = node.collection(&ada, "Mine");
    let mut command = touchmove();
    command.args(["library", "import", "--db", &database.location(), "--collection", &mine.id, "-"]);
    let mut slow = command.stdin(std::process::Stdio::piped()).stdout(std::process::Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so it has begun once this is written.
    let mut input = slow.stdin.take().unwrap();
    input.write_all(numbered_games(0..9000).as_bytes()).unwrap();
    assert_eq!(node.import(&ada, &mine, numbered_games(8000..10_000)).1["added"], 2000);
    let output = thread::spawn(move || slow.wait_with_output().unwrap());
    drop(input);
    assert_eq!(
        String::from_utf8(output.join().unwrap().stdout).unwrap(),
        "Imported 8000 games. Skipped 1000 duplicates.\n"
    );
    assert_eq!(explored(&node, &ada, json!({})), "d4 5000, e4 5000");
    assert_eq!(node.read(&ada, &mine.path(""))["games"], 10_000);
}

#[test]
fn a_full_library_and_a_bad_request_are_refused_with_their_cause() {
    let database = Database::sqlite();
    let node = database.serve_with(&["--library-mb", "1"]);
    let ada = node.player("Ada");
    let mine = node.collection(&ada, "Mine");
    let add = |pgn: &str| node.send(&ada, &format!("POST {}", mine.path("/games")), json!({ "pgn": pgn }));
    assert_eq!(add(&long_games(1)).0, 201);
    assert_refused(add(&long_games(1)), (413, "library_full"), "1 MB");
    assert_refused(node.import(&ada, &mine, numbered_games(0..12_000)), (413, "library_full"), "1 MB");
    assert_eq!(node.read(&ada, &mine.path(""))["games"], 1);

    assert_refused(add(GAMES), (400, "malformed"), "several games");
    assert_refused(node.import(&ada, &mine, ""), (400, "malformed"), "no game");
    let search = |filter| node.send(&ada, "POST /api/library/search", json!({ "filter": filter }));
    assert_refused(search(json!({ "since": "June" })), (400, "bad_search"), "2025-06-24");
    assert_refused(search(json!({ "text": "1. e4 e5 2. Ke3" })), (422, "wrong_pattern"), "king");
    let played = node.read(&ada, "/api/library/collections")["collections"][0].clone();
    let delete = format!("DELETE /api/library/collections/{}", played["id"].as_str().unwrap());
    assert_refused(node.send(&ada, &delete, json!({})), (422, "not_allowed"), "fills by itself");
}

#[test]
fn the_explorer_is_closed_to_a_game_in_play() {
    let database = Database::sqlite();
    let node = database.serve();
    let (ada, ben, eve) = (node.player("Ada"), node.player("Ben"), node.player("Eve"));
    let game = node.between(&ada, &ben, json!({}), "e4 c5");
    let status = |player: &Player, route: &str| {
        node.send(
            player,
            &format!("POST /api/library/{route}"),
            json!({ "filter": { "fen": node.state(&game)["fen"] } }),
        )
        .0
    };
    assert_eq!([status(&ada, "explore"), status(&ada, "search"), status(&eve, "explore")], [422, 422, 200]);
    node.play(&game, "a3 h6 h3 a6 Ra2 Rh7");
    assert_eq!([status(&eve, "explore"), status(&eve, "search"), status(&eve, "export")], [422; 3]);
    node.ok(&game, &game.host, action("resign"));
    assert_eq!(status(&ada, "explore"), 200);
}
