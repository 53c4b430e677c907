//! Repertoires, an opponent's lines, and the sparring double.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(
    a_repertoire_is_learned_and_keeps_its_progress_through_other_lines,
    a_double_plays_the_openings_of_the_chosen_spellings_without_the_library,
);

const SPANISH: &str = "1. e4 e5 (1... c5 2. c3 {Prepares d4.}) 2. Nf3 Nc6 3. Bb5 *";

fn collection(node: &Node, owner: &Player, pgn: &str) -> String {
    let collection = node.collection(owner, "Lines");
    assert_eq!(node.import(owner, &collection, pgn).1["faulty"], 0);
    collection.id
}

fn create(node: &Node, player: &Player, collection: &str, key: &str) -> (u16, Value) {
    let new = json!({ "name": "White", "color": "white", "collection": collection, "key": key });
    node.send(player, "POST /api/me/repertoires", new)
}

/// Returns its path.
fn repertoire(node: &Node, player: &Player, collection: &str) -> String {
    format!("/api/me/repertoires/{}", create(node, player, collection, "key").1["id"].as_str().unwrap())
}

fn games(rows: &[(&str, &str, &str)]) -> String {
    let game = |(white, black, moves): &(&str, &str, &str)| {
        format!("[White \"{white}\"]\n[Black \"{black}\"]\n[WhiteElo \"1810\"]\n\n{moves}\n\n")
    };
    rows.iter().map(game).collect()
}

fn a_repertoire_is_learned_and_keeps_its_progress_through_other_lines(database: Database) {
    let node = database.serve();
    let ada = node.player("Ada");
    let lines = collection(&node, &ada, SPANISH);
    let path = repertoire(&node, &ada, &lines);
    assert_eq!(repertoire(&node, &ada, &lines), path);
    let next = |request| node.must(&ada, &format!("POST {path}/line"), request)["line"]["steps"].clone();
    let attempt = |step: &Value, text: Option<&str>, was_shown: bool| {
        let right = [&step["right"][0]["ply"]["uci"]];
        let body = json!({ "fen": step["turn"]["board"]["fen"], "right": right, "move": text, "was_shown": was_shown });
        node.send(&ada, &format!("POST {path}/move"), body)
    };
    let progress = || ["learned", "due"].map(|name| node.read(&ada, &path)["progress"][name].as_u64().unwrap());

    assert_eq!(next(json!({})), Value::Null);
    let steps = next(json!({ "may_learn": true }));
    for (step, text) in steps.as_array().unwrap().iter().zip(["e4", "Nf3", "Bb5"]) {
        assert!(step["is_new"] == true && attempt(step, Some(text), true).1["is_right"] == true);
    }
    assert_eq!(progress(), [3, 3]);
    for _ in 0..2 {
        attempt(&steps[0], Some("e4"), false);
        assert_eq!(attempt(&steps[2], Some("Bc4"), false).1["is_right"], false);
    }
    attempt(&steps[1], Some("Nf3"), false);
    assert_refused(attempt(&steps[1], Some("Ng3"), false), (422, "wrong_pattern"), "knight");
    assert_eq!(progress(), [3, 1]);
    let exported = node.read(&ada, "/api/me/export")["repertoires"][0]["learned"].clone();
    let repetitions = exported.as_object().unwrap().values().map(|it| it["repetitions"].as_u64().unwrap());
    assert_eq!(repetitions.sum::<u64>(), 2);

    node.must(&ada, &format!("DELETE /api/library/collections/{lines}"), json!({}));
    assert_has(&node.read(&ada, &path), json!({ "collection": null, "progress": null }));
    let italian = collection(&node, &ada, "1. e4 e5 2. Nf3 Nc6 3. Bc4 *");
    node.must(&ada, &format!("PATCH {path}"), json!({ "collection": italian, "name": "Italian" }));
    assert_eq!(progress(), [2, 0]);
    database.column("UPDATE learned_moves SET due_at = 1");
    assert_eq!((progress(), &next(json!({}))[1]["is_new"]), ([2, 2], &json!(false)));

    let played = games(&[("Ada", "B", "1. e4 e5 2. Bc4 1-0"), ("B", "Ada", "1. d4 0-1"), ("Ada", "C", "1. e4 c6 *")]);
    let request = json!({ "collection": collection(&node, &ada, &played), "player": "ada" });
    let found = node.must(&ada, &format!("POST {path}/departures"), request)["departures"].clone();
    let mut found: Vec<_> = found.as_array().unwrap().iter().collect();
    found.sort_by_key(|it| it["games"][0]["number"].as_u64());
    let rows = found
        .iter()
        .map(|it| json!([it["kind"], it["played"]["san"], it["expected"][0]["san"], it["games"][0]["ply"]]));
    assert_eq!(rows.collect::<Value>(), json!([["you", "Bc4", "Nf3", 2], ["opponent", "c6", "e5", 1]]));

    node.must(&ada, "DELETE /api/me", json!({}));
    assert!(database.column("SELECT uci FROM learned_moves").is_empty());
    assert!(database.column("SELECT id FROM repertoires").is_empty());
}

