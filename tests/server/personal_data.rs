//! Downloading a player's data, and deleting the player.

use serde_json::json;

use crate::support::*;

on_both_databases!(the_export_has_everything, a_deleted_players_games_stay_without_the_name);

fn the_export_has_everything(database: Database) {
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    node.beat(&ada, &ben, json!({ "rated": true }));
    for _ in 0..22 {
        let game = node.host(&ada, json!({}));
        node.ok(&game, &game.host, action("abort"));
    }
    node.between(&ben, &ada, json!({}), "d4");
    node.must(&ada, "POST /api/me/progress", json!({ "items": [{ "key": "lesson.rook.0", "value": true }] }));

    let export = node.read(&ada, "/api/me/export");
    assert_has(&export["player"], json!({ "id": ada.id, "name": "Ada" }));
    assert_eq!(export["progress"], json!([{ "key": "lesson.rook.0", "value": true }]));
    let count = |list: &serde_json::Value| list.as_array().unwrap().len();
    assert_eq!(
        [&export["games"], &export["credentials"], &export["opponents"], &export["rating"]["history"]].map(count),
        [24, 1, 1, 1]
    );
    let pgn = export["games"][0]["pgn"].as_str().unwrap();
    assert!(pgn.contains("[Black \"Ada\"]") && pgn.contains("1. d4"), "{pgn}");
}

fn a_deleted_players_games_stay_without_the_name(database: Database) {
    const NAME: &str = "Wilhelmina";
    let node = database.serve();
    let other = database.server.as_ref().map(|_| database.serve());
    let (leaver, ben) = (Browser::default().enter(&node, "new-player", json!({ "name": NAME })), node.player("Ben"));
    let old = node.game(json!({ "name": NAME }), "f3 e5 g4 Qh4#");
    node.must(&leaver, "POST /api/me/seats", json!({ "game": old.id, "token": old.host }));
    node.ok(&old, &old.guest, action("rematch"));
    let in_play = node.between(&ben, &leaver, json!({ "rated": true }), "e4 e5");
    let just_begun = node.between(&leaver, &ben, json!({ "name": format!("{NAME} II") }), "");
    let challenge = node.host(&ben, json!({ "opponent": leaver.id }));
    node.must(&leaver, "POST /api/me/progress", json!({ "items": [{ "key": NAME, "value": 1 }] }));
    let mut socket = other.as_ref().unwrap_or(&node).socket(&in_play);
    assert_eq!(socket.next("game")["details"]["players"]["guest"]["name"], NAME);

    node.must(&leaver, "DELETE /api/me", json!({}));

    socket.until(|message| message["details"]["players"]["guest"]["deleted"] == true);
    assert_has(&node.state(&in_play)["players"]["guest"], json!({ "name": null, "player": null }));
    assert_eq!(node.send(&leaver, "GET /api/me", json!({})).0, 401);
    let statuses = [&old, &in_play, &just_begun, &challenge].map(|game| node.state(game)["status"].clone());
    assert_eq!(statuses, ["checkmate", "resignation", "aborted", "aborted"]);
    assert!(node.read(&ben, "/api/me/rating")["rating"].as_f64().unwrap() > 1500.0);
    assert_eq!(node.games_of(&ben).len(), 3);
    assert_eq!(node.send(&ben, "POST /api/games", json!({ "opponent": leaver.id })).0, 403);
    assert_refused(node.act(&old, &old.guest, action("rematch")), (422, "opponent_deleted"), "left");
    // The old seat's token still works, and a rematch must not copy the name from memory.
    let next = node.ok(&old, &old.host, action("rematch"));
    assert!(next["next"].is_string() && !next.to_string().contains(NAME), "{next}");

    let copy = Database::sqlite();
    assert_eq!(back_up(&database, &copy).0, 0);
    let stored = String::from_utf8_lossy(&std::fs::read(copy.file()).unwrap()).into_owned();
    assert!(stored.contains("Ben") && stored.contains("d8h4") && !stored.contains(NAME));
    assert_eq!(copy.column("SELECT id FROM devices"), [""; 0]);
    if database.server.is_none() {
        node.stop();
        assert!(!String::from_utf8_lossy(&std::fs::read(database.file()).unwrap()).contains(NAME));
    }
}
