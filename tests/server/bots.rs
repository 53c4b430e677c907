//! Games against the computer's levels.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases! {
    a_bot_that_was_thinking_moves_after_a_restart_with_nobody_looking,
    a_series_swaps_the_colours_keeps_the_odds_and_suggests_another_level,
}

/// Waits until the game has this many plies, and returns its state.
pub fn after_plies(node: &Node, game: &Game, plies: usize) -> Value {
    eventually(|| Some(node.state(game)).filter(|state| state["moves"].as_array().unwrap().len() == plies))
}

fn a_bot_that_was_thinking_moves_after_a_restart_with_nobody_looking(database: Database) {
    let node = database.serve();
    let game = node.create(json!({ "bot": 3, "color": "white", "clock": { "initial": 600 } }));
    node.ok(&game, &game.host, move_at("e4", 0));
    after_plies(&node, &game, 2);
    node.ok(&game, &game.host, move_at("Ke2", 2));
    drop(node);

    let node = database.serve();
    eventually(|| (database.column("SELECT entries FROM log WHERE entries LIKE '%moved%'").len() == 4).then_some(()));
    assert_has(&node.state(&game), json!({ "status": "ongoing", "turn": "white" }));
}

#[test]
fn another_node_takes_over_from_one_that_dies() {
    let database = Database::postgres();
    let (first, second) = (database.serve(), database.serve());
    let game = first.create(json!({ "bot": 2, "color": "white" }));
    let mut socket = second.seated_socket(&game, &game.host);
    socket.next("game");
    first.ok(&game, &game.host, move_at("d4", 0));
    drop(first);
    socket.until(|message| message["standing"]["seq"] == 3);
    assert_eq!(second.state(&game)["moves"].as_array().unwrap().len(), 2);
}

fn a_series_swaps_the_colours_keeps_the_odds_and_suggests_another_level(database: Database) {
    let node = database.serve();
    let game = node.create(json!({ "bot": 4, "odds": "queen" }));
    assert_has(&node.state(&game), json!({ "status": "picking" }));
    let picked = node.ok(&game, &game.host, json!({ "type": "pick_hand", "hand": "left" }));
    let is_white = picked["hands"]["white_in"] == "left";
    let starts = [
        ("white", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        ("black", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"),
    ];
    let seen = |state: &Value| (state["you"].clone(), state["start"]["fen"].clone());
    let expected = |is_white: bool| (json!(starts[usize::from(!is_white)].0), json!(starts[usize::from(!is_white)].1));
    assert_eq!(seen(&picked), expected(is_white));
    assert_eq!(
        node.ok(&game, &game.host, action("resign"))["bot"],
        json!({ "level": 4, "odds": "queen", "suggested_level": null })
    );

    let next = node.ok(&game, &game.host, action("rematch"))["next"].as_str().unwrap().to_owned();
    let game = Game { id: next, ..game };
    let lost = node.ok(&game, &game.host, action("resign"));
    assert_eq!(seen(&lost), expected(!is_white));
    assert_eq!(lost["bot"]["suggested_level"], 3);
}

#[test]
fn a_bot_moves_first_as_white_and_grants_takebacks_and_pauses() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.create(json!({ "bot": 1, "color": "black", "name": "Ada", "clock": { "initial": 300 } }));
    assert_eq!(node.seated_socket(&game, &game.host).next("presence")["here"]["guest"], true);
    let first = after_plies(&node, &game, 1)["moves"].clone();
    node.ok(&game, &game.host, move_at("Nc6", 1));
    after_plies(&node, &game, 3);
    assert_has(
        &node.ok(&game, &game.host, action("request_takeback")),
        json!({ "moves": first, "takeback_request": null }),
    );

    // A pause while it thinks holds its move back.
    node.ok(&game, &game.host, move_at("Nf6", 1));
    let paused = node.ok(&game, &game.host, action("pause"));
    assert_has(&paused, json!({ "paused": true }));
    assert_has(&node.ok(&game, &game.host, action("resume")), json!({ "paused": false, "moves": paused["moves"] }));
    after_plies(&node, &game, 3);

    assert_refused(node.act(&game, &game.host, action("claim_abandoned")), (422, "not_abandoned"), "has left");
    assert_refused(
        answer(node.post(&game.path("/join"), &json!({ "invite": game.invite }))),
        (409, "seat_taken"),
        "seat",
    );
    let pgn = node.get(&game.path("/pgn")).send().unwrap().text().unwrap();
    assert!(pgn.contains("[White \"Chick (Touchmove level 1)\"]") && pgn.contains("[WhiteType \"program\"]"), "{pgn}");
}

#[test]
fn an_untimed_game_keeps_no_heartbeat_and_so_has_no_outages() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.create(json!({ "bot": 1, "color": "white" }));
    node.ok(&game, &game.host, move_at("e4", 0));
    after_plies(&node, &game, 2);
    assert_eq!(database.column("SELECT CAST(at AS TEXT) FROM heartbeat"), ["0"]);
}

