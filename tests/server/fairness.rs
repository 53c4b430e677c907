//! Handicaps, assists and odds that tune themselves. All of them belong to a person, whichever colour they play.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(tuned_odds_are_remembered_between_two_players, on_one_device_they_are_remembered_by_the_guests_name);

fn rematch(node: &Node, game: &Game) -> Game {
    node.ok(game, &game.host, action("rematch"));
    Game { id: node.ok(game, &game.guest, action("rematch"))["next"].as_str().unwrap().into(), ..game.clone() }
}

fn pieces(node: &Node, game: &Game) -> String {
    node.state(game)["start"]["fen"].as_str().unwrap().trim_end_matches(" - 0 1").into()
}

#[test]
fn a_handicap_stays_with_its_seat_when_the_colours_change() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({ "handicap": { "host": ["rook", "queen", "a1"], "guest": ["pawn", "g1"] } }), "e3 e6");
    assert_eq!(pieces(&node, &game), "rnbqkb1r/ppppp1pp/8/8/8/8/PPPPPPPP/1NB1KBN1 w kq");
    node.ok(&game, &game.guest, action("resign"));
    let next = rematch(&node, &game);
    assert_eq!(pieces(&node, &next), "1nb1kbn1/pppppppp/8/8/8/8/PPPPP1PP/RNBQKB1R w KQ");
    assert_eq!(node.state(&next)["tuned"], false);
}

#[test]
fn a_handicap_follows_the_hidden_pawns() {
    let database = Database::sqlite();
    let node = database.serve();
    let mut game = node.create(json!({ "handicap": { "host": ["queen"] } }));
    node.join(&mut game);
    let state = node.ok(&game, &game.guest, json!({ "type": "pick_hand", "hand": "left" }));
    let queens: String = pieces(&node, &game).split(' ').next().unwrap().matches(['q', 'Q']).collect();
    assert_eq!(queens, if state["you"] == "white" { "Q" } else { "q" });
}

#[test]
fn terms_that_cannot_be_played_are_refused() {
    let database = Database::sqlite();
    let node = database.serve();
    let ada = node.player("Ada");
    let all: Vec<String> =
        "abcdefgh".chars().flat_map(|file| [format!("{file}1"), format!("{file}2")]).filter(|it| it != "e1").collect();
    for (options, expected, cause) in [
        (json!({ "handicap": { "host": ["queen", "queen"] } }), (422, "bad_handicap"), "\"queen\""),
        (json!({ "handicap": { "host": ["king"] } }), (422, "bad_handicap"), "\"king\""),
        (json!({ "handicap": { "guest": ["e1"] } }), (422, "bad_handicap"), "\"e1\""),
        (json!({ "handicap": { "host": ["d8"] } }), (422, "bad_handicap"), "\"d8\""),
        (json!({ "handicap": { "host": ["a1"] }, "chess960": true }), (422, "bad_handicap"), "\"a1\""),
        (json!({ "handicap": { "host": all, "guest": all } }), (422, "bad_handicap"), "nobody could"),
        (json!({ "handicap": { "guest": ["queen"] }, "bot": 1, "odds": "queen" }), (422, "bad_handicap"), "queen"),
        (json!({ "handicap": { "host": ["queen"] }, "fen": "4k3/8/8/8/8/8/8/3QK3 w" }), (400, "malformed"), "fen"),
        (json!({ "handicap": { "white": [] } }), (400, "malformed"), "white"),
        (json!({ "tuned": true, "bot": 1 }), (400, "malformed"), "computer"),
        (json!({ "rated": true, "tuned": true }), (422, "not_ratable"), "equal terms"),
        (json!({ "rated": true, "assists": { "host": { "takebacks": true } } }), (422, "not_ratable"), "help"),
        (
            json!({ "rated": true, "clock": { "initial": 60 }, "guest_clock": { "initial": 9 } }),
            (422, "not_ratable"),
            "odds",
        ),
    ] {
        assert_refused(node.send(&ada, "POST /api/games", options), expected, cause);
    }
}

#[test]
fn the_computers_odds_and_a_handicap_take_different_pieces() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.create(json!({ "bot": 1, "color": "white", "odds": "rook", "handicap": { "guest": ["a1"] } }));
    assert_eq!(pieces(&node, &game), "1nbqkbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ");
}

