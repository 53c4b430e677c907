//! Players: their tokens, links, names and progress, and the seats that they take over.

use serde_json::json;

use crate::support::*;

on_both_databases!(
    a_players_token_works_wherever_a_seats_does,
    a_new_name_shows_at_once_in_a_game_that_is_being_played,
    revoking_a_link_revokes_all_that_was_made_with_it_but_the_caller,
    no_secret_is_stored,
    an_old_seat_is_claimed_through_its_series_and_its_token_still_works,
    progress_follows_the_player,
    the_host_lists_players_and_issues_and_revokes_links,
    bad_input_is_named,
);

fn a_players_token_works_wherever_a_seats_does(database: Database) {
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let created = node.must(&ada, "POST /api/games", json!({ "color": "white" }));
    let path = format!("/api/games/{}", created["id"].as_str().unwrap());
    let join = || node.must(&ben, &format!("POST {path}/join"), json!({ "invite": created["invite"] }));
    let (first, repeated) = (join(), join());
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let game = Game {
        id: text(&created["id"]),
        host: text(&created["token"]),
        guest: text(&first["token"]),
        invite: "".into(),
    };

    node.play(&game, "e4 e5");
    node.ok(&game, &ada.token, move_at("Nf3", 2));
    node.ok(&game, &text(&repeated["token"]), move_at("Nc6", 3));
    let mut socket = node.seated_socket(&game, &ada.token);
    socket.send(json!({ "type": "act", "id": 1, "seat": "guest", "action": action("resign") }));
    assert_eq!(socket.next("refused")["why"]["code"], "wrong_token");
    socket.send(json!({ "type": "act", "id": 2, "seat": "host", "action": move_at("Bb5", 4) }));
    socket.next("done");

    assert_has(&node.read(&ben, &path), json!({ "you": "black", "seat": "guest" }));
    let pgn = node.get(&game.path("/pgn")).send().unwrap().text().unwrap();
    assert!(pgn.contains("[White \"Ada\"]") && pgn.contains("[Black \"Ben\"]"), "{pgn}");
    assert_eq!(run(touchmove().args(["export", "--db", &database.location()])), (0, pgn));
}

fn a_new_name_shows_at_once_in_a_game_that_is_being_played(database: Database) {
    let node = database.serve();
    let other = database.server.as_ref().map(|_| database.serve());
    let (ada, ben) = (node.player(""), node.player("Ben"));
    let game = node.between(&ada, &ben, json!({}), "e4");
    let mut socket = other.as_ref().unwrap_or(&node).socket(&game);
    assert_eq!(socket.next("game")["details"]["players"]["host"]["name"], json!(null));

    let me = node.must(&ada, "PATCH /api/me", json!({ "name": " Ada\n L ", "animal": "owl" }));
    assert_has(&me, json!({ "name": "Ada L", "animal": "owl" }));
    let host = &socket.next("game")["details"]["players"]["host"];
    assert_has(host, json!({ "name": "Ada L", "player": { "id": ada.id, "name": "Ada L", "animal": "owl" } }));
    assert_eq!(node.must(&ada, "PATCH /api/me", json!({ "shows_ratings": true }))["name"], "Ada L");
}

fn revoking_a_link_revokes_all_that_was_made_with_it_but_the_caller(database: Database) {
    let node = database.serve();
    let other = database.server.as_ref().map(|_| database.serve());
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let game = node.between(&ada, &ben, json!({}), "");
    let (lost_id, lost) = node.link(&ada);
    let (own_phone, finder) = (node.sign_in(&lost), node.sign_in(&format!("http://x/#/me/{}", lost.to_uppercase())));
    let (_, finders_link) = node.link(&finder);
    let finders_second = node.sign_in(&finders_link);
    // Signing out does not cut the tie between the lost link and what came from it.
    node.must(&finder, "DELETE /api/sessions/current", json!({}));
    let (_, own_link) = node.link(&own_phone);
    let mut socket = other.as_ref().unwrap_or(&node).seated_socket(&game, &finders_second.token);
    socket.send(json!({ "type": "follow", "token": finders_second.token }));
    socket.next("player");

    node.must(&own_phone, &format!("DELETE /api/me/credentials/{lost_id}"), json!({}));

    socket.next("signed_out");
    socket.send(json!({ "type": "act", "id": 1, "seat": "host", "action": move_at("f3", 0) }));
    assert_eq!(socket.next("refused")["why"]["code"], "no_token");
    for link in [lost, finders_link] {
        assert_refused(answer(node.post("/api/sessions", &json!({ "link": link }))), (403, "wrong_link"), "revoked");
    }
    let statuses = [&finders_second, &own_phone, &ada, &node.sign_in(&own_link)]
        .map(|it| node.send(it, "GET /api/me", json!({})).0);
    assert_eq!(statuses, [401, 200, 200, 200]);
}

