//! Endgame drills: playing one out, bad requests, and the guard on games in play.

use serde_json::{Value, json};

use crate::support::*;

fn ask(node: &Node, theme: &str, moves: &[Value], tried: &Value) -> (u16, Value) {
    answer(node.post("/api/drill", &json!({ "theme": theme, "stage": 0, "seed": 1, "moves": moves, "move": tried })))
}

fn ucis(result: &Value) -> Vec<Value> {
    result["plies"].as_array().unwrap().iter().map(|ply| ply["uci"].clone()).collect()
}

#[test]
fn a_drill_stops_at_a_mistake_and_its_hints_reach_the_goal() {
    let database = Database::sqlite();
    let node = database.serve();
    let (_, mut result) = ask(&node, "opposition", &[], &Value::Null);
    let hint = result["status"]["hint"]["uci"].clone();
    let other = result["status"]["legal"].as_array().unwrap().iter().find(|&legal| *legal != hint).unwrap();
    let (_, stopped) = ask(&node, "opposition", &[], other);
    assert_has(&stopped["status"], json!({ "type": "mistake", "loses": false }));
    assert_eq!((&stopped["status"]["better"]["uci"], ucis(&stopped).len()), (&hint, 2));

    let mut moves = Vec::new();
    while result["status"]["type"] == "go_on" {
        result = ask(&node, "opposition", &moves, &result["status"]["hint"]["uci"]).1;
        moves.extend(ucis(&result));
    }
    assert_eq!(result["status"], json!({ "type": "solved", "how": "promoted" }));
    assert_refused(ask(&node, "opposition", &moves, &Value::Null), (422, "game_over"), "over");
}

#[test]
fn a_bad_request_for_a_drill_is_refused_with_its_cause() {
    let database = Database::sqlite();
    let node = database.serve();
    let fifth_stage = json!({ "theme": "lucena", "stage": 4, "seed": 1, "moves": [] });
    assert_refused(answer(node.post("/api/drill", &fifth_stage)), (400, "malformed"), "no such lesson");
    assert_refused(ask(&node, "sicilian", &[], &Value::Null), (400, "malformed"), "theme");
    assert_eq!(ask(&node, "lucena", &[], &json!("Qh5")).0, 422);
    assert_refused(ask(&node, "lucena", &vec![json!("e4"); 1001], &Value::Null), (413, "too_large"), "500");
}

#[test]
fn a_drill_says_nothing_about_a_game_in_play() {
    let database = Database::sqlite();
    let node = database.serve();
    let (_, start) = ask(&node, "lucena", &[], &Value::Null);
    let hint = &start["status"]["hint"]["uci"];
    let (_, next) = ask(&node, "lucena", &[], hint);
    let assert_guarded = |answer| assert_refused(answer, (422, "in_play"), "once that game is over");

    let game = node.game(json!({ "fen": next["board"]["fen"] }), "");
    assert_eq!(ask(&node, "lucena", &[], &Value::Null).0, 200, "the start is not that game's position");
    assert_guarded(ask(&node, "lucena", &[], hint));
    assert_guarded(ask(&node, "lucena", &ucis(&next), &Value::Null));
    assert_guarded(ask(&node, "lucena", &ucis(&next), &next["status"]["hint"]["uci"]));

    node.ok(&game, &game.host, action("resign"));
    let (status, later) = ask(&node, "lucena", &ucis(&next), &next["status"]["hint"]["uci"]);
    assert_eq!(status, 200);
    node.game(json!({ "fen": next["board"]["fen"] }), "");
    assert_guarded(ask(&node, "lucena", &[ucis(&next), ucis(&later)].concat(), &Value::Null));
}
