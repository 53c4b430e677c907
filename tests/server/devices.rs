//! Browsers: the cookie that remembers a player, and devices that several players share.

use std::thread;

use serde_json::json;

use crate::support::*;

on_both_databases!(
    a_private_device_remembers_its_player_in_a_cookie,
    a_shared_device_asks_who_is_playing_and_a_picture_gives_limited_rights,
    guesses_are_limited_even_when_they_come_at_once,
    a_device_stays_shared_when_the_others_sign_out,
    a_lost_card_that_was_used_on_the_players_own_tablet_leaves_no_way_in,
);

/// A browser with Ada, whose picture is the kite, and then Ben, who has entered.
fn shared(node: &Node) -> (Browser, Player, Player) {
    let mut browser = Browser::default();
    let ada = browser.enter(node, "new-player", json!({ "name": "Ada" }));
    node.must(&ada, "PATCH /api/me", json!({ "picture": "kite" }));
    let ben = browser.enter(node, "new-player", json!({ "name": "Ben" }));
    (browser, ada, ben)
}

fn a_private_device_remembers_its_player_in_a_cookie(database: Database) {
    let node = database.serve();
    let mut browser = Browser::default();
    assert_eq!(
        browser.post(&node, "visit", json!({})).1,
        json!({ "is_shared": false, "players": [], "entered": null })
    );
    assert_eq!(browser.set_cookie, "");
    let ada = browser.enter(&node, "new-player", json!({}));
    for attribute in ["HttpOnly", "SameSite=Strict", "Max-Age=34560000"] {
        assert!(browser.set_cookie.contains(attribute), "{}", browser.set_cookie);
    }
    node.stop();

    let node = database.serve();
    assert_eq!(browser.enter(&node, "visit", json!({})).token, ada.token);
    // "Not me" by mistake costs nothing.
    browser.post(&node, "leave", json!({}));
    assert_eq!(node.send(&ada, "GET /api/me", json!({})).0, 401);
    let ada = browser.enter(&node, "enter", json!({ "player": ada.id }));
    assert_eq!(node.read(&ada, "/api/me")["is_limited"], false);

    let mut copy_of_cookie = browser.clone();
    assert_eq!(browser.post(&node, "sign-out", json!({})).1["players"], json!([]));
    assert!(browser.set_cookie.contains("Max-Age=0"), "{}", browser.set_cookie);
    assert_eq!(copy_of_cookie.post(&node, "visit", json!({})).1["players"], json!([]));
    assert_eq!(database.column("SELECT id FROM devices UNION ALL SELECT id FROM credentials"), [""; 0]);
}

fn a_shared_device_asks_who_is_playing_and_a_picture_gives_limited_rights(database: Database) {
    let node = database.serve();
    let (mut browser, ada, ben) = shared(&node);
    assert_eq!(node.send(&ada, "GET /api/me", json!({})).0, 401);
    let (_, device) = browser.post(&node, "visit", json!({}));
    assert_has(&device, json!({ "is_shared": true, "entered": null }));
    assert_has(&device["players"][0], json!({ "name": "Ada", "has_picture": true }));

    let mut bens_tab = node.follow(&ben);
    bens_tab.next("player");
    assert_refused(browser.post(&node, "enter", json!({ "player": ada.id })), (403, "wrong_picture"), "picture");
    let right = json!({ "player": ada.id, "picture": "kite" });
    assert_refused(Browser::default().post(&node, "enter", right.clone()), (403, "wrong_device"), "not on this device");
    let ada = browser.enter(&node, "enter", right);
    bens_tab.next("signed_out");

    assert_eq!(node.must(&ada, "POST /api/games", json!({}))["token"], ada.token, "a picture grants no other token");
    assert_refused(browser.post(&node, "sign-out", json!({})), (403, "limited"), "link");
    let expiry = || database.column("SELECT CAST(MAX(expires_at) AS TEXT) FROM credentials");
    let expiry_before = expiry();
    browser.enter(&node, "share", json!({ "is_shared": true }));
    assert_eq!(expiry(), expiry_before);
    assert_refused(node.send(&ada, "PATCH /api/me", json!({ "picture": "key" })), (403, "limited"), "link");
    database.column("UPDATE credentials SET expires_at = expires_at - 12 * 3600 * 1000");
    assert_eq!(node.send(&ada, "GET /api/me", json!({})).0, 401);
}

