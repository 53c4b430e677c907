//! Stored moves survive a crash, and a move that cannot be stored is not acknowledged.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use serde_json::json;

use crate::support::*;

on_both_databases! {
    a_killed_server_resumes_the_game_and_charges_nobody_for_the_gap,
    a_flag_falls_after_a_restart_with_nobody_connected,
    a_database_from_a_newer_version_is_refused,
    a_database_of_format_1_is_refused_untouched,
    health_follows_whether_a_move_could_be_stored,
    sigterm_finishes_requests_under_way_and_closes_sockets,
}

#[track_caller]
fn assert_refused_untouched(database: &Database, cause: &str) {
    let before = fs::read(database.file()).unwrap();
    database.assert_not_served(cause);
    assert!(fs::read(database.file()).unwrap() == before);
}

fn a_killed_server_resumes_the_game_and_charges_nobody_for_the_gap(database: Database) {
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

fn a_flag_falls_after_a_restart_with_nobody_connected(database: Database) {
    database.serve().game(json!({ "clock": { "initial": 2 } }), "e4 e5");
    let _node = database.serve();
    eventually(|| database.column("SELECT entries FROM log").iter().any(|step| step.contains("timeout")).then_some(()));
}

fn a_database_from_a_newer_version_is_refused(database: Database) {
    database.serve().stop();
    database.column("INSERT INTO touchmove_format VALUES (99)");
    database.assert_not_served("format 99, from a newer Touchmove");
}

fn a_database_of_format_1_is_refused_untouched(database: Database) {
    let node = database.serve();
    node.game(json!({}), "e4");
    node.stop();
    database.column("DROP TABLE reviews; DELETE FROM touchmove_format; INSERT INTO touchmove_format VALUES (1)");
    let (file_before, copy) = (fs::read(database.file()).ok(), Database::sqlite());

    let cause = "format 1, from before the first release";
    database.assert_not_served(cause);
    for (status, message) in
        [back_up(&database, &copy), run(touchmove().args(["export", "--db", &database.location()]))]
    {
        assert!(status == 2 && message.contains(cause), "{message}");
    }
    assert!(fs::read(database.file()).ok() == file_before && !copy.file().exists());
    assert_eq!(database.column("SELECT CAST(version AS TEXT) FROM touchmove_format"), ["1"]);
}

fn sigterm_finishes_requests_under_way_and_closes_sockets(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "");
    let mut socket = node.socket(&game);
    let (mut slow, body) = (TcpStream::connect(node.address()).unwrap(), move_at("e4", 0).to_string());
    let head = format!("Authorization: Bearer {}\r\nExpect: 100-continue\r\nContent-Length: {}", game.host, body.len());
    write!(slow, "POST {} HTTP/1.1\r\nHost: here\r\n{head}\r\n\r\n", game.path("/actions")).unwrap();
    slow.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    node.signal("TERM");
    assert_eq!(socket.close_code(), Some(1012));
    slow.write_all(body.as_bytes()).unwrap();
    assert!(std::io::read_to_string(slow).unwrap().starts_with("HTTP/1.1 200"));
    node.stop();
    assert_eq!(database.serve().state(&game)["moves"], json!(["e2e4"]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_acknowledges_nothing_and_costs_no_time() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "clock": { "initial": 4 } }), "e4 e5");
    let limit_files = |bytes| {
        rlimit::prlimit(node.process.id() as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
    };
    limit_files(0).unwrap();
    assert_refused(node.act(&game, &game.host, move_at("Nf3", 2)), (503, "unavailable"), "database");
    assert_refused(answer(node.post("/api/games", &json!({}))), (503, "unavailable"), "database");
    // Longer than White has left.
    thread::sleep(Duration::from_millis(4500));
    assert_has(&node.state(&game), json!({ "status": "ongoing", "moves": ["e2e4", "e7e5"] }));

    limit_files(rlimit::INFINITY).unwrap();
    assert_eq!(node.ok(&game, &game.host, move_at("d4", 2))["moves"], json!(["e2e4", "e7e5", "d2d4"]));
}