fn a_double_plays_the_openings_of_the_chosen_spellings_without_the_library(database: Database) {
    let node = database.serve();
    let ada = node.player("Ada");
    let rows =
        [("Muster,R", "A", "1. b3 e5 2. Bb2 1-0"), ("Muster,S", "A", "1. e4 1-0"), ("A", "Muster,R", "1. d4 0-1")];
    let lines = collection(&node, &ada, &games(&rows));
    let found = node.must(&ada, "POST /api/me/preparation", json!({ "player": "muster", "color": "white" }));
    assert_eq!((found["spellings"].as_array().unwrap().len(), &found["tally"]["wins"]), (2, &json!(2)));

    let chosen = json!({ "player": "muster", "color": "white", "spellings": ["Muster,R"] });
    let start = |player: &Player, options| node.send(player, "POST /api/games", options);
    let double = json!({ "double": { "games": chosen } });
    assert_refused(start(&node.player("Ben"), double.clone()), (422, "bad_opening"), "no game");
    assert_refused(
        start(&ada, json!({ "double": { "games": chosen }, "color": "white" })),
        (400, "malformed"),
        "color",
    );
    assert_eq!(start(&ada, json!({ "double": { "games": chosen }, "rated": true })).0, 400);
    let path = format!("/api/games/{}", start(&ada, double).1["id"].as_str().unwrap());
    node.must(&ada, &format!("DELETE /api/library/collections/{lines}"), json!({}));
    node.stop();

    let node = database.serve();
    let after = |plies: usize| {
        eventually(|| Some(node.read(&ada, &path)).filter(|it| it["moves"].as_array().unwrap().len() == plies))
    };
    assert_eq!(after(1)["bot"]["double"], json!({ "name": "Muster,R", "rating": 1810 }));
    node.must(&ada, &format!("POST {path}/actions"), json!({ "type": "move", "move": "e5", "ply": 1 }));
    assert_eq!(after(3)["moves"], json!(["b2b3", "e7e5", "c1b2"]));
    assert_has(&node.games_of(&ada)[0], json!({ "double_of": "Muster,R", "rated": false }));
}

#[test]
fn a_repertoire_that_is_empty_or_past_a_limit_is_refused() {
    let database = Database::sqlite();
    let node = database.serve();
    let ada = node.player("Ada");
    let refusal = |pgn: &str| create(&node, &ada, &collection(&node, &ada, pgn), "key");
    assert_refused(refusal("1. f3? e5 *"), (422, "bad_opening"), "no move");
    assert_refused(refusal(&numbered_games(0..2001)), (413, "too_large"), "2000 games");
    let lines = collection(&node, &ada, "1. e4 *");
    assert!((0..20).all(|key| create(&node, &ada, &lines, &key.to_string()).0 == 200));
    assert_refused(create(&node, &ada, &lines, "more"), (422, "too_many"), "20 repertoires");
    let nobody = node.send(&ada, "POST /api/me/preparation", json!({ "player": " ", "color": "white" }));
    assert_refused(nobody, (400, "malformed"), "name");
}

#[test]
fn nothing_says_what_to_play_in_a_game_in_play() {
    let database = Database::sqlite();
    let node = database.serve();
    let ada = node.player("Ada");
    let shared = "a3 h6 b3 g6 c3 a6 d3 b6";
    let path = repertoire(&node, &ada, &collection(&node, &ada, &format!("{shared} e3 *")));
    let moves = format!("{shared} f3 1-0");
    let played = collection(&node, &ada, &games(&[("Ada", "B", &moves), ("Ada", "C", &moves)]));
    let departures =
        || node.must(&ada, &format!("POST {path}/departures"), json!({ "collection": played, "player": "Ada" }));
    let lines = || node.must(&ada, "POST /api/me/preparation", json!({ "player": "Ada", "color": "white" }));
    let request = json!({ "fen": departures()["departures"][0]["board"]["fen"] });
    let drill = || node.send(&ada, &format!("POST {path}/line"), request.clone());
    assert_eq!((drill().0, &lines()["usual"][0]["line"]["plies"][8]["san"]), (200, &json!("f3")));

    node.game(json!({}), shared);
    assert_eq!(drill().1["code"], "in_play");
    assert_has(&departures(), json!({ "departures": [], "withheld": 2 }));
    assert_has(&lines(), json!({ "usual": [], "withheld": 1 }));

    // The first moves are closed only to those who are playing them.
    let first_moves = json!({ "fen": "rnbqkbnr/ppppppp1/7p/8/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2" });
    let drill = || node.send(&ada, &format!("POST {path}/line"), first_moves.clone()).0;
    node.game(json!({}), "a3 h6");
    assert_eq!(drill(), 200);
    node.between(&ada, &node.player("Ben"), json!({}), "a3 h6");
    assert_eq!(drill(), 422);
}
