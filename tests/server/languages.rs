//! Refusals in the visitor's language, and moves in its letters.

use serde_json::{Value, json};
use tungstenite::Message;

use crate::support::*;

fn typed(text: &str, ply: usize, language: &str) -> Value {
    json!({ "type": "move", "move": text, "ply": ply, "language": language })
}

#[test]
fn a_refusal_is_in_the_language_that_is_asked_for_and_keeps_its_code() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "");
    for (accepted, piece, missing) in [
        ("de-CH, en;q=0.5", "Läufer", "Partie"),
        ("es", "alfil", "partida"),
        ("FR", "fou", "partie"),
        ("ja", "bishop", "game"),
        ("*", "bishop", "game"),
    ] {
        let request = node.post(&game.path("/actions"), &move_at("f1c4", 0)).bearer_auth(&game.host);
        assert_refused(answer(request.header("Accept-Language", accepted)), (422, "path_blocked"), piece);
        assert_refused(
            answer(node.get("/api/games/none").header("Accept-Language", accepted)),
            (404, "not_found"),
            missing,
        );
    }
}

#[test]
fn malformed_json_is_refused_in_the_language_that_is_asked_for_and_names_its_field() {
    let database = Database::sqlite();
    let node = database.serve();
    let options = json!({ "clock": { "initial": "5" } });
    for (accepted, cause) in [("en", "clock.initial: invalid type"), ("de", "Feld clock.initial, Zeile 1")] {
        let request = node.post("/api/games", &options).header("Accept-Language", accepted);
        assert_refused(answer(request), (400, "malformed"), cause);
    }
}

#[test]
fn a_socket_is_closed_with_a_reason_in_its_language() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "");
    let (mut socket, _) = tungstenite::connect(format!("{}?language=de", node.socket_url(&game))).unwrap();
    socket.send(Message::binary(vec![1])).unwrap();
    let frame = (0..10).find_map(|_| match socket.read().unwrap() {
        Message::Close(frame) => frame,
        _ => None,
    });
    assert_eq!(frame.unwrap().reason, "Nachrichten müssen JSON-Text sein.");
}

#[test]
fn a_languages_own_letter_is_never_read_as_the_english_one() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "fen": "4k1n1/8/8/8/8/8/8/4K2R w" }), "");
    assert_refused(node.act(&game, &game.host, typed("Rh5", 0, "fr")), (422, "wrong_pattern"), "king");
    assert_refused(node.act(&game, &game.guest, typed("Rh5", 0, "fr")), (422, "not_your_turn"), "");
    assert_refused(node.act(&game, &game.host, typed("Rf1", 0, "xx")), (400, "malformed"), "not a known language");
    for _resent in 0..2 {
        assert_eq!(node.ok(&game, &game.host, typed("Rf1", 0, "fr"))["moves"], json!(["e1f1"]));
    }
    assert_eq!(node.ok(&game, &game.guest, typed("Nf6", 1, "fr"))["moves"][1], "g8f6", "French has no N");
}
