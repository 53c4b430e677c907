//! Setting up and playing games: hidden pawns, rematches, resent moves and claims.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::*;

on_both_databases! {
    the_hidden_pawns_are_committed_before_the_pick_and_decide_the_colours,
    a_series_swaps_the_colours_and_keeps_the_score,
    a_chess960_rematch_gives_the_other_player_the_same_set_up,
    a_rematch_request_is_refused_or_withdrawn,
    stale_castling_letters_are_chess960_only_if_that_is_asked_for,
    a_resent_move_is_played_once,
    of_many_moves_at_one_ply_exactly_one_is_played,
    a_claim_with_an_intended_move_plays_it_only_if_it_is_right,
    a_game_from_a_final_position_is_over_as_it_starts,
    names_stay_text_in_the_pgn,
}

fn rematch(node: &Node, game: &Game) -> Game {
    assert_has(&node.ok(game, &game.host, action("rematch")), json!({ "next": null, "rematch": "host" }));
    let next = node.ok(game, &game.guest, action("rematch"))["next"].clone();
    assert_eq!(node.ok(game, &game.host, action("rematch"))["next"], next, "asking again starts nothing");
    Game { id: next.as_str().unwrap().to_owned(), ..game.clone() }
}

fn seen_by(node: &Node, game: &Game, token: &str) -> Value {
    answer(node.get(&game.path("")).bearer_auth(token)).1
}

fn the_hidden_pawns_are_committed_before_the_pick_and_decide_the_colours(database: Database) {
    let node = database.serve();
    let mut guest_colors = std::collections::HashSet::new();
    for _ in 0..40 {
        let mut game =
            node.create(json!({ "clock": { "initial": 60 }, "guest_clock": { "initial": 300, "increment": 2 } }));
        assert_eq!(node.state(&game)["status"], "waiting");
        node.join(&mut game);
        let before = seen_by(&node, &game, &game.host);
        assert_has(&before, json!({ "status": "picking", "you": null, "legal": [] }));
        assert_eq!(before["hands"].as_object().unwrap().len(), 1);

        let after = node.ok(&game, &game.guest, json!({ "type": "pick_hand", "hand": "left" }));
        let [white_in, nonce] = ["white_in", "nonce"].map(|field| after["hands"][field].as_str().unwrap());
        assert_eq!(before["hands"]["commitment"], format!("{:x}", Sha256::digest(format!("{white_in}:{nonce}"))));
        let color = if white_in == "left" { "white" } else { "black" };
        assert_has(&after, json!({ "status": "ongoing", "you": color }));
        assert_eq!(after["clock"][format!("{color}_ms")], 300_000, "the time goes with the person");
        guest_colors.insert(color);
    }
    assert_eq!(guest_colors.len(), 2);
}

fn a_series_swaps_the_colours_and_keeps_the_score(database: Database) {
    let node = database.serve();
    let first = node.game(json!({}), "f3 e5 g4 Qh4");
    assert_has(&node.state(&first), json!({ "status": "checkmate", "result": "0-1", "legal": [] }));

    let second = rematch(&node, &first);
    assert_has(
        &seen_by(&node, &second, &first.host),
        json!({ "status": "ongoing", "you": "black", "round": 2, "hands": null }),
    );
    node.ok(&second, &second.guest, move_at("e4", 0));
    node.ok(&second, &second.host, json!({ "type": "move", "move": "e5", "ply": 1, "offer_draw": true }));
    let players = &node.ok(&second, &second.guest, action("accept_draw"))["players"];
    assert_eq!((&players["host"]["score"], &players["guest"]["score"]), (&json!(0.5), &json!(1.5)));

    let third = rematch(&node, &second);
    assert_has(
        &node.ok(&third, &third.host, action("abort")),
        json!({ "status": "aborted", "result": "*", "you": "white" }),
    );
    let again = seen_by(&node, &rematch(&node, &third), &first.host);
    assert_has(&again, json!({ "you": "white", "round": 3 }));
    assert_eq!(again["players"]["guest"]["score"], 1.5);
}

fn a_chess960_rematch_gives_the_other_player_the_same_set_up(database: Database) {
    let node = database.serve();
    let first = node.game(json!({ "chess960": true }), "");
    let start = node.ok(&first, &first.host, action("resign"))["fen"].clone();
    assert_has(&node.state(&rematch(&node, &first)), json!({ "fen": start, "chess960": true }));
}

