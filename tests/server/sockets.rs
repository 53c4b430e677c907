use serde_json::json;

use crate::support::*;

#[test]
fn a_socket_gets_the_whole_game_and_then_each_change() {
    let database = Database::new();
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

#[test]
fn a_socket_acts_only_for_a_seat_whose_token_it_has_shown() {
    let database = Database::new();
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

#[test]
fn a_flag_falls_with_nobody_asking() {
    let database = Database::new();
    let node = database.serve();
    let game = node.game(json!({ "clock": { "initial": 1 } }), "e4 e5");
    let ended = node.socket(&game).until(|message| message["standing"]["status"] == "timeout");
    assert_has(
        &ended["standing"],
        json!({ "result": "0-1", "clock": { "white_ms": 0, "black_ms": 1000, "running": null } }),
    );
}