fn no_secret_is_stored(database: Database) {
    let node = database.serve();
    let mut browser = Browser::default();
    let ada = browser.enter(&node, "new-player", json!({}));
    let (_, code) = node.link(&ada);
    let terminal = node.sign_in(&code);
    node.between(&ada, &node.player("Ben"), json!({}), "e4");
    let copy = Database::sqlite();
    assert_eq!(back_up(&database, &copy).0, 0);

    let stored = String::from_utf8_lossy(&std::fs::read(copy.file()).unwrap()).into_owned();
    assert!(stored.contains(&ada.id));
    let cookie = browser.set_cookie.split([';', '=']).nth(1).unwrap().to_owned();
    for secret in [&ada.token[7..], &terminal.token[7..], &code, &code.replace('-', ""), &cookie] {
        assert!(!stored.contains(secret), "{secret}");
    }
    // The backup is whole all the same.
    let restored = copy.serve();
    assert_eq!(browser.enter(&restored, "visit", json!({})).id, ada.id);
    assert_eq!(restored.games_of(&restored.sign_in(&code)), node.games_of(&ada));
}

fn an_old_seat_is_claimed_through_its_series_and_its_token_still_works(database: Database) {
    let node = database.serve();
    let first = node.game(json!({ "name": "Old name" }), "f3 e5 g4 Qh4#");
    node.ok(&first, &first.host, action("rematch"));
    let next = node.ok(&first, &first.guest, action("rematch"))["next"].as_str().unwrap().to_owned();
    let second = Game { id: next, ..first.clone() };
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let claim =
        |player, token: &str| node.send(player, "POST /api/me/seats", json!({ "game": second.id, "token": token }));

    assert_eq!([claim(&ada, &first.host).0, claim(&ada, &first.host).0], [200, 200]);
    assert_refused(claim(&ben, &first.host), (409, "seat_taken"), "another player");
    assert_refused(claim(&ben, &ada.token), (403, "wrong_token"), "not for a seat");

    let games = node.games_of(&ada);
    assert_has(&games[0], json!({ "id": second.id, "you": "black", "your_move": false }));
    assert_has(&games[1], json!({ "id": first.id, "status": "checkmate", "plies": 4 }));
    node.ok(&second, &first.guest, move_at("e4", 0));
    node.ok(&second, &first.host, move_at("e5", 1));
    let state = node.ok(&second, &ada.token, action("resign"));
    assert_eq!(state["players"]["host"]["name"], "Old name");
    node.ok(&second, &first.guest, action("rematch"));
    let third = node.ok(&second, &first.host, action("rematch"))["next"].clone();
    assert_has(&node.games_of(&ada)[0], json!({ "id": third, "your_move": true }));
}

fn progress_follows_the_player(database: Database) {
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let mut socket = node.follow(&ada);
    let save = |body| node.send(&ada, "POST /api/me/progress", body);
    save(json!({ "items": [{ "key": "a", "value": true }, { "key": "b", "value": { "text": "\u{0}é" } }] }));
    save(json!({ "items": [{ "key": "a", "value": 1 }, { "key": "c", "value": 2 }], "keep_existing": true }));
    socket.until(|message| message["progress_revision"] == 2);

    let items = |since: i64| {
        let mut items =
            node.read(&ada, &format!("/api/me/progress?since={since}"))["items"].as_array().unwrap().clone();
        items.sort_by_key(|item| item["key"].to_string());
        json!(items.iter().map(|item| &item["value"]).collect::<Vec<_>>())
    };
    assert_eq!(items(0), json!([true, { "text": "\u{0}é" }, 2]));
    assert_eq!([items(1), items(2), items(99)], [json!([2]), json!([]), items(0)]);
    assert_eq!(node.read(&ben, "/api/me/progress")["items"], json!([]));
    assert_refused(save(json!({ "items": [{ "key": "\u{0}", "value": 1 }] })), (400, "malformed"), "one line");
}

