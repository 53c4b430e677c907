//! A player's weaknesses, and the reviews in the background that they come from.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(
    a_players_own_error_becomes_a_row_and_an_exercise,
    imported_games_are_reviewed_through_a_restart_and_guarded
);

const REPORT: &str = "POST /api/me/weaknesses";

fn row(node: &Node, player: &Player, source: &Value, id: &str) -> Value {
    node.must(player, "POST /api/me/weaknesses/row", json!({ "source": source, "row": id }))
}

fn wait_for_reviews(database: &Database, count: usize) {
    eventually(|| (database.column("SELECT moves FROM reviews").len() == count).then_some(()));
    eventually(|| database.column("SELECT moves FROM review_queue").is_empty().then_some(()));
}

fn a_players_own_error_becomes_a_row_and_an_exercise(database: Database) {
    let node = database.serve();
    let (ada, ben, own) = (node.player("Ada"), node.player("Ben"), json!({}));
    assert_has(&node.must(&ada, REPORT, json!({})), json!({ "reviewed": 0, "waiting": 0, "rows": [] }));
    let game = node.between(&ada, &ben, json!({ "clock": { "initial": 600 } }), "f3 e5 g4 Qh4#");
    assert_has(&node.must(&ada, REPORT, json!({})), json!({ "reviewed": 0, "waiting": 1, "names": ["Ada"] }));
    wait_for_reviews(&database, 1);

    // The one review serves both players, and the game's own page.
    assert_eq!(answer(node.get(&game.path("/review"))).1["is_final"], true);
    assert_has(&node.must(&ben, REPORT, json!({})), json!({ "reviewed": 1, "waiting": 0 }));
    assert_eq!(row(&node, &ben, &own, "all")["games"], json!([]));
    for id in ["opening", "over_half", "white.Barnes Opening"] {
        assert_has(&row(&node, &ada, &own, id)["row"]["own"], json!({ "out_of": 2, "per_hundred": null }));
    }
    let mate = row(&node, &ada, &own, "allowed_mate");
    assert_has(&mate["row"], json!({ "own": { "errors": 1, "out_of": 2, "per_hundred": null }, "verdict": null }));
    let moment = &mate["games"][0]["moments"][0];
    let error = &moment["error"];
    assert_eq!((&moment["ply"], &error["reason"]), (&json!(2), &json!("This allows mate in one.")));
    for (tried, holds) in [("better", true), ("played", false)] {
        let (fen, tried, mistake) = (&moment["fen"], &error[tried]["uci"], &error["played"]["uci"]);
        let retry = json!({ "fen": fen, "chess960": false, "move": tried, "mistake": mistake });
        assert_eq!(answer(node.post("/api/retry", &retry)).1["holds"], holds);
    }
    assert_eq!(row(&node, &ada, &own, "nothing"), json!({ "row": null, "games": [] }));
}

fn imported_games_are_reviewed_through_a_restart_and_guarded(database: Database) {
    const WON: &str = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let collection = node.must(&ada, "POST /api/library/collections", json!({ "name": "League" }))["id"].clone();
    let games = [
        format!("[White \"Lovelace, Ada\"] [FEN \"{WON}\"] 1. Qg6 1/2-1/2"),
        "[Black \"Lovelace, Ada\"] [FEN \"6q1/8/8/8/8/5k2/8/7K b - - 0 1\"] 1... Qg7 2. Kh2 1-0".into(),
        "[White \"Lovelace, Ada\"] [FEN \"8/7k/5K2/8/8/8/8/6Q1 b - - 0 1\"] 1... Kh8 2. Qg6 1/2-1/2".into(),
        "[White \"Lovelace, Ada\"] 1. e4 e5 *".into(),
        "[White \"Lovelace, Ada\"] [Variant \"King of the Hill\"] 1. d4 d5 1-0".into(),
        "[White \"Somebody\"] 1. c4 c5 1-0".into(),
    ];
    let import = format!("/api/library/collections/{}/import", collection.as_str().unwrap());
    let import = node.request(reqwest::Method::POST, &import).bearer_auth(&ada.token).body(games.join("\n\n"));
    assert_eq!(answer(import).1["added"], 6);
    let source = json!({ "collection": collection, "player": "Ada Lovelace" });
    assert_eq!(node.send(&ben, REPORT, source.clone()).0, 404);
    assert_has(&node.must(&ada, REPORT, source.clone()), json!({ "waiting": 2, "skipped": 3 }));
    drop(node);

    let node = database.serve_with_short_timeouts(20);
    let other = database.server.as_ref().map(|_| database.serve_with_short_timeouts(20));
    wait_for_reviews(&database, 2);
    let unwon = row(&node, &ada, &source, "unwon");
    assert_has(&unwon["row"]["own"], json!({ "errors": 2, "out_of": 2 }));
    let [stalemate, on_time] = [0, 1].map(|game| &unwon["games"][game]["moments"][0]);
    assert_eq!(
        (&stalemate["error"]["theme"], &stalemate["error"]["better"]["san"]),
        (&json!("stalemate"), &json!("Qg7#"))
    );
    assert_has(on_time, json!({ "error": null, "ended_winning": true }));

    let in_play = other.as_ref().unwrap_or(&node).game(json!({ "fen": WON }), "");
    assert_has(&node.must(&ada, REPORT, source.clone()), json!({ "reviewed": 1, "withheld": 1 }));
    assert!(!row(&node, &ada, &source, "unwon").to_string().contains("Qg7#"));
    node.ok(&in_play, &in_play.host, action("resign"));
    eventually(|| (node.must(&ada, REPORT, source.clone())["withheld"] == 0).then_some(()));
}
