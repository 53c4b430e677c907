//! A player's own games, which are filed by themselves in the library.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(
    each_finished_game_of_chess_is_filed_once,
    an_unedited_copy_follows_a_correction_and_a_new_name,
    a_deleted_players_name_leaves_every_copy
);

/// The path of the player's collection of played games.
fn played(node: &Node, player: &Player) -> String {
    let list = node.read(player, "/api/library/collections");
    format!("/api/library/collections/{}", list["collections"][0]["id"].as_str().unwrap())
}

fn search(node: &Node, player: &Player) -> Vec<Value> {
    node.must(player, "POST /api/library/search", json!({}))["games"].as_array().unwrap().clone()
}

fn annotate(node: &Node, player: &Player, number: u32) {
    let path = format!("{}/games/{number}", played(node, player));
    let game = node.read(player, &path);
    let pgn = game["pgn"].as_str().unwrap().replace("1. e3", "1. e3 {Quiet.}");
    node.must(player, &format!("PUT {path}"), json!({ "pgn": pgn, "revision": game["revision"] }));
}

fn each_finished_game_of_chess_is_filed_once(database: Database) {
    let node = database.serve();
    let other = database.server.as_ref().map(|_| database.serve());
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    node.must(&ada, "PATCH /api/me", json!({ "shows_ratings": true }));
    for _ in 0..2 {
        node.beat(&ada, &ben, json!({ "rated": true, "clock": { "initial": 600 } }));
    }
    let aborted = node.between(&ada, &ben, json!({}), "e4");
    node.ok(&aborted, &aborted.guest, action("abort"));
    let small = node.between(&ada, &ben, json!({ "small_game": "pawn_race" }), "e4 e5");
    node.ok(&small, &small.guest, action("resign"));
    node.between(&ada, &ben, json!({}), "d4 d5");
    let unclaimed = node.game(json!({ "name": "Eve" }), "f3 e5 g4 Qh4#");

    // No list has come first, and the requests race.
    thread::scope(|scope| {
        for node in [&node, other.as_ref().unwrap_or(&node)] {
            scope.spawn(|| assert_eq!(node.must(&ada, "POST /api/library/explore", json!({}))["games"], 2));
        }
    });
    let expected =
        json!({ "white": "Ada", "black": "Ben", "result": "1-0", "white_rating": 1662, "black_rating": null });
    assert_has(&search(&node, &ada)[1], expected);
    assert_has(&search(&node, &ben)[1], json!({ "white_rating": null, "black_rating": null }));
    let collection = played(&node, &ben);
    let copy = node.read(&ben, &format!("{collection}/games/1"));
    assert!(copy["color"] == "black" && copy["pgn"].as_str().unwrap().contains("1. e3 {[%clk 0:10:00]}"), "{copy}");

    // Whoever reads it by its link sees a game that its owner has not looked at.
    let link = node.must(&ben, &format!("PATCH {collection}"), json!({ "by_link": true }))["link"].clone();
    node.must(&ben, &format!("DELETE {collection}/games/1"), json!({}));
    node.must(&ben, "POST /api/me/seats", json!({ "game": unclaimed.id, "token": unclaimed.guest }));
    node.must(&ben, "PATCH /api/me", json!({ "name": "Benjamin" }));
    let found = answer(node.post("/api/library/search", &json!({ "filter": { "collections": [link] } }))).1;
    assert_eq!(found["total"], 2, "{found}");
    assert_has(&found["games"][0], json!({ "number": 2, "black": "Benjamin" }));
    assert_has(&found["games"][1], json!({ "number": 3, "white": "Eve", "result": "0-1" }));

    let export = node.read(&ben, "/api/me/export");
    assert_has(
        &export["collections"][0],
        json!({ "kind": "played", "games": 2, "download": format!("{collection}/pgn") }),
    );
    assert!(export["collections"][0]["pgn"].as_str().unwrap().contains("Qh4#"), "{export}");

    node.must(&ben, "PATCH /api/me", json!({ "name": "", "animal": "fox" }));
    assert_eq!(search(&node, &ada)[0]["black"], "Fox");
}

fn an_unedited_copy_follows_a_correction_and_a_new_name(database: Database) {
    let node = database.serve();
    let club = node.club(2);
    let tournament = club.tournament(&node, "t", json!({ "rounds": 1 }));
    let game = &tournament.start(&node, 1)[0];
    node.play(game, "e3 e6");
    node.ok(game, &game.guest, action("resign"));
    let (reader, writer) = (&club.children[0], &club.children[1]);
    assert_has(&search(&node, reader)[0], json!({ "event": "Spring", "result": "1-0" }));
    annotate(&node, writer, 1);

    tournament
        .must(&node, json!({ "type": "set_result", "round": 1, "board": 1, "result": "draw", "was": "white_wins" }));
    assert_eq!(search(&node, reader)[0]["result"], "1/2-1/2");
    assert_has(&search(&node, writer)[0], json!({ "result": "1-0", "is_annotated": true }));

    node.must(&club.coach, &format!("DELETE {}", tournament.path), json!({}));
    let member = format!("POST {}", club.path(&format!("/members/{}", writer.id)));
    node.must(&club.coach, &member, json!({ "type": "describe", "name": "Renamed" }));
    let copy = &search(&node, reader)[0];
    assert!(copy["result"] == "1/2-1/2" && copy.to_string().contains("Renamed"), "{copy}");
}

fn a_deleted_players_name_leaves_every_copy(database: Database) {
    const NAME: &str = "Wilhelmina";
    let node = database.serve();
    let (leaver, ben) = (node.player(NAME), node.player("Ben"));
    node.beat(&leaver, &ben, json!({}));
    node.beat(&ben, &leaver, json!({}));
    annotate(&node, &ben, 2);
    assert_eq!(search(&node, &leaver).len(), 2);
    node.beat(&leaver, &ben, json!({ "name": NAME }));
    let copies_with_name = || {
        let copy = Database::sqlite();
        assert_eq!(back_up(&database, &copy).0, 0);
        copy.column(&format!("SELECT key FROM library_games WHERE instr(details, CAST('{NAME}' AS BLOB))")).len()
    };
    assert_eq!(copies_with_name(), 4);

    node.must(&leaver, "DELETE /api/me", json!({}));
    assert_eq!(copies_with_name(), 0);
    let games = search(&node, &ben);
    assert_eq!(games.len(), 3);
    assert_has(&games[0], json!({ "white": null, "black": "Ben" }));
    assert_has(&games[1], json!({ "white": "Ben", "black": null, "is_annotated": true }));
    assert_has(&games[2], json!({ "white": null }));
    if database.server.is_none() {
        node.stop();
        assert!(!String::from_utf8_lossy(&fs::read(database.file()).unwrap()).contains(NAME));
    }
}

#[test]
fn games_from_before_the_library_are_filed() {
    let database = Database::sqlite();
    database.write(include_bytes!("../formats/3.db"));
    let stored: Value = serde_json::from_str(include_str!("../formats/3.json")).unwrap();
    let node = database.serve();
    let player = node.sign_in(stored["link"].as_str().unwrap());
    let with_result = node.games_of(&player).iter().filter(|game| game["result"] != "*").count();
    assert!(with_result > 0);
    assert_eq!(search(&node, &player).len(), with_result);
}
