//! Every route, tried by a stranger, another player, a revoked link, and a secret picture.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};
use touchmove_engine::puzzles::built_in;

use crate::support::*;

on_both_databases!(no_route_gives_away_or_changes_what_is_another_players);

/// Who a route answers with a success.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    /// It needs no player, and ignores any token.
    Anybody,
    /// It needs no player, but refuses a token that was one's.
    AnybodyNotRevoked,
    /// Any player, about themselves.
    Player,
    /// The same, but not with a token that a picture gave.
    FullRights,
    /// Only the owner of what the request names. Another player gets this status.
    Owner(u16),
    /// Only a player with the secret that the request lacks.
    PlayerWithSecret,
    /// Only a club's coaches, or its members. Any other player is told that there is no such club.
    InClub,
    /// Only those who may read the collection, who need no token if they have its link. Others are told that there is none.
    Reader,
    /// Only the collection's owner. A player who may not read it is told that there is none.
    CollectionOwner,
    /// Only the player whose repertoire it is. Any other is told that there is none.
    RepertoireOwner,
    /// Only with the secret that the request lacks.
    Secret(u16),
}
use Access::*;

const ROUTES: &[(&str, Access)] = &[
    ("GET /api/bots", Anybody),
    ("GET /api/games/{id}", Anybody),
    ("GET /api/games/{id}/mate", Anybody),
    ("GET /api/games/{id}/pgn", Anybody),
    ("GET /api/games/{id}/review", Anybody),
    ("GET /api/games/{id}/ws", Anybody),
    ("GET /api/me/ws", Anybody),
    ("GET /api/openapi.json", Anybody),
    ("GET /api/push", Anybody),
    ("GET /api/server", Anybody),
    ("GET /healthz", Anybody),
    ("GET /metrics", Anybody),
    ("POST /api/analysis", Anybody),
    ("POST /api/device/new-player", Anybody),
    ("POST /api/device/visit", Anybody),
    ("POST /api/exercise", Anybody),
    ("POST /api/drill", Anybody),
    ("POST /api/pgn/game", Anybody),
    ("POST /api/pgn/games", Anybody),
    ("POST /api/players", Anybody),
    ("POST /api/preview", Anybody),
    ("POST /api/retry", Anybody),
    ("POST /api/review", Anybody),
    ("POST /api/spot", Anybody),
    ("POST /api/games", AnybodyNotRevoked),
    ("POST /api/device/enter", Secret(403)),
    ("POST /api/device/link", Secret(403)),
    ("POST /api/sessions", Secret(403)),
    ("POST /api/games/{id}/join", Owner(403)),
    ("GET /api/games/{id}/help", Owner(403)),
    ("POST /api/games/{id}/accept", Owner(403)),
    ("POST /api/games/{id}/actions", Owner(403)),
    ("POST /api/games/{id}/decline", Owner(403)),
    ("POST /api/games/{id}/invite", Owner(403)),
    ("POST /api/device/share", Owner(403)),
    ("POST /api/me/seats", Owner(403)),
    ("DELETE /api/me/credentials/{id}", Owner(404)),
    ("GET /api/me", Player),
    ("GET /api/me/games", Player),
    ("GET /api/me/odds", Player),
    ("GET /api/me/opponents", Player),
    ("GET /api/me/progress", Player),
    ("GET /api/me/puzzles", Player),
    ("POST /api/me/puzzles/next", Player),
    ("POST /api/me/puzzles/move", Player),
    ("GET /api/me/rating", Player),
    ("POST /api/me/weaknesses", Player),
    ("POST /api/me/weaknesses/row", Player),
    ("PATCH /api/me", Player),
    ("POST /api/me/progress", Player),
    ("POST /api/device/leave", Player),
    ("POST /api/device/sign-out", Player),
    ("DELETE /api/me/push", Player),
    ("DELETE /api/sessions/current", Player),
    ("GET /api/me/credentials", FullRights),
    ("GET /api/me/export", FullRights),
    ("POST /api/me/links", FullRights),
    ("POST /api/me/push", FullRights),
    ("DELETE /api/me", FullRights),
    ("POST /api/clubs/names", Anybody),
    ("POST /api/device/leave-club", Anybody),
    ("POST /api/device/join-club", Secret(403)),
    ("POST /api/door", Secret(403)),
    ("POST /api/door/join", PlayerWithSecret),
    ("GET /api/games/{id}/partner", Owner(403)),
    ("POST /api/games/{id}/partner", Owner(403)),
    ("GET /api/clubs", Player),
    ("POST /api/clubs", FullRights),
    ("GET /api/clubs/{club}", InClub),
    ("PATCH /api/clubs/{club}", InClub),
    ("DELETE /api/clubs/{club}", InClub),
    ("POST /api/clubs/{club}/names", InClub),
    ("POST /api/clubs/{club}/members", InClub),
    ("POST /api/clubs/{club}/members/{player}", InClub),
    ("DELETE /api/clubs/{club}/members/{player}", InClub),
    ("GET /api/clubs/{club}/members/{player}/picture", InClub),
    ("POST /api/clubs/{club}/cards", InClub),
    ("POST /api/clubs/{club}/door", InClub),
    ("DELETE /api/clubs/{club}/door", InClub),
    ("DELETE /api/clubs/{club}/devices/{number}", InClub),
    ("POST /api/clubs/{club}/tournaments", InClub),
    ("GET /api/clubs/{club}/tournaments/{id}", InClub),
    ("POST /api/clubs/{club}/tournaments/{id}", InClub),
    ("DELETE /api/clubs/{club}/tournaments/{id}", InClub),
    ("GET /api/clubs/{club}/tournaments/{id}/{file}", InClub),
    ("POST /api/clubs/{club}/meeting", InClub),
    ("POST /api/clubs/{club}/me", InClub),
    ("POST /api/clubs/{club}/games/{id}", InClub),
    ("GET /api/clubs/{club}/games/{id}/advice", InClub),
    ("GET /api/clubs/{club}/insights", InClub),
    ("POST /api/clubs/{club}/tasks", InClub),
    ("GET /api/clubs/{club}/homework", InClub),
    ("POST /api/clubs/{club}/homework", InClub),
    ("GET /api/clubs/{club}/homework/{id}", InClub),
    ("DELETE /api/clubs/{club}/homework/{id}", InClub),
    ("GET /api/clubs/{club}/homework/{id}/report", InClub),
    ("POST /api/clubs/{club}/homework/{id}/attempt", InClub),
    ("POST /api/clubs/{club}/homework/{id}/lesson", InClub),
    ("POST /api/me/preparation", Player),
    ("GET /api/me/repertoires", Player),
    ("POST /api/me/repertoires", CollectionOwner),
    ("GET /api/me/repertoires/{id}", RepertoireOwner),
    ("PATCH /api/me/repertoires/{id}", RepertoireOwner),
    ("DELETE /api/me/repertoires/{id}", RepertoireOwner),
    ("POST /api/me/repertoires/{id}/line", RepertoireOwner),
    ("POST /api/me/repertoires/{id}/move", RepertoireOwner),
    ("POST /api/me/repertoires/{id}/departures", RepertoireOwner),
    ("POST /api/pgn/write", Anybody),
    ("GET /api/library/collections", Player),
    ("POST /api/library/collections", Player),
    ("GET /api/library/collections/{id}", Reader),
    ("PATCH /api/library/collections/{id}", CollectionOwner),
    ("DELETE /api/library/collections/{id}", CollectionOwner),
    ("POST /api/library/collections/{id}/import", CollectionOwner),
    ("GET /api/library/collections/{id}/pgn", Reader),
    ("POST /api/library/collections/{id}/games", CollectionOwner),
    ("GET /api/library/collections/{id}/games/{number}", Reader),
    ("PUT /api/library/collections/{id}/games/{number}", CollectionOwner),
    ("DELETE /api/library/collections/{id}/games/{number}", CollectionOwner),
    ("POST /api/library/search", Reader),
    ("POST /api/library/explore", Reader),
    ("POST /api/library/export", Reader),
];