#[test]
fn there_is_help_only_for_the_person_to_move_against_a_bot() {
    let database = Database::sqlite();
    let node = database.serve();
    let help = |game: &Game, token: &str| answer(node.get(&game.path("/help")).bearer_auth(token));
    let between_people = node.game(json!({}), "");
    assert_refused(help(&between_people, &between_people.host), (422, "no_help"), "computer");
    let game = node.create(json!({ "bot": 1, "color": "white", "fen": "6k1/5ppp/8/8/8/8/8/R5K1 w" }));
    assert_refused(help(&game, &between_people.host), (403, "wrong_token"), "seat");
    assert_eq!(help(&game, &game.host).1["hint"]["san"], "Ra8#");
}

#[test]
fn a_draw_offer_is_weighed_on_its_merits() {
    let database = Database::sqlite();
    let node = database.serve();
    for (fen, status) in [
        ("4k3/pppp4/8/8/8/8/PPPP3P/RR2K3 b", "agreement"),
        ("rr2k3/pppp4/8/8/8/8/PPPP3P/4K3 b", "ongoing"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b", "ongoing"),
    ] {
        let game = node.create(json!({ "bot": 8, "color": "white", "fen": fen }));
        after_plies(&node, &game, 1);
        node.ok(&game, &game.host, json!({ "type": "move", "move": "h3", "ply": 1, "offer_draw": true }));
        let answered = eventually(|| Some(node.state(&game)).filter(|state| state["draw_offer"].is_null()));
        assert_eq!(answered["status"], status, "{fen}");
    }
}

#[test]
fn the_levels_are_listed_and_a_wrong_request_is_told_why() {
    let database = Database::sqlite();
    let node = database.serve();
    let (_, list) = answer(node.get("/api/bots"));
    let levels = list["levels"].as_array().unwrap();
    assert!(levels.is_sorted_by_key(|level| level["rating"].as_u64().unwrap()) && levels[0]["name"] == "Snail");
    assert!((0..).zip(levels).all(|(number, level)| level["level"] == number));
    assert_has(&node.state(&node.create(json!({ "bot": 0 })))["bot"], json!({ "level": 0 }));
    for (request, refusal, cause) in [
        (json!({ "bot": levels.len() }), (422, "no_bot"), "from 0 to 14"),
        (json!({ "engine": "sh" }), (422, "no_bot"), "no engine of that name"),
        (json!({ "bot": 1, "engine": "sh" }), (400, "malformed"), "not both"),
        (json!({ "odds": "rook" }), (400, "malformed"), "Only a bot"),
        (json!({ "bot": 1, "odds": "rook", "fen": "4k3/8/8/8/8/8/8/R3K3 w" }), (400, "malformed"), "fen"),
    ] {
        assert_refused(answer(node.post("/api/games", &request)), refusal, cause);
    }
}