fn the_host_lists_players_and_issues_and_revokes_links(database: Database) {
    let players =
        |arguments: &[&str]| run(touchmove().arg("players").args(arguments).args(["--db", &database.location()]));
    let node = database.serve();
    let (zoe, ben) = (node.player("Zoë \u{1b}[2J"), node.player("Ben"));
    let other_ben = node.player("ben");

    let (status, list) = players(&["list"]);
    assert!(status == 0 && list.lines().count() == 3 && list.contains("Zoë [2J\n"), "{list}");
    let (status, message) = players(&["link", "BEN"]);
    assert!(status == 2 && message.contains(&ben.id) && message.contains(&other_ben.id), "{message}");
    assert!(players(&["link", "Nobody"]).1.contains("No player has"));
    let (_, link) = players(&["link", &ben.id, "--url", "https://example.org/chess/"]);
    assert!(link.starts_with("https://example.org/chess/#/me/"), "{link}");
    assert_eq!(node.sign_in(&link).id, ben.id);

    let mut socket = node.follow(&ben);
    socket.next("player");
    assert_eq!(players(&["revoke", &ben.id]).0, 0);
    socket.next("signed_out");
    assert_eq!(node.send(&ben, "GET /api/me", json!({})).0, 401);
    assert_eq!(answer(node.post("/api/sessions", &json!({ "link": link }))).0, 403);

    node.stop();
    let (_, link) = players(&["link", "zoë [2j"]);
    assert!(link.starts_with("http://touchmove.local:6464/#/me/"), "{link}");
    assert_eq!(database.serve().sign_in(&link).id, zoe.id);
}

#[test]
fn a_socket_that_gets_no_notice_of_a_revocation_soon_cannot_act() {
    let database = Database::sqlite();
    let node = database.serve_with_short_timeouts(5);
    let ada = node.player("Ada");
    let game = node.between(&ada, &node.player("Ben"), json!({}), "");
    let mut socket = node.seated_socket(&game, &ada.token);
    socket.until(|message| message["here"]["host"] == true);
    database.column("DELETE FROM credentials");
    eventually(|| {
        socket.send(json!({ "type": "act", "id": 1, "seat": "host", "action": action("accept_draw") }));
        (socket.next("refused")["why"]["code"] == "no_token").then_some(())
    });
}

#[test]
fn listing_the_players_of_a_released_database_changes_nothing_and_a_missing_one_is_not_made() {
    let (released, missing) = (Database::sqlite(), Database::sqlite());
    let bytes = include_bytes!("../formats/2.db");
    released.write(bytes);
    assert_eq!(run(touchmove().args(["players", "list", "--db", &released.location()])), (0, String::new()));
    assert_eq!(std::fs::read(released.file()).unwrap(), bytes);
    let (status, message) = run(touchmove().args(["players", "link", "Ada", "--db", &missing.location()]));
    assert!(status == 2 && message.contains("no such file") && !missing.file().exists(), "{message}");
}

fn bad_input_is_named(database: Database) {
    let node = database.serve();
    let ada = node.player("Ada");
    for (request, body, expected, cause) in [
        ("POST /api/players", json!({ "name": "x".repeat(65) }), (400, "malformed"), "64 characters"),
        ("POST /api/players", json!({ "animal": "yeti" }), (400, "malformed"), "fox, owl"),
        ("PATCH /api/me", json!({ "picture": "fox" }), (400, "malformed"), "secret pictures"),
        ("GET /api/me/games?before=soon", json!({}), (400, "malformed"), "before"),
        ("GET /api/me/progress?since=soon", json!({}), (400, "malformed"), "since"),
        ("DELETE /api/me/credentials/%00", json!({}), (404, "not_found"), "no such link"),
        ("POST /api/sessions", json!({ "link": "" }), (403, "wrong_link"), "mistyped"),
        ("POST /api/games", json!({ "opponent": "\u{0}" }), (400, "malformed"), "letters and digits"),
    ] {
        assert_refused(node.send(&ada, request, body), expected, cause);
    }
    assert_eq!(node.read(&ada, "/api/me/games?search=%00%25")["games"], json!([]));
}

#[test]
fn a_player_who_holds_both_seats_can_ask_and_answer() {
    let database = Database::sqlite();
    let node = database.serve();
    let ada = node.player("Ada");
    let game = node.between(&ada, &ada, json!({ "clock": { "initial": 600 } }), "e4 e5 Nf3");
    let act = |kind| node.ok(&game, &ada.token, action(kind));
    node.ok(&game, &ada.token, move_at("Nf3", 2));
    act("request_takeback");
    assert_eq!(act("accept_takeback")["moves"], json!(["e2e4", "e7e5"]));
    assert_eq!(
        ["pause", "pause", "resume", "resume"].map(|kind| act(kind)["paused"].clone()),
        [false, true, true, false]
    );
    assert_eq!(["allow_help"; 2].map(|kind| act(kind)["help_allowed"].clone()), [false, true]);
    assert_eq!(act("resign")["result"], "0-1");
    assert_eq!(["rematch"; 2].map(|kind| act(kind)["next"].is_string()), [false, true]);
}