#[test]
fn the_table_has_every_route() {
    let database = Database::sqlite();
    let mut routes = BTreeSet::new();
    for (path, methods) in answer(database.serve().get("/api/openapi.json")).1["paths"].as_object().unwrap() {
        routes.extend(methods.as_object().unwrap().keys().map(|method| format!("{} {path}", method.to_uppercase())));
    }
    // The description leaves out the page's own routes.
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/server/src/http/routes");
    let tables = ["mod", "clubs", "homework", "meetings", "preparation", "tournaments"]
        .map(|name| fs::read_to_string(format!("{folder}/{name}.rs")).unwrap());
    for call in tables.iter().flat_map(|table| table.split(".route(").skip(1)) {
        let [_, path, handlers] = call.splitn(3, '"').collect::<Vec<_>>()[..] else { panic!("{call}") };
        let handlers = handlers.split("))\n").next().unwrap();
        let methods =
            ["get", "post", "put", "patch", "delete"].into_iter().filter(|it| handlers.contains(&format!("{it}(")));
        routes.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }
    assert_eq!(ROUTES.iter().map(|(route, _)| route.to_string()).collect::<BTreeSet<_>>(), routes);
}

fn no_route_gives_away_or_changes_what_is_another_players(database: Database) {
    let node = database.serve();
    let (ada, ben) =
        (Browser::default().enter(&node, "new-player", json!({ "name": "Secret name" })), node.player("Ben"));
    node.beat(&ada, &ben, json!({ "rated": true }));
    let game = node.host(&ada, json!({ "opponent": ben.id }));
    node.must(&ada, "POST /api/me/progress", json!({ "items": [{ "key": "secret key", "value": 1 }] }));
    let ((kept_id, _), (revoked_id, revoked_link)) = (node.link(&ada), node.link(&ada));
    let revoked = node.sign_in(&revoked_link);
    node.must(&ada, &format!("DELETE /api/me/credentials/{revoked_id}"), json!({}));
    let club = node.must(&ada, "POST /api/clubs", json!({ "name": "Secret name", "names": "Secret name" }));
    let in_club = |path: &str| {
        let path = path.replace("{club}", club["id"].as_str().unwrap()).replace("{player}", &ada.id);
        path.replace("{number}", "1").replace("{file}", "standings.csv")
    };
    let tournament = json!({ "id": game.id, "settings": { "name": "Secret name", "rounds": 1 }, "players": [] });
    node.must(&ada, &in_club("POST /api/clubs/{club}/tournaments"), tournament.clone());
    let homework =
        json!({ "id": game.id, "title": "Secret name", "tasks": [{ "type": "lesson", "lesson": "rook", "index": 0 }] });
    node.must(&ada, &in_club("POST /api/clubs/{club}/homework"), homework.clone());
    let collection = node.collection(&ada, "Secret name");
    node.import(&ada, &collection, "[White \"Secret name\"] 1. e4 *");
    let new_repertoire = json!({ "name": "Secret name", "color": "white", "collection": collection.id, "key": "key" });
    let repertoire = node.must(&ada, "POST /api/me/repertoires", new_repertoire.clone());
    let before = node.read(&ada, "/api/me/export");

    for &(route, access) in ROUTES {
        let (method, path) = route.split_once(' ').unwrap();
        let (template, path) = (path, in_club(&path.replace("/api/library/collections/{id}", &collection.path(""))));
        let path = path.replace("repertoires/{id}", &format!("repertoires/{}", repertoire["id"].as_str().unwrap()));
        let path = path.replace("{id}", if path.contains("credentials") { &kept_id } else { &game.id });
        let body = match template.rsplit('/').next().unwrap() {
            "join" if template.contains("door") => json!({ "code": "guess" }),
            "door" | "join-club" => json!({ "code": "guess" }),
            "clubs" | "{club}" | "names" | "members" => json!({ "name": "Mine", "names": "Mallory" }),
            "{player}" => json!({ "type": "delete" }),
            "tournaments" => tournament.clone(),
            "preparation" => json!({ "player": "Secret", "color": "white" }),
            "repertoires" => new_repertoire.clone(),
            "move" if template.contains("repertoires") => json!({ "fen": "", "right": [], "was_shown": false }),
            "collections" => json!({ "name": "Mine" }),
            "search" | "explore" | "export" if template.contains("library") => collection.filter(json!({})),
            "{id}" if template.contains("tournaments") => {
                json!({ "type": "attend", "players": [], "attendance": "absent" })
            }
            "{id}" if template.contains("clubs") => json!({ "type": "adjourn" }),
            "tasks" => json!({ "type": "theme", "rating": 800, "count": 1 }),
            "homework" => homework.clone(),
            "attempt" => json!({ "task": 0, "attempt": { "moves": [] } }),
            "lesson" => json!({ "task": 0, "tries": { "wrong": [], "hints": [], "is_solved": true } }),
            "meeting" => json!({ "type": "end" }),
            "me" if template.contains("clubs") => json!({ "type": "raise_hand", "is_raised": true }),
            "partner" => json!({ "picture": "kite" }),
            "actions" => action("abort"),
            "join" => json!({ "invite": game.invite }),
            "seats" => json!({ "game": game.id, "token": revoked.token }),
            "sessions" | "link" => json!({ "link": revoked_link }),
            "enter" => json!({ "player": ada.id }),
            "share" => json!({ "is_shared": true }),
            "move" => json!({ "id": built_in()[0].id, "attempt": { "moves": [] }, "is_rated": true }),
            "progress" => json!({ "items": [] }),
            "row" => json!({ "source": {}, "row": "all" }),
            // Nothing is sent to it, since those who subscribe here have no games.
            "push" => json!({ "endpoint": "https://push.example/a", "keys": {
                "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
                "auth": "BTBZMqHH6r4Tts7J_aSIgg",
            } }),
            _ => json!({}),
        };
        let send = |token: Option<&str>| {
            let request = node.request(method.parse().unwrap(), &path).json(&body);
            let response = token.into_iter().fold(request, |request, token| request.bearer_auth(token)).send().unwrap();
            let (status, text) = (response.status().as_u16(), response.text().unwrap());
            // Whoever has a game's id may watch it, and sees who plays.
            let is_watching = method == "GET" && path.starts_with(&game.path(""));
            assert!(is_watching || !(text.contains("Secret name") || text.contains(&ada.id)), "{route}: {text}");
            assert!(!text.contains("secret key"), "{route}: {text}");
            status
        };
        let stranger = send(None);
        let [other, revoked, link_as_token] =
            [&node.player("Eve").token, &revoked.token, &revoked_link].map(|it| send(Some(it)));
        let limited = send(Some(&entered_by_picture(&node).token));
        let succeeds = |status: u16| status < 300;
        let is_right = match access {
            Anybody => ![401, 403].contains(&stranger) && [other, revoked, limited] == [stranger; 3],
            AnybodyNotRevoked => [stranger, other, limited].into_iter().all(succeeds) && revoked == 401,
            Player => [stranger, revoked, link_as_token] == [401; 3] && succeeds(other) && succeeds(limited),
            FullRights => [stranger, revoked, link_as_token] == [401; 3] && succeeds(other) && limited == 403,
            Owner(status) => {
                other == status
                    && revoked == 401
                    && [stranger, link_as_token, limited].iter().all(|it| [401, 403].contains(it))
            }
            Reader => [revoked, link_as_token] == [401; 2] && [stranger, other, limited] == [404; 3],
            InClub | CollectionOwner | RepertoireOwner => {
                [stranger, revoked, link_as_token] == [401; 3] && [other, limited] == [404; 2]
            }
            PlayerWithSecret => [stranger, revoked, link_as_token] == [401; 3] && [other, limited] == [403; 2],
            Secret(status) => [stranger, other, revoked, link_as_token, limited] == [status; 5],
        };
        assert!(
            is_right,
            "{route}: stranger {stranger}, other {other}, revoked {revoked}, link {link_as_token}, limited {limited}"
        );
    }

    for (token, code) in
        [(&node.player("Eve").token, "wrong_token"), (&revoked.token, "no_token"), (&revoked_link, "wrong_token")]
    {
        let mut socket = node.seated_socket(&game, token);
        assert_eq!(socket.next("refused")["why"]["code"], code);
        socket.send(json!({ "type": "act", "id": 1, "seat": "host", "action": action("abort") }));
        assert_eq!(socket.next("refused")["why"]["code"], "wrong_token");
    }
    let is_answer = |message: &Value| message["type"] != "beat";
    assert_eq!(node.follow(&revoked).until(is_answer), json!({ "type": "signed_out" }));
    assert_eq!(node.read(&ada, "/api/me/export"), before);
}

fn entered_by_picture(node: &Node) -> crate::support::Player {
    let mut browser = Browser::default();
    let player = browser.enter(node, "new-player", json!({}));
    node.link(&player);
    browser.post(node, "share", json!({ "is_shared": true }));
    browser.enter(node, "enter", json!({ "player": player.id }))
}

#[test]
fn a_page_of_another_site_can_use_neither_the_cookie_nor_any_method_that_changes_something() {
    let database = Database::sqlite();
    let node = database.serve();
    for (route, _) in ROUTES.iter().filter(|(route, _)| !route.starts_with("GET")) {
        let (method, path) = route.split_once(' ').unwrap();
        let request = node.request(method.parse().unwrap(), path).header("Origin", "http://elsewhere.example");
        assert_refused(answer(request), (403, "foreign_origin"), "another site");
    }
}
