//! Hints and retries in the opening, and the positions that the analysis board is given.

use serde_json::{Value, json};

use crate::support::*;

/// The answer to `/help` after these moves from the usual start, between people who have agreed to it.
fn help_after(node: &Node, moves: &str) -> (u16, Value) {
    let game = node.game(json!({}), moves);
    for token in [&game.host, &game.guest] {
        node.ok(&game, token, action("allow_help"));
    }
    answer(node.get(&game.path("/help")).bearer_auth(game.mover(moves.split_whitespace().count())))
}

#[test]
fn opening_hints_take_the_centre_and_bring_out_pieces() {
    let database = Database::sqlite();
    let node = database.serve_with(&["--no-rate-limit"]);
    for (moves, sound) in [
        ("", "e4 d4"),
        ("e4", "e5"),
        ("d4", "d5 Nf6"),
        ("d4 d5", "c4 Nf3 Bf4"),
        ("e4 e5", "Nf3 Nc3 Bc4 d4"),
        ("e4 e5 Nf3", "Nc6 Nf6"),
        ("e4 e5 Qh5", "Nc6 d6"),
        ("e4 e5 Qh5 Nc6 Bc4", "g6 Qe7 Qf6"),
        ("f3 e5 g4", "Qh4#"),
    ] {
        let (_, help) = help_after(&node, moves);
        assert!(sound.split(' ').any(|san| help["hint"]["san"] == san), "after {moves}: {}", help["hint"]);
    }
}

#[test]
fn other_games_keep_nobody_from_hints_or_retries_in_the_first_three_moves() {
    let database = Database::sqlite();
    let node = database.serve_with(&["--no-rate-limit"]);
    let retry = |game: &Game, [mistake, tried]: [&str; 2]| {
        let request = json!({ "fen": node.state(game)["fen"], "chess960": false, "move": tried, "mistake": mistake });
        answer(node.post("/api/retry", &request))
    };
    for moves in ["e3 e5", "e4 c5 a3 e5", "e4 e5 Qh5 Nc6", "a3 h6 h3 a6 Ra2 Rh7"] {
        let playing = node.game(json!({}), moves);
        assert_eq!([help_after(&node, moves).0, retry(&playing, ["g4", "d3"]).0], [200; 2], "{moves}");
    }
    let scholars = node.game(json!({}), "e4 e5 Bc4 Nc6 Qh5");
    assert_eq!(retry(&scholars, ["Nf6", "Qe7"]).1["holds"], true);

    let moves = "a3 h6 h3 a6 Ra2 Rh7 Rh2";
    let playing = node.game(json!({}), moves);
    let copy = node.create(json!({ "fen": node.state(&playing)["fen"], "bot": 1, "color": "black" }));
    let copied = answer(node.get(&copy.path("/help")).bearer_auth(&copy.host));
    for refused in [help_after(&node, moves), retry(&playing, ["g5", "d6"]), copied] {
        assert_refused(refused, (422, "in_play"), "at this position");
    }
    assert_eq!(help_after(&node, "a3 h6 h3 a6 Ra2 Rh7").0, 200, "that game has only just been there");
}

#[test]
fn without_the_chess960_flag_stale_castling_rights_are_dropped() {
    let database = Database::sqlite();
    let node = database.serve();
    let fen = "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w KQkq - 0 1";
    let castle = |chess960| {
        answer(node.post("/api/spot", &json!({ "fen": fen, "chess960": chess960, "moves": [], "move": "O-O" })))
    };
    assert_eq!(castle(false).1["code"], "castle_right_lost");
    assert_eq!(castle(true).0, 200);
}
