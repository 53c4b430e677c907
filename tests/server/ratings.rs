//! Ratings: both must agree to them, and each result counts exactly once.

use std::thread;

use serde_json::{Value, json};

use crate::support::*;

on_both_databases!(only_games_that_both_agree_to_rate_count, each_result_counts_once_through_crashes_and_races);

fn history(node: &Node, player: &Player) -> Vec<Value> {
    node.read(player, "/api/me/rating")["history"].as_array().unwrap().clone()
}

fn only_games_that_both_agree_to_rate_count(database: Database) {
    let node = database.serve();
    let (ada, ben) = (node.player("Ada"), node.player("Ben"));
    let rated = json!({ "rated": true });
    assert_eq!(answer(node.post("/api/games", &rated)).0, 401);
    node.beat(&ada, &ben, json!({}));
    let nobody = Player { id: String::new(), token: "none".into() };
    for (guest, agrees) in [(&ben, false), (&ada, true), (&nobody, true)] {
        let game = node.host(&ada, rated.clone());
        node.must(guest, &format!("POST {}", game.path("/join")), json!({ "invite": game.invite, "rated": agrees }));
        assert_eq!(node.ok(&game, &game.host, action("resign"))["rated"], false);
    }
    let aborted = node.between(&ada, &ben, rated.clone(), "e4");
    assert_refused(node.act(&aborted, &aborted.host, action("allow_help")), (422, "no_help"), "rated");
    node.ok(&aborted, &aborted.guest, action("abort"));
    assert_eq!(
        node.read(&ada, "/api/me/rating"),
        json!({ "rating": 1500.0, "deviation": 350.0, "is_provisional": true, "history": [] })
    );

    let game = node.beat(&ada, &ben, rated);
    // By hand from Glickman's paper, for two new players.
    for (player, rating) in [(&ada, 1662.31), (&ben, 1337.69)] {
        let [change] = &history(&node, player)[..] else { panic!("not one change") };
        let is_near = |field: &str, value: f64| (change[field].as_f64().unwrap() - value).abs() < 0.01;
        assert!(
            is_near("rating", rating) && is_near("deviation", 290.32) && is_near("change", rating - 1500.0),
            "{change}"
        );
    }
    node.ok(&game, &game.host, action("rematch"));
    let next = Game { id: node.ok(&game, &game.guest, action("rematch"))["next"].as_str().unwrap().into(), ..game };
    assert_eq!(node.state(&next)["rated"], true);
    assert_eq!(history(&node, &ada).len(), 1);
}

fn each_result_counts_once_through_crashes_and_races(database: Database) {
    const ROUNDS: usize = 4;
    let first = database.serve();
    let players = ["Ada", "Ben", "Eve"].map(|name| first.player(name));
    drop(first);
    for round in 0..ROUNDS {
        let nodes: Vec<Node> = (0..if database.server.is_some() { 2 } else { 1 }).map(|_| database.serve()).collect();
        // Every game shares a player with the others, so the nodes race for the ratings as well as for the results.
        let games = [0, 1, 2]
            .map(|host| nodes[0].between(&players[host], &players[(host + 1) % 3], json!({ "rated": true }), "e4 e5"));
        thread::scope(|scope| {
            for (game, player) in games.iter().zip(&players) {
                for node in &nodes {
                    scope.spawn(move || {
                        node.act(game, &game.guest, action("resign"));
                        if round % 2 == 0 {
                            history(node, player);
                        }
                    });
                }
            }
        });
        // Dropping the nodes kills them, in the odd rounds with results that wait.
    }

    let node = database.serve();
    for player in &players {
        let mut games: Vec<String> = history(&node, player).iter().map(|change| change["game"].to_string()).collect();
        assert_eq!(games.len(), 2 * ROUNDS);
        games.sort();
        games.dedup();
        assert_eq!(games.len(), 2 * ROUNDS);
    }
    let copy = Database::sqlite();
    assert_eq!(back_up(&database, &copy).0, 0);
    assert_eq!(history(&copy.serve(), &players[0]), history(&node, &players[0]));
}
