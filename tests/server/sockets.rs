//! A game's WebSocket: updates, presence, flags and lag.

use std::{thread, time::Duration};

use serde_json::json;

use crate::support::*;

on_both_databases! {
    each_player_sees_whether_the_other_is_there,
    a_late_resend_does_not_undo_a_takeback,
    a_socket_gets_the_whole_game_and_then_each_change,
    a_socket_acts_only_for_a_seat_whose_token_it_has_shown,
    a_flag_falls_with_nobody_asking,
}

fn a_socket_gets_the_whole_game_and_then_each_change(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "e4 e5");
    let mut watcher = node.socket(&game);
    let whole = watcher.next("game");
    assert_eq!((&whole["keep"], &whole["plies"][1]["san"]), (&json!(0), &json!("e5")));

    node.play(&game, "Nf3");
    let change = watcher.next("game");
    assert_has(&change, json!({ "keep": 2, "details": null }));
    assert_has(&change["plies"][0], json!({ "uci": "g1f3", "san": "Nf3", "role": "knight", "number": 2 }));

    node.ok(&game, &game.guest, action("request_takeback"));
    watcher.next("game");
    node.ok(&game, &game.host, action("accept_takeback"));
    assert_has(&watcher.next("game"), json!({ "keep": 1, "plies": [] }));
    watcher.next("beat");
}

fn a_socket_acts_only_for_a_seat_whose_token_it_has_shown(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "");
    let mut socket = node.socket(&game);
    socket.send(json!({ "type": "sit", "token": game.guest }));
    socket.send(json!({ "type": "act", "id": 1, "seat": "host", "action": move_at("e4", 0) }));
    let refused = socket.next("refused");
    assert_eq!((&refused["id"], &refused["why"]["code"]), (&json!(1), &json!("wrong_token")));

    socket.send(json!({ "type": "sit", "token": game.host }));
    socket.send(json!({ "type": "act", "id": 2, "seat": "host", "action": move_at("e4", 0) }));
    assert_eq!(socket.next("game")["plies"][0]["uci"], "e2e4");
    assert_eq!(socket.next("done")["id"], 2);
}

fn a_flag_falls_with_nobody_asking(database: Database) {
    let node = database.serve();
    let game = node.game(json!({ "clock": { "initial": 1 } }), "e4 e5");
    let ended = node.socket(&game).until(|message| message["standing"]["status"] == "timeout");
    assert_has(
        &ended["standing"],
        json!({ "result": "0-1", "clock": { "white_ms": 0, "black_ms": 1000, "running": null } }),
    );
}

fn each_player_sees_whether_the_other_is_there(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "");
    let mut host = node.seated_socket(&game, &game.host);
    let sees =
        |host: &mut Socket, guest| host.until(|message| message["here"] == json!({ "host": true, "guest": guest }));
    sees(&mut host, false);
    let tabs = [node.seated_socket(&game, &game.guest), node.seated_socket(&game, &game.guest)];
    sees(&mut host, true);
    drop(tabs);
    assert_eq!(sees(&mut host, false)["claim_in_ms"], json!(null), "an untimed game waits for ever");
}

fn a_late_resend_does_not_undo_a_takeback(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "e4 e5");
    let blunder = json!({ "type": "move", "move": "Qh5", "ply": 2, "seq": node.state(&game)["seq"] });
    node.ok(&game, &game.host, blunder.clone());
    node.ok(&game, &game.host, action("request_takeback"));
    let seq = node.ok(&game, &game.guest, action("accept_takeback"))["seq"].clone();
    assert_refused(node.act(&game, &game.host, blunder), (409, "stale_ply"), "taken back");
    node.ok(&game, &game.host, json!({ "type": "move", "move": "Qh5", "ply": 2, "seq": seq }));
}