fn guesses_are_limited_even_when_they_come_at_once(database: Database) {
    let node = database.serve();
    let (mut browser, ada, _) = shared(&node);
    let wrong = json!({ "player": ada.id, "picture": "car" });
    let mut statuses: Vec<u16> = thread::scope(|scope| {
        let guesses: Vec<_> =
            (0..12).map(|_| scope.spawn(|| browser.clone().post(&node, "enter", wrong.clone()).0)).collect();
        guesses.into_iter().map(|guess| guess.join().unwrap()).collect()
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [[403; 2].as_slice(), &[429; 10]].concat());
    assert_eq!(database.column("SELECT CAST(MAX(misses) AS TEXT) FROM players"), ["3"]);
    let right = json!({ "player": ada.id, "picture": "kite" });
    assert_refused(browser.post(&node, "enter", right.clone()), (429, "picture_locked"), "5 min");

    database.column("UPDATE players SET locked_until = 0");
    assert_refused(browser.post(&node, "enter", wrong), (429, "picture_locked"), "20 min");
    let (_, link) = run(touchmove().args(["players", "link", "Ada", "--db", &database.location()]));
    let ada = browser.enter(&node, "link", json!({ "link": link }));
    assert_eq!(node.read(&ada, "/api/me")["is_limited"], false);
    browser.enter(&node, "enter", right);
}

fn a_device_stays_shared_when_the_others_sign_out(database: Database) {
    let node = database.serve();
    let (mut browser, ada, _) = shared(&node);
    let private = json!({ "is_shared": false });
    assert_refused(browser.post(&node, "share", private.clone()), (422, "device_in_use"), "Other players");
    browser.post(&node, "sign-out", json!({}));
    assert_has(&browser.post(&node, "visit", json!({})).1, json!({ "is_shared": true, "entered": null }));

    browser.enter(&node, "enter", json!({ "player": ada.id, "picture": "kite" }));
    assert_refused(browser.post(&node, "share", private.clone()), (403, "limited"), "link");
    let (_, link) = run(touchmove().args(["players", "link", "Ada", "--db", &database.location()]));
    browser.enter(&node, "link", json!({ "link": link }));
    browser.enter(&node, "share", private);
    assert_eq!(browser.enter(&node, "visit", json!({})).id, ada.id);
}

fn a_lost_card_that_was_used_on_the_players_own_tablet_leaves_no_way_in(database: Database) {
    let node = database.serve();
    let (mut tablet, _, ben) = shared(&node);
    let ((lost_id, lost), (_, kept)) = (node.link(&ben), node.link(&ben));
    let finder = tablet.enter(&node, "link", json!({ "link": lost }));
    let (_, finders_link) = node.link(&finder);
    let created = node.must(&finder, "POST /api/games", json!({}));
    let text = |field: &str| created[field].as_str().unwrap().to_owned();
    let game = Game { id: text("id"), host: text("token"), invite: text("invite"), guest: String::new() };
    let mut socket = node.seated_socket(&game, &game.host);
    socket.until(|message| message["here"]["host"] == true);

    let ben = node.sign_in(&kept);
    node.must(&ben, &format!("DELETE /api/me/credentials/{lost_id}"), json!({}));

    assert_eq!(node.send(&finder, "GET /api/me", json!({})).0, 401);
    assert_eq!(answer(node.post("/api/sessions", &json!({ "link": finders_link }))).0, 403);
    assert_eq!(node.act(&game, &game.host, action("abort")).0, 403);
    socket.send(json!({ "type": "act", "id": 1, "seat": "host", "action": action("abort") }));
    assert_eq!(socket.next("refused")["why"]["code"], "wrong_token");
    node.ok(&game, &ben.token, action("abort"));
}
