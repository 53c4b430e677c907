//! A player's lists of games and opponents, and the socket that keeps them current.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(
    games_that_wait_come_first_and_every_move_shows,
    finished_games_come_in_pages_and_can_be_searched,
    a_socket_follows_every_game_of_its_player_on_any_node,
);

fn ids(games: &[Value]) -> Vec<&str> {
    games.iter().map(|game| game["id"].as_str().unwrap()).collect()
}

fn games_that_wait_come_first_and_every_move_shows(database: Database) {
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let mine = node.between(&ada, &ben, json!({}), "e4 e5");
    let urgent = node.between(&ada, &ben, json!({ "clock": { "days": 1 } }), "d4 d5");
    let won = node.beat(&ada, &ben, json!({}));
    let theirs = node.between(&ada, &ben, json!({}), "c4");
    let games = node.games_of(&ada);
    assert_eq!(ids(&games), [&urgent.id, &mine.id, &theirs.id, &won.id]);
    assert_has(&games[1], json!({ "your_move": true, "opponent_name": "Ben", "last_move": "e7e5", "plies": 2 }));
    assert_has(&games[3], json!({ "your_move": false, "result": "1-0", "you": "white" }));

    node.ok(&mine, &mine.guest, action("request_takeback"));
    node.ok(&mine, &mine.host, action("accept_takeback"));
    node.stop();
    let node = database.serve();
    let of_mine = |player| node.games_of(player).into_iter().find(|game| game["id"] == mine.id).unwrap();
    assert_has(&of_mine(&ben), json!({ "your_move": true, "opponent_name": "Ada", "plies": 1 }));
    // The list has stored what it replayed, and that does not hide a later move.
    eventually(|| database.column("SELECT id FROM games WHERE summary LIKE '%e2e4%'").pop());
    node.play(&mine, "c5");
    assert_has(&of_mine(&ada), json!({ "your_move": true, "last_move": "c7c5" }));
}

fn finished_games_come_in_pages_and_can_be_searched(database: Database) {
    let node = database.serve();
    let (ada, emile, ben) = (node.player("Ada"), node.player("Émile"), node.player("Ben"));
    let mut played = vec![node.beat(&ada, &emile, json!({})).id];
    for _ in 0..11 {
        played.extend([node.beat(&ada, &ben, json!({})).id, node.beat(&ben, &ada, json!({})).id]);
    }
    played.reverse();
    let page = |query: &str| node.read(&ada, &format!("/api/me/games?{query}"));
    let first = page("");
    let second = page(&format!("before={}", first["next"].as_str().unwrap()));
    assert_eq!(
        ids(&[first["games"].as_array().unwrap().clone(), second["games"].as_array().unwrap().clone()].concat()),
        played
    );
    assert_eq!(second["next"], json!(null));
    assert_eq!(ids(page("search=+%C3%A9MI")["games"].as_array().unwrap()), [played.last().unwrap()]);
    assert_eq!(page("search=emile"), page("search=+%C3%A9MI"));
    assert_eq!(page("search=%25")["games"], json!([]));

    let opponents = &node.read(&ada, "/api/me/opponents")["opponents"];
    assert_has(&opponents[0], json!({ "id": ben.id, "wins": 11, "draws": 0, "losses": 11 }));
    assert_has(&opponents[1], json!({ "name": "Émile", "wins": 1, "losses": 0 }));
    assert_has(&node.read(&emile, "/api/me/opponents")["opponents"][0], json!({ "wins": 0, "losses": 1 }));
}

fn a_socket_follows_every_game_of_its_player_on_any_node(database: Database) {
    let node = database.serve();
    let other = database.server.as_ref().map(|_| database.serve());
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let shown = node.beat(&ada, &ben, json!({}));
    let mut socket = other.as_ref().unwrap_or(&node).socket(&shown);
    socket.send(json!({ "type": "follow", "token": ben.token }));
    let before = socket.next("player");
    assert_eq!(before["games"], json!([]));

    let mut game = node.host(&ada, json!({ "opponent": ben.id }));
    socket.until(|message| message["games"][0]["challenges_you"] == true);
    node.must(&ben, &format!("POST {}", game.path("/accept")), json!({}));
    game.guest.clone_from(&ben.token);
    for (text, plies, your_move) in [("f3", 1, true), ("e5", 2, false), ("g4", 3, true)] {
        node.play(&game, text);
        assert_eq!(socket.until(|message| message["games"][0]["plies"] == plies)["games"][0]["your_move"], your_move);
    }
    node.play(&game, "Qh4#");
    socket.until(|message| message["games"] == json!([]) && message["last_ended_at"] != before["last_ended_at"]);
    node.ok(&game, &game.host, action("rematch"));
    socket.until(|message| message["finished"][0]["offers_rematch"] == true);
    assert_eq!(node.games_of(&ada)[0]["offers_rematch"], false);
    node.ok(&game, &game.guest, action("rematch"));
    socket
        .until(|message| message["finished"][0]["offers_rematch"] == false && message["games"][0]["your_move"] == true);
}