#[test]
fn assists_are_for_one_seat_only() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node
        .game(json!({ "assists": { "guest": { "warnings": true, "takebacks": true } } }), "a3 h6 a4 h5 a5 e6 b3 e5");
    let help = |game: &Game, token| answer(node.get(&game.path("/help")).bearer_auth(token));
    assert_refused(help(&game, &game.host), (422, "no_help"), "agreed");
    node.play(&game, "Nf3");
    let (_, warnings) = help(&game, &game.guest);
    assert!(warnings["hint"].is_null() && warnings["risks"].to_string().contains("d8h4"), "{warnings}");

    let copy = node.create(json!({ "bot": 1, "color": "black", "fen": warnings["fen"] }));
    assert_refused(help(&copy, &copy.host), (422, "in_play"), "at this position");

    node.play(&game, "Qh4");
    assert_eq!(node.ok(&game, &game.guest, action("request_takeback"))["moves"].as_array().unwrap().len(), 9);
    assert_eq!(node.ok(&game, &game.host, action("request_takeback"))["takeback_request"], "white");

    node.ok(&game, &game.host, action("resign"));
    let next = rematch(&node, &game);
    assert_eq!(help(&next, &game.guest).0, 200);
    assert_has(
        &node.state(&next)["may"]["host"],
        json!({ "hints": false, "warnings": false, "free_takebacks": false }),
    );
}

fn handicap(node: &Node, game: &Game) -> Value {
    node.state(game)["handicap"].clone()
}

fn tuned_odds_are_remembered_between_two_players(database: Database) {
    let node = database.serve();
    let (ada, ben, eve) = (node.player("Ada"), node.player("Ben"), node.player("Eve"));
    let (tuned, none) = (json!({ "tuned": true }), json!({ "host": [], "guest": [] }));
    let first = node.beat(&ada, &ben, tuned.clone());
    let odds = node.state(&first)["next_handicap"].clone();
    assert_eq!(handicap(&node, &first), none);
    assert!(odds["host"] != json!([]) && odds["guest"] == json!([]), "{odds}");
    let second = rematch(&node, &first);
    assert_eq!(handicap(&node, &second), odds);
    node.ok(&second, &second.host, action("abort"));
    node.beat(&ada, &ben, json!({}));
    node.stop();

    let node = database.serve();
    let swapped = node.between(&ben, &ada, tuned.clone(), "");
    assert_eq!(handicap(&node, &swapped), json!({ "host": [], "guest": odds["host"] }));
    assert_eq!(node.read(&ben, &format!("/api/me/odds?opponent={}", ada.id)), handicap(&node, &swapped));
    assert_eq!(handicap(&node, &node.host(&ada, json!({ "tuned": true, "opponent": ben.id }))), odds);
    assert_ne!(pieces(&node, &swapped), pieces(&node, &first));
    assert_eq!(handicap(&node, &node.between(&ada, &eve, tuned, "")), none);
    assert_eq!(handicap(&node, &node.between(&ada, &ben, json!({}), "")), none);
    let chosen = json!({ "host": [], "guest": ["h1"] });
    assert_eq!(handicap(&node, &node.between(&ada, &ben, json!({ "tuned": true, "handicap": chosen }), "")), chosen);
}

fn on_one_device_they_are_remembered_by_the_guests_name(database: Database) {
    let node = database.serve();
    let ada = node.player("Ada");
    let start = |guest: &str| {
        let game = node.host(&ada, json!({ "tuned": true }));
        node.must(&ada, &format!("POST {}", game.path("/join")), json!({ "invite": game.invite, "name": guest }));
        Game { guest: ada.token.clone(), ..game }
    };
    let first = start("Émile");
    node.play(&first, "f3 e5 g4 Qh4#");
    let state = node.state(&first);
    assert_eq!([&state["players"]["host"]["name"], &state["players"]["guest"]["name"]], ["Ada", "Émile"]);
    assert_ne!(state["next_handicap"]["guest"], json!([]));
    assert_eq!(handicap(&node, &start("émile")), state["next_handicap"]);
    assert_eq!(node.read(&ada, "/api/me/odds?name=+%C3%89mile"), state["next_handicap"]);
    assert_eq!(node.read(&ada, "/api/me/odds"), json!(null));
    assert_eq!(handicap(&node, &start("Ben"))["guest"], json!([]));
    assert_eq!(node.games_of(&ada).iter().map(|game| game["both_seats"] == true).collect::<Vec<_>>(), [true; 3]);
    assert_eq!(node.read(&ada, "/api/me/opponents")["opponents"], json!([]));
}
