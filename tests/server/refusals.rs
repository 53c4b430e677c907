//! The status, code and message of each bad request.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[test]
fn a_bad_action_gets_its_cause_and_changes_nothing() {
    let database = Database::sqlite();
    let node = database.serve();
    let (game, other) = (node.game(json!({}), "e4 e5"), node.game(json!({}), ""));
    let before = node.state(&game);
    for (token, action, expected, cause) in [
        (&game.host, move_at("e4e5", 2), (422, "pawn_blocked"), "the pawn on e5"),
        (&game.host, move_at("hello", 2), (422, "unreadable"), "\"hello\""),
        (&game.guest, move_at("d7d5", 2), (422, "not_your_turn"), "turn"),
        (&game.host, move_at("d2d4", 0), (409, "stale_ply"), "at ply 2"),
        (&game.guest, move_at("e2e4", 0), (409, "stale_ply"), "at ply 2"),
        (&game.host, move_at("d2d4", 9), (409, "stale_ply"), "ply 9"),
        (&game.host, action("accept_draw"), (422, "no_draw_offer"), "not offered"),
        (&game.host, action("claim_draw"), (422, "wrong_claim"), "3 times"),
        (&game.host, action("abort"), (422, "too_late_to_abort"), "Both players"),
        (&game.host, action("rematch"), (422, "no_rematch_yet"), "finished"),
        (&game.guest, json!({ "type": "pick_hand", "hand": "left" }), (422, "nothing_to_pick"), "no hand"),
        (&game.host, json!({ "type": "move", "move": "d2d4" }), (400, "malformed"), "ply"),
        (&game.host, action("dance"), (400, "malformed"), "dance"),
        (&game.host, json!(["resign"]), (400, "malformed"), "JSON object"),
        (&game.host, move_at(&"e".repeat(10_000), 2), (413, "too_large"), "8192 bytes"),
        (&other.host, action("resign"), (403, "wrong_token"), "this game"),
        (&game.invite, action("resign"), (403, "wrong_token"), "this game"),
    ] {
        assert_refused(node.act(&game, token, action), expected, cause);
    }
    assert_refused(answer(node.post(&game.path("/actions"), &action("resign"))), (401, "no_token"), "Bearer");
    assert_eq!(node.state(&game), before);
}

#[test]
fn a_bad_new_game_gets_its_cause() {
    let database = Database::sqlite();
    let node = database.serve();
    for (options, expected, cause) in [
        (json!({ "fen": "8/8/8/8/8/8/8/4K3 w" }), (422, "bad_fen"), "Black has no king"),
        (json!({ "clock": { "initial": 0 } }), (422, "bad_clock"), "1 second to 3 hours"),
        (json!({ "clock": { "initial": 1e300 } }), (422, "bad_clock"), "1 second to 3 hours"),
        (json!({ "clock": { "initial": 60, "increment": -1 } }), (422, "bad_clock"), "increment"),
        (json!({ "clock": { "initial": "5" } }), (400, "malformed"), "clock.initial"),
        (json!({ "guest_clock": { "initial": 5 } }), (400, "malformed"), "host"),
        (json!({ "colour": "white" }), (400, "malformed"), "colour"),
        (json!({ "name": "n".repeat(65) }), (400, "malformed"), "64 characters"),
    ] {
        assert_refused(answer(node.post("/api/games", &options)), expected, cause);
    }
    assert_eq!(answer(node.request(Method::POST, "/api/games")).0, 201, "no body at all asks for the defaults");
}

#[test]
fn the_second_seat_needs_the_invite_and_is_given_once() {
    let database = Database::sqlite();
    let node = database.serve();
    let mut game = node.create(json!({}));
    let join = |game: &Game, invite: &str| answer(node.post(&game.path("/join"), &json!({ "invite": invite })));
    assert_refused(join(&game, &game.host), (403, "wrong_invite"), "invite");
    assert_refused(node.act(&game, &game.host, move_at("e4", 0)), (422, "not_started"), "both seats");
    node.join(&mut game);
    assert_refused(join(&game, &game.invite), (409, "seat_taken"), "already");
    let pick = |token, hand| node.act(&game, token, json!({ "type": "pick_hand", "hand": hand }));
    assert_refused(pick(&game.host, "left"), (403, "guest_picks"), "guest");
    assert_eq!(pick(&game.guest, "left").0, 200);
    assert_refused(pick(&game.guest, "right"), (422, "nothing_to_pick"), "no hand");
}

#[test]
fn unknown_addresses_are_refused_in_json() {
    let database = Database::sqlite();
    let node = database.serve();
    for path in ["/api/games/bcdfghjkmnpq", "/api/games/%00%ff/pgn", "/api/nothing"] {
        assert_refused(answer(node.get(path)), (404, "not_found"), "There is no");
    }
    assert_refused(answer(node.get("/api/games")), (405, "wrong_method"), "method");
    assert_eq!(node.get("/healthz").send().unwrap().status(), 200);
}

#[test]
fn joining_again_with_the_same_key_gives_the_same_seat() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.create(json!({}));
    let join = |key: &str| answer(node.post(&game.path("/join"), &json!({ "invite": game.invite, "key": key })));
    assert_refused(join("short"), (400, "malformed"), "22");
    let first = join("a key that is long enough");
    assert_eq!((first.0, &join("a key that is long enough")), (200, &first));
    assert_refused(join("somebody else's long key"), (409, "seat_taken"), "already");
}

#[test]
fn a_promotion_is_asked_for_its_piece_only_if_it_would_be_legal() {
    let database = Database::sqlite();
    let node = database.serve();
    for (fen, code, cause) in [
        ("8/K3P2r/8/8/8/8/8/7k w - - 0 1", "pinned", "rook on h7"),
        ("8/4P3/8/8/8/8/8/K2r3k w - - 0 1", "check_not_answered", "rook on d1"),
        ("8/K3P3/7r/8/8/8/8/7k w - - 0 1", "promotion_required", "Choose"),
    ] {
        let game = node.game(json!({ "fen": fen }), "");
        assert_refused(node.act(&game, &game.host, move_at("e7e8", 0)), (422, code), cause);

        let mut socket = node.seated_socket(&game, &game.host);
        socket.send(json!({ "type": "act", "id": 1, "seat": "host", "action": move_at("e7e8", 0) }));
        assert_eq!(socket.next("refused")["why"]["code"], code);

        for (path, request) in [
            ("/api/spot", json!({ "fen": fen, "chess960": false, "moves": [], "move": "e7e8" })),
            ("/api/exercise", json!({ "fen": fen, "goal": { "type": "any_move" }, "move": "e7e8" })),
            ("/api/retry", json!({ "fen": fen, "chess960": false, "move": "e7e8", "mistake": "Kb7" })),
        ] {
            assert_refused(answer(node.post(path, &request)), (422, code), cause);
        }
    }
}
