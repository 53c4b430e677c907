//! Puzzles: choosing, solving, ratings, repetition, and imported ones.

use std::fs;

use serde_json::{Value, json};
use touchmove_engine::puzzles::built_in;

use crate::support::*;

on_both_databases!(
    only_the_first_result_is_rated_and_a_miss_comes_back,
    puzzles_imported_beside_a_server_are_chosen_by_rating_and_theme_and_exported_whole,
);

fn choose(node: &Node, player: &Player, choice: Value) -> Value {
    node.must(player, "POST /api/me/puzzles/next", choice)["puzzle"].clone()
}

fn attempt(node: &Node, player: &Player, id: &Value, moves: &[&str], tried: Option<&str>) -> (u16, Value) {
    let request = json!({ "id": id, "attempt": { "moves": moves, "move": tried }, "is_rated": true });
    node.send(player, "POST /api/me/puzzles/move", request)
}

fn own_moves(id: &Value) -> Vec<&'static str> {
    built_in().iter().find(|puzzle| id == puzzle.id).unwrap().moves.split(' ').skip(1).step_by(2).collect()
}

/// Returns the answer to the last move.
fn solve(node: &Node, player: &Player, id: &Value) -> Value {
    let moves = own_moves(id);
    let mut answers = (0..moves.len()).map(|step| attempt(node, player, id, &moves[..step], Some(moves[step])).1);
    let last = answers.next_back().unwrap();
    assert!(last["status"]["type"] == "solved" && answers.all(|answer| answer["status"]["type"] == "go_on"));
    last
}

fn only_the_first_result_is_rated_and_a_miss_comes_back(database: Database) {
    let node = database.serve();
    let (ada, fork) = (node.player("Ada"), json!({ "theme": "fork" }));
    let first = choose(&node, &ada, fork.clone());
    assert_eq!(choose(&node, &ada, fork.clone()), first);
    assert!(first["themes"].as_array().unwrap().contains(&json!("fork")) && first["rating"].as_u64() < Some(1000));
    let rating = solve(&node, &ada, &first["id"])["rating"].clone();
    assert!(rating["change"].as_i64() > Some(50), "{rating}");
    assert_has(&solve(&node, &ada, &first["id"])["rating"], json!({ "value": rating["value"], "change": 0 }));

    assert_ne!(choose(&node, &ada, fork)["id"], first["id"]);

    // A fixed one, so that the move that is tried is certain to be wrong.
    let hard_fork = built_in().iter().find(|puzzle| puzzle.themes.contains("fork") && puzzle.rating > 1200).unwrap();
    let second = choose(&node, &ada, json!({ "id": hard_fork.id }));
    let (id, right) = (&second["id"], own_moves(&second["id"])[0]);
    let wrong = second["start"]["turn"]["legal"].as_array().unwrap().iter().find(|&legal| legal != right).unwrap();
    let (_, refuted) = attempt(&node, &ada, id, &[], wrong.as_str());
    assert_eq!((&refuted["status"]["type"], &refuted["plies"][0]["uci"]), (&json!("wrong"), wrong));
    assert!(refuted["rating"]["change"].as_i64() < Some(0));
    assert_eq!(attempt(&node, &ada, id, &[], None).1["status"]["right"]["uci"], right);
    assert_eq!(solve(&node, &ada, id)["rating"]["change"], 0);
    assert_has(&node.read(&ada, "/api/me/puzzles"), json!({ "tried": 2, "solved": 1, "due": 0 }));
    assert_eq!(choose(&node, &ada, json!({ "is_due": true })), Value::Null);

    database.column("UPDATE puzzle_results SET due_at = 1 WHERE due_at IS NOT NULL");
    assert_eq!(node.read(&ada, "/api/me/puzzles")["due"], 1);
    assert_eq!(&choose(&node, &ada, json!({ "is_due": true }))["id"], id);
    solve(&node, &ada, id);
    assert_has(&node.read(&ada, "/api/me/puzzles"), json!({ "tried": 2, "solved": 1, "due": 0 }));
    assert_eq!(node.read(&ada, "/api/me/export")["puzzles"].as_array().unwrap().len(), 2);
    assert_eq!(node.read(&node.player("Ben"), "/api/me/puzzles")["tried"], 0);

    // A settled player's miss makes a puzzle harder for everybody.
    database.column("UPDATE solver_ratings SET deviation = 70");
    let third = choose(&node, &ada, json!({}));
    attempt(&node, &ada, &third["id"], &[], None);
    assert!(choose(&node, &ada, json!({ "id": third["id"] }))["rating"].as_u64() > third["rating"].as_u64());
}

fn puzzles_imported_beside_a_server_are_chosen_by_rating_and_theme_and_exported_whole(database: Database) {
    let (node, folder) = (database.serve(), tempfile::tempdir().unwrap());
    let row = |number: u32| {
        let theme = if number == 700 { "fork" } else { "mate" };
        format!(
            "p{number:04},6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,3500,80,-5,12,{theme} x,https://a.example/1,Open\n"
        )
    };
    let rows: String = (0..1200).map(row).collect();
    let file = folder.path().join("puzzles.csv");
    fs::write(&file, &rows).unwrap();
    for _ in 0..2 {
        let (status, _) = run(touchmove().args(["puzzles", "import", "--db", &database.location()]).arg(&file));
        assert_eq!(status, 0);
    }
    let exported = touchmove().args(["puzzles", "export", "--db", &database.location()]).output().unwrap().stdout;
    let exported = String::from_utf8(exported).unwrap();
    assert!(exported.ends_with(&rows) && exported.lines().count() == 1 + built_in().len() + 1200);

    let ada = node.player("Ada");
    assert_eq!(choose(&node, &ada, json!({ "rating": 3450, "theme": "fork" }))["id"], "p0700");
    assert_eq!(attempt(&node, &ada, &json!("p0700"), &[], Some("Re8")).1["status"]["type"], "solved");
    assert!(choose(&node, &ada, json!({}))["rating"].as_u64() < Some(2000));
}

#[test]
fn a_bad_request_names_its_cause_and_is_no_miss() {
    let database = Database::sqlite();
    let node = database.serve();
    let ada = node.player("Ada");
    let id = choose(&node, &ada, json!({ "theme": "mateIn1" }))["id"].clone();
    let next = |choice| node.send(&ada, "POST /api/me/puzzles/next", choice);
    assert_refused(next(json!({ "theme": "forks" })), (400, "malformed"), "fork, pin");
    assert_refused(next(json!({ "id": "no\0ne" })), (404, "not_found"), "no such puzzle");
    assert_eq!(attempt(&node, &ada, &id, &[], Some("a1a1")).0, 422);
    assert_eq!(attempt(&node, &ada, &id, &own_moves(&id), None).0, 409);
    assert_eq!(node.read(&ada, "/api/me/puzzles")["tried"], 0);
}