#[cfg(target_os = "linux")]
#[test]
fn an_unwritable_stderr_stops_nothing_and_health_follows_the_disk() {
    use std::{
        os::{fd::OwnedFd, unix::net::UnixStream},
        process::Stdio,
    };
    let full_disk = fs::File::create("/dev/full").unwrap();
    let dead_pipe = std::io::pipe().unwrap().1;
    let (mut unread, _reader) = UnixStream::pair().unwrap();
    unread.set_nonblocking(true).unwrap();
    while unread.write(&[0; 1024]).is_ok() {}
    unread.set_nonblocking(false).unwrap();

    for log in [Stdio::from(full_disk), dead_pipe.into(), OwnedFd::from(unread).into()] {
        let database = Database::sqlite();
        let mut node = Node::start_logging_to(touchmove().args(["--db", &database.location()]), log);
        let game = node.game(json!({}), "e4");
        let limit_files = |bytes| {
            rlimit::prlimit(node.process.id() as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
        };
        limit_files(0).unwrap();
        assert_eq!(node.health(), 503, "before any move has failed");
        assert_eq!(node.act(&game, &game.guest, move_at("e5", 1)).0, 503);
        limit_files(rlimit::INFINITY).unwrap();
        node.play(&game, "e5");
        assert_eq!(node.health(), 200);
        node.signal("TERM");
        assert!(node.process.wait().unwrap().success());
    }
}

fn health_follows_whether_a_move_could_be_stored(database: Database) {
    let node = database.serve();
    assert_eq!(node.health(), 200);
    database.column("ALTER TABLE log RENAME TO hidden");
    eventually(|| (node.health() == 503).then_some(()));
    database.column("ALTER TABLE hidden RENAME TO log");
    eventually(|| (node.health() == 200).then_some(()));
    assert_eq!(database.column("SELECT game FROM log"), [""; 0]);
}

#[test]
fn clocks_stop_while_only_the_log_table_fails_and_open_pages_get_the_refund() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "clock": { "initial": 6 } }), "e4 e5");
    let mut socket = node.socket(&game);
    socket.next("game");
    database.column("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'no room'); END");
    assert_eq!(node.act(&game, &game.host, move_at("Nf3", 2)).0, 503);
    thread::sleep(Duration::from_millis(6500));
    database.column("DROP TRIGGER full");
    assert_eq!(socket.next("game")["standing"]["status"], "ongoing");
    node.play(&game, "Nf3");
}

#[test]
fn a_write_that_failed_but_was_stored_reaches_the_opponent() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "");
    let mut socket = node.socket(&game);
    // To the server, this looks like a commit that timed out and was stored later.
    database.column("CREATE TRIGGER slow BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'no answer'); END");
    assert_eq!(node.act(&game, &game.host, move_at("e4", 0)).0, 503);
    database.column(
        r#"BEGIN IMMEDIATE; DROP TRIGGER slow;
        INSERT INTO log SELECT game, 2, '[{"played":{"type":"moved","uci":"e2e4","at":0}}]' FROM log WHERE seq = 0; COMMIT"#,
    );
    socket.until(|message| message["plies"][0]["san"] == "e4");
}

#[test]
fn no_flag_falls_while_a_stopping_server_waits_for_a_slow_request() {
    let database = Database::sqlite();
    let node = database.serve();
    let mut slow = TcpStream::connect(node.address()).unwrap();
    write!(slow, "POST /api/games HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n{{").unwrap();
    let game = node.game(json!({ "clock": { "initial": 5 } }), "e4 e5");
    node.stop();
    database.serve().play(&game, "Nf3");
}

#[test]
fn a_connection_string_is_not_taken_for_a_file() {
    for given in ["host=db password=hunter2", "mysql://me:hunter2@db/games"] {
        let output = touchmove().args(["--no-open", "--listen", "127.0.0.1:0", "--db", given]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(message, "touchmove: A database must be a file or an address that begins with postgres://.\n");
    }
}

#[test]
fn two_servers_cannot_share_a_file() {
    let database = Database::sqlite();
    let _first = database.serve();
    database.assert_not_served("another Touchmove is serving");
}

#[test]
fn no_secret_is_stored_or_logged_or_shown_to_a_watcher() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "e4");
    let files = fs::read_dir(database.file().parent().unwrap()).unwrap();
    let stored: String =
        files.map(|file| String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned()).collect();
    assert!(stored.contains(&game.id));
    let pgn = node.get(&game.path("/pgn")).send().unwrap().text().unwrap();
    let everything = format!("{stored}{pgn}{}{}", node.state(&game), node.socket(&game).next("game"));
    let everything = everything + &node.stop();
    for secret in [&game.host, &game.guest, &game.invite] {
        assert!(!everything.contains(secret));
    }
}

#[test]
fn a_file_from_a_newer_version_is_untouched() {
    let database = Database::sqlite();
    database.column("CREATE TABLE touchmove_format (version BIGINT); INSERT INTO touchmove_format VALUES (99)");
    assert_refused_untouched(&database, "format 99, from a newer Touchmove");
}

#[test]
fn other_files_are_refused_untouched() {
    let database = Database::sqlite();
    database.column("CREATE TABLE recipes (name TEXT)");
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