fn a_rematch_request_is_refused_or_withdrawn(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "f3 e5 g4 Qh4");
    for decliner in [&game.host, &game.guest] {
        assert_eq!(node.ok(&game, &game.host, action("rematch"))["rematch"], "host");
        let declined = node.ok(&game, decliner, action("decline_rematch"));
        assert_has(&declined, json!({ "rematch": null, "next": null }));
        assert_eq!(node.ok(&game, decliner, action("decline_rematch"))["seq"], declined["seq"]);
    }
    assert_has(&node.ok(&game, &game.guest, action("rematch")), json!({ "rematch": "guest", "next": null }));
    let next = node.ok(&game, &game.host, action("rematch"))["next"].clone();
    assert!(next.is_string());
    assert_eq!(node.ok(&game, &game.guest, action("decline_rematch"))["next"], next, "it has begun already");
}

fn stale_castling_letters_are_chess960_only_if_that_is_asked_for(database: Database) {
    let node = database.serve();
    let fen = |letters| format!("r3k2r/8/8/8/8/8/8/1R2K2R w {letters} - 0 1");
    for (chess960, letters, status) in [(false, "Kkq", 422), (true, "HBha", 200)] {
        let request = json!({ "fen": fen("KQkq"), "chess960": chess960 });
        let (_, preview) = answer(node.post("/api/preview", &request));
        assert_eq!((&preview["board"]["fen"], &preview["chess960"]), (&json!(fen(letters)), &json!(chess960)));
        let game = node.game(request, "");
        assert_has(&node.state(&game), json!({ "fen": fen(letters), "chess960": chess960 }));
        assert_eq!(node.act(&game, &game.host, move_at("O-O-O", 0)).0, status);
    }
}

fn a_resent_move_is_played_once(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "f3 e5 g4 Qh4");
    let before = node.state(&game);
    node.ok(&game, &game.host, move_at("f2f3", 0));
    node.ok(&game, &game.guest, move_at("d8h4", 3));
    assert_eq!(node.state(&game), before);
}

fn of_many_moves_at_one_ply_exactly_one_is_played(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "");
    let mut statuses: Vec<u16> = std::thread::scope(|scope| {
        let send = |text| {
            scope.spawn({
                let (node, game) = (&node, &game);
                move || node.act(game, &game.host, move_at(text, 0)).0
            })
        };
        ["a3", "b3", "c3", "d3", "e3", "f3"].map(send).map(|sent| sent.join().unwrap()).to_vec()
    });
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
}

fn a_claim_with_an_intended_move_plays_it_only_if_it_is_right(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let claim = |text| node.act(&game, &game.guest, json!({ "type": "claim_draw", "move": text }));
    assert_eq!(claim("e7e5").0, 422);
    let (_, state) = claim("f6g8");
    assert_has(&state, json!({ "status": "threefold_repetition", "result": "1/2-1/2", "claims": [] }));
    assert_eq!(state["moves"].as_array().unwrap().len(), 8);
}

fn a_game_from_a_final_position_is_over_as_it_starts(database: Database) {
    let node = database.serve();
    let game = node.game(json!({ "fen": "7k/5Q2/6K1/8/8/8/8/8 b" }), "");
    assert_has(&node.state(&game), json!({ "status": "stalemate", "result": "1/2-1/2" }));
}

fn names_stay_text_in_the_pgn(database: Database) {
    let node = database.serve();
    let game = node.game(json!({ "name": " Zoë \"]\r\n[Result \"1-0\u{202e}" }), "e4");
    let pgn = node.get(&game.path("/pgn")).send().unwrap().text().unwrap();
    assert!(pgn.contains("\n[White \"Zoë \\\"] [Result \\\"1-0\"]\n[Black \"?\"]\n[Result \"*\"]\n"), "{pgn}");
    assert!(pgn.ends_with("\n1. e4 *\n\n"), "{pgn}");
}

/// The first release took two of these games for Chess960 from stale `KQkq`, and reviewed one. In the third, a draw was
/// agreed on an offer whose move had been taken back.
#[test]
fn stored_games_keep_the_rulings_that_they_were_played_under() {
    let database = Database::sqlite();
    std::fs::create_dir_all(database.file().parent().unwrap()).unwrap();
    std::fs::write(database.file(), include_bytes!("../formats/2-old-rulings.db")).unwrap();
    let node = database.serve();
    let games: [Value; 3] = serde_json::from_str(include_str!("../formats/2-old-rulings.json")).unwrap();
    let path = |game: &Value| format!("/api/games/{}", game["state"]["id"].as_str().unwrap());
    for game in &games {
        assert_has(&answer(node.get(&path(game))).1, game["state"].clone());
    }
    let (_, stored) = answer(node.get(&format!("{}/review", path(&games[0]))));
    assert_eq!(stored["is_final"], true, "it is found under the key that it was stored with");
    let scores =
        stored["review"]["moves"].as_array().unwrap().iter().map(|ply| ply["evaluation"]["centipawns"].clone());
    assert_eq!(Value::from_iter(scores), games[0]["centipawns"]);
}
