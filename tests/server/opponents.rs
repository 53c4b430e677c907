//! The level that follows a player, chosen openings, and levels that resign.

use serde_json::{Value, json};

use crate::{bots::after_plies, support::*};

on_both_databases! {
    the_following_level_is_remembered_for_its_player,
    an_opening_outlasts_a_restart_a_takeback_and_a_rematch,
}

fn following(state: &Value) -> &Value {
    &state["bot"]["following"]
}

fn rematch(node: &Node, game: Game) -> Game {
    Game { id: node.ok(&game, &game.host, action("rematch"))["next"].as_str().unwrap().into(), ..game }
}

fn the_following_level_is_remembered_for_its_player(database: Database) {
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let stands_at = |node: &Node, player| node.read(player, "/api/bots")["following"]["level"].clone();
    let old = node.host(&ada, json!({ "follows": true }));
    let game = node.host(&ada, json!({ "follows": true, "bot": 9 }));
    assert_eq!(following(&node.ok(&game, &game.host, action("resign")))["next"]["level"], 7.0);

    // Neither an aborted game nor one that began earlier sets it back, and the rematch of that one catches up.
    let aborted = node.host(&ada, json!({ "follows": true, "bot": 1 }));
    node.ok(&aborted, &aborted.host, action("abort"));
    node.ok(&old, &old.host, action("resign"));
    let caught_up = node.state(&rematch(&node, old));
    assert_eq!(
        (&following(&caught_up)["place"]["level"], &caught_up["players"]["guest"]["name"]),
        (&json!(7.0), &json!("Badger"))
    );

    drop(node);
    let node = database.serve();
    let elsewhere = node.sign_in(&node.link(&ada).1);
    assert_eq!([stands_at(&node, &elsewhere), stands_at(&node, &ben)], [7.0, 2.0]);
    assert_eq!(following(&node.state(&node.host(&elsewhere, json!({ "follows": true }))))["place"]["level"], 7.0);
}

#[test]
fn a_visitor_carries_the_following_level_on_and_only_a_hint_is_noted() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.create(json!({ "follows_from": { "level": 6.5 }, "color": "white" }));
    let hints_noted = || database.column("SELECT entries FROM log WHERE entries LIKE '%hinted%'").len();
    let hint = |path| answer(node.get(&game.path(path)).bearer_auth(&game.host)).1["hint"].is_object();
    assert_eq!((hint("/help?hint=false"), hints_noted()), (false, 0));
    assert_eq!((hint("/help"), hints_noted()), (true, 1));

    let next = following(&node.ok(&game, &game.host, action("resign")))["next"].clone();
    assert_eq!(next["level"], 4.5);
    assert_eq!(following(&node.state(&node.create(json!({ "follows_from": next }))))["place"], next);
}

fn an_opening_outlasts_a_restart_a_takeback_and_a_rematch(database: Database) {
    let node = database.serve();
    // No level would play these, and the comment is more than any other request may hold.
    let opening = format!("1. a4 {{{}}} Nh6 2. Ra3 Rg8 (2... Rg8 3. Rh3)", "long ".repeat(4000));
    let game = node.create(json!({ "bot": 9, "color": "white", "opening": opening }));
    node.ok(&game, &game.host, move_at("a4", 0));
    drop(node);

    let node = database.serve();
    assert_eq!(after_plies(&node, &game, 2)["moves"][1], "g8h6");
    assert_eq!(answer(node.get(&game.path("/help")).bearer_auth(&game.host)).1["hint"]["san"], "Ra3");
    let left = node.ok(&game, &game.host, move_at("e4", 2));
    assert_has(&left["opening"], json!({ "ended_at_move": 2, "left_by": "white" }));
    node.ok(&game, &game.host, action("request_takeback"));
    node.ok(&game, &game.host, move_at("Ra3", 2));
    assert_eq!(after_plies(&node, &game, 4)["moves"][3], "h8g8");
    node.ok(&game, &game.host, move_at("Rh3", 4));
    assert_has(&after_plies(&node, &game, 6)["opening"], json!({ "ended_at_move": 3, "left_by": null }));

    node.ok(&game, &game.host, action("resign"));
    let game = rematch(&node, game);
    node.ok(&game, &game.host, move_at("a4", 0));
    assert_eq!(after_plies(&node, &game, 2)["moves"][1], "g8h6");
}

#[test]
fn an_upper_level_resigns_a_lost_game_if_it_may() {
    let database = Database::sqlite();
    let node = database.serve();
    let opening = "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 d6";
    let games = [Some(true), None].map(|may_resign| {
        node.create(json!({ "bot": 6, "color": "white", "opening": opening, "may_resign": may_resign }))
    });
    for (ply, text) in (0..).step_by(2).zip(["e4", "Nf3", "Nxh4", "Nf3", "Nc3"]) {
        for game in &games {
            after_plies(&node, game, ply);
            node.ok(game, &game.host, move_at(text, ply));
        }
    }
    assert_eq!(after_plies(&node, &games[1], 10)["status"], "ongoing");
    let ended = eventually(|| Some(node.state(&games[0])).filter(|state| state["status"] != "ongoing"));
    assert_has(&ended, json!({ "status": "resignation", "result": "1-0" }));
}

#[test]
fn a_wrong_request_is_told_why() {
    let database = Database::sqlite();
    let node = database.serve();
    let listed = answer(node.get("/api/bots")).1["openings"][0]["name"].clone();
    assert_eq!(node.state(&node.create(json!({ "bot": 0, "opening": listed })))["opening"]["name"], listed);
    for (request, refusal, cause) in [
        (json!({ "follows_from": { "level": 14.2 } }), (422, "no_bot"), "from 0 to 14"),
        (json!({ "follows": true, "engine": "sh" }), (400, "malformed"), "not both"),
        (json!({ "opening": "e4" }), (400, "malformed"), "Only a computer"),
        (json!({ "may_resign": true }), (400, "malformed"), "Only a computer"),
        (json!({ "bot": 1, "opening": "1. e4 e5 2. Bf4" }), (422, "bad_pgn"), "bishop"),
        (json!({ "bot": 1, "opening": "" }), (422, "bad_opening"), "no moves"),
        (json!({ "bot": 1, "opening": "spanish" }), (422, "bad_opening"), "choose from: Italian Game, Ruy Lopez"),
        (json!({ "bot": 1, "opening": "king" }), (422, "bad_opening"), "from: King's Gambit, King's Indian Defense."),
        (json!({ "bot": 1, "opening": "e4", "chess960": true }), (422, "bad_opening"), "Chess960"),
        (json!({ "bot": 1, "opening": "e4", "odds": "rook" }), (422, "bad_opening"), "odds"),
        (
            json!({ "bot": 1, "opening": "e4", "fen": "4k3/8/8/8/8/8/8/R3K3 w" }),
            (422, "bad_opening"),
            "starting position",
        ),
    ] {
        assert_refused(answer(node.post("/api/games", &request)), refusal, cause);
    }
}
