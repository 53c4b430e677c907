//! Games over days: their flags, downtime, and the guard against analysis.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(
    a_flag_falls_with_nobody_connected,
    days_of_downtime_are_not_charged,
    the_guard_against_analysis_holds_until_the_game_ends,
);

const DAY_MS: i64 = 86_400_000;

/// Makes all that a stopped server has stored older. With `was_serving`, the heartbeat went on meanwhile.
fn wait_days(database: &Database, days: i64, was_serving: bool) {
    let millis = days * DAY_MS;
    for step in database.column("SELECT entries FROM log") {
        let mut entries: Vec<Value> = serde_json::from_str(&step).unwrap();
        for fields in entries.iter_mut().filter_map(Value::as_object_mut).flat_map(|entry| entry.values_mut()) {
            if let Some(at) = fields["at"].as_i64() {
                fields["at"] = json!(at - millis);
            }
        }
        database.column(&format!("UPDATE log SET entries = '{}' WHERE entries = '{step}'", json!(entries)));
    }
    database.column(&format!("UPDATE games SET deadline = deadline - {millis}"));
    if !was_serving {
        database.column(&format!("UPDATE heartbeat SET at = at - {millis}"));
    }
}

#[test]
fn each_move_has_its_days_afresh_and_nobody_can_be_claimed_absent() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "clock": { "days": 3 } }), "e4 e5");
    node.stop();
    wait_days(&database, 2, true);

    let node = database.serve_with_short_timeouts(2);
    let state = node.state(&game);
    assert_eq!(state["days"], 3);
    assert!((DAY_MS - 600_000..DAY_MS).contains(&state["clock"]["white_ms"].as_i64().unwrap()), "{state}");
    let state = node.ok(&game, &game.host, move_at("Nf3", 2));
    assert_has(&state["clock"], json!({ "white_ms": 3 * DAY_MS, "running": "black" }));

    let mut socket = node.seated_socket(&game, &game.host);
    assert_eq!(socket.until(|message| message["here"]["host"] == true)["claim_in_ms"], json!(null));
    assert_refused(node.act(&game, &game.host, action("claim_abandoned")), (422, "not_abandoned"), "claimed");
    assert!(node.get(&game.path("/pgn")).send().unwrap().text().unwrap().contains("[TimeControl \"1/259200\"]"));
    node.ok(&game, &game.guest, action("pause"));
    assert_eq!(node.ok(&game, &game.host, action("pause"))["paused"], true);
    assert_eq!(node.ok(&game, &game.host, action("resume"))["paused"], false);
    // The heartbeat, which games in one sitting write twice a second, stays slow.
    assert_eq!(database.column("SELECT game FROM deadlines"), [""; 0]);
}

#[test]
fn a_clock_has_whole_days_or_seconds() {
    let database = Database::sqlite();
    let node = database.serve();
    let create = |options| answer(node.post("/api/games", &options));
    for days in [0.0, 15.0, 1.5, -1.0, 1e30] {
        assert_refused(create(json!({ "clock": { "days": days } })), (422, "bad_clock"), "from 1 to 14");
    }
    for clock in [json!({}), json!({ "days": 1, "initial": 60 }), json!({ "days": 1, "increment": 1 })] {
        assert_refused(create(json!({ "clock": clock })), (400, "malformed"), "`days`");
    }
    let both = json!({ "clock": { "days": 1 }, "guest_clock": { "initial": 60 } });
    assert_refused(create(both), (400, "malformed"), "guest_clock");
    assert_eq!([1, 14].map(|days| create(json!({ "clock": { "days": days } })).0), [201, 201]);
}

fn a_flag_falls_with_nobody_connected(database: Database) {
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    node.between(&ada, &ben, json!({ "clock": { "days": 3 }, "rated": true }), "e4 e5");
    node.between(&ada, &ben, json!({ "clock": { "days": 5 } }), "d4 d5");
    node.stop();
    wait_days(&database, 4, true);

    let node = database.serve();
    eventually(|| database.column("SELECT game FROM ratings").pop());
    let games = node.games_of(&ben);
    assert_has(&games[0], json!({ "status": "ongoing", "days": 5 }));
    assert_has(&games[1], json!({ "status": "timeout", "result": "0-1", "deadline": null }));
}

fn days_of_downtime_are_not_charged(database: Database) {
    let node = database.serve();
    let ada = node.player("Ada");
    let game = node.between(&ada, &node.player("Ben"), json!({ "clock": { "days": 3 } }), "e4 e5");
    node.stop();
    wait_days(&database, 4, false);

    let node = database.serve();
    let listed = || node.games_of(&ada)[0].clone();
    eventually(|| (listed()["deadline"].as_i64()? > listed()["created_at"].as_i64()? + 6 * DAY_MS).then_some(()));
    let state = node.state(&game);
    assert!(
        state["status"] == "ongoing" && state["clock"]["white_ms"].as_i64().unwrap() > 3 * DAY_MS - 600_000,
        "{state}"
    );
}

fn the_guard_against_analysis_holds_until_the_game_ends(database: Database) {
    let node = database.serve();
    let over_days = node.game(json!({ "clock": { "days": 14 } }), "a3 h6 a4 h5 a5 h4 b3 g6");
    let forgotten = node.game(json!({}), "h3 a6 h4 a5 h5 a4 g3 b6");
    let fens = [&over_days, &forgotten].map(|game| node.state(game)["fen"].clone());
    node.stop();
    wait_days(&database, 3, true);

    let node = database.serve();
    let analyse = |fen: &Value| {
        answer(node.post("/api/analysis", &json!({ "fen": fen, "chess960": false, "moves": [], "effort": 0 })))
    };
    assert_refused(analyse(&fens[0]), (422, "in_play"), "at this position");
    assert_eq!(analyse(&fens[1]).0, 200);
    node.ok(&over_days, &over_days.host, action("resign"));
    assert_eq!(analyse(&fens[0]).0, 200);
}