#[test]
fn a_game_is_claimed_only_from_a_player_who_has_been_gone_for_long() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "clock": { "initial": 100 } }), "e4 e5");
    let wait_as_guest = |node: &Node| {
        let mut guest = node.seated_socket(&game, &game.guest);
        (guest.until(|message| message["claim_in_ms"].is_u64())["claim_in_ms"].as_u64().unwrap(), guest)
    };
    let (wait, _) = wait_as_guest(&node);
    assert!((20_000..=30_000).contains(&wait), "{wait}");
    drop(node);

    let node = database.serve_with_short_timeouts(6);
    let (wait, mut guest) = wait_as_guest(&node);
    let claim = |token| node.act(&game, token, action("claim_abandoned"));
    assert_refused(claim(&game.guest), (422, "not_abandoned"), "has left");

    let started_at = std::time::Instant::now();
    guest.until(|_| started_at.elapsed() > Duration::from_millis(wait + 10));
    assert_refused(claim(&game.host), (422, "not_abandoned"), "has left");
    assert_has(&claim(&game.guest).1, json!({ "status": "timeout", "abandoned": true, "result": "0-1" }));
}

/// With an hour each, the allowance starts at three seconds.
#[test]
fn lag_is_measured_and_refunded_but_only_up_to_the_allowance() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "clock": { "initial": 3600 } }), "e4 e5");
    let mut host = node.seated_socket(&game, &game.host);
    // The ping is answered only when the socket is read.
    thread::sleep(Duration::from_secs(4));
    host.until(|message| message["type"] == "beat");
    host.send(json!({ "type": "act", "id": 1, "seat": "host", "action": move_at("Nf3", 2) }));
    host.next("done");
    let step = database.column("SELECT entries FROM log WHERE seq = 4").remove(0);
    assert!(step.contains(r#""refund":3000"#), "{step}");
}

#[test]
fn a_pause_stops_the_clocks_until_both_resume() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "clock": { "initial": 600 } }), "e4 e5");
    assert_has(&node.ok(&game, &game.host, action("pause")), json!({ "paused": false, "pause_request": "white" }));
    let paused = node.ok(&game, &game.guest, action("pause"));
    assert_has(&paused, json!({ "status": "ongoing", "paused": true, "pause_request": null }));
    drop(node);

    let node = database.serve();
    assert_refused(node.act(&game, &game.host, move_at("Nf3", 2)), (422, "paused"), "resume");
    assert_eq!(node.ok(&game, &game.guest, action("resume"))["clock"], paused["clock"]);
    assert_eq!(node.ok(&game, &game.host, action("resume"))["clock"]["running"], "white");
}

#[test]
fn the_terms_are_sent_only_when_they_change() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "e4 e5");
    let mut socket = node.socket(&game);
    let mut terms_after = |act: &dyn Fn()| {
        act();
        socket.next("game")["terms"].clone()
    };
    assert_eq!(terms_after(&|| {})["status"], "ongoing");
    terms_after(&|| node.play(&game, "Nf3"));
    assert!(terms_after(&|| node.play(&game, "Nc6")).is_null());
    let ask = || drop(node.ok(&game, &game.host, json!({ "type": "request_takeback" })));
    assert_eq!(terms_after(&ask)["takeback_request"], "white");
    assert_eq!(terms_after(&|| node.play(&game, "d4")).get("takeback_request"), Some(&json!(null)));
}

#[test]
fn a_beat_says_while_the_clock_stands_still_for_the_database() {
    let database = Database::sqlite();
    let node = database.serve();
    let games = [json!({ "clock": { "initial": 600 } }), json!({})].map(|options| node.game(options, "e4 e5"));
    database.column("CREATE TRIGGER away BEFORE UPDATE ON heartbeat BEGIN SELECT RAISE(ABORT, 'no room'); END");
    let [mut timed, mut untimed] = games.each_ref().map(|game| node.socket(game));
    timed.until(|message| message["clock_stopped_ms"].as_i64() > Some(1500));
    assert_eq!(untimed.next("beat"), json!({ "type": "beat" }));
    database.column("DROP TRIGGER away");
    timed.next("game");
    assert_eq!(timed.next("beat"), json!({ "type": "beat" }));
}
