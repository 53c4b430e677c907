//! Review and analysis: what they give, that they are stored, and that they keep away from games in play.

use serde_json::{Value, json};

use crate::support::*;

on_both_databases! { a_finished_game_is_reviewed_with_progress_and_the_review_is_stored }

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SCHOLARS_MATE: &str = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7";
/// No book has a name for these.
const ODD_MOVES: &str = "a3 h6 h3 a6 Ra2 Rh7 Rh2 Ra7";

fn course(moves: &str) -> Value {
    json!({ "fen": START, "chess960": false, "moves": moves.split_whitespace().collect::<Vec<_>>(), "effort": 0 })
}

fn ask(node: &Node, route: &str, moves: &str) -> (u16, Value) {
    answer(node.post(&format!("/api/{route}"), &course(moves)))
}

/// Every answer, up to the final one.
fn follow(ask: impl Fn() -> (u16, Value)) -> Vec<Value> {
    let mut answers = Vec::new();
    eventually(|| {
        let (status, reviewed) = ask();
        assert_eq!(status, 200, "{reviewed}");
        answers.push(reviewed);
        answers.last().filter(|last| last["is_final"] == true).map(drop)
    });
    answers
}

fn a_finished_game_is_reviewed_with_progress_and_the_review_is_stored(database: Database) {
    let node = database.serve();
    let game = node.game(json!({}), SCHOLARS_MATE);
    let review = |node: &Node| answer(node.get(&game.path("/review")));
    let answers = follow(|| review(&node));
    let progress: Vec<f64> = answers.iter().map(|one| one["progress"].as_f64().unwrap()).collect();
    assert!(progress.is_sorted() && progress.last() == Some(&1.0), "{progress:?}");
    let last = answers.last().unwrap();
    let blunder = &last["review"]["moves"][5];
    assert_has(blunder, json!({ "judgement": "blunder", "is_best": false }));
    assert_eq!(blunder["reason"]["message"], "This allows mate in one.");
    assert_eq!(blunder["reason"]["line"][1]["san"], "Qxf7#");

    eventually(|| database.column("SELECT notes FROM reviews").pop());
    drop(node);
    let copy = Database::sqlite();
    assert!(
        touchmove().args(["backup", "--db", &database.location(), &copy.location()]).output().unwrap().status.success()
    );
    for node in [database.serve(), copy.serve()] {
        assert_eq!(&review(&node).1, last, "it is whole at the first asking");
        assert_eq!(&ask(&node, "review", SCHOLARS_MATE).1, last, "the same moves have the same review");
    }
}

#[test]
fn a_stored_review_is_read_as_it_was_written_and_a_damaged_one_is_made_again() {
    let database = Database::sqlite();
    let node = database.serve();
    let key = format!("{:x}", <sha2::Sha256 as sha2::Digest>::digest(format!("{START} false e2e4")));
    database.column(format!("INSERT INTO reviews VALUES ('{key}', '20 -300 d2d4 d7d5\n#9 ? e7e5')").leak());
    let stored = &ask(&node, "review", "e4").1["review"]["moves"][0];
    assert_has(stored, json!({ "judgement": "blunder", "has_clear_answer": true }));
    assert_eq!((&stored["evaluation"]["mate"], &stored["better"][1]["san"]), (&json!(-9), &json!("d5")));

    database.column("UPDATE reviews SET notes = 'nonsense'");
    let again = follow(|| ask(&node, "review", "e4")).pop().unwrap();
    assert_eq!(again["review"]["moves"][0]["judgement"], Value::Null);
}

#[test]
fn a_game_in_play_gets_no_review_and_no_analysis_from_any_node() {
    let database = Database::postgres();
    let (first, second) = (database.serve(), database.serve());
    let game = first.game(json!({}), ODD_MOVES);
    let _open_page = first.socket(&game);
    let further = format!("{ODD_MOVES} b3 b6");
    let is_refused = |(_, said): (u16, Value)| (said["code"] == "in_play").then_some(());
    for node in [&first, &second] {
        for (route, moves) in [("analysis", ODD_MOVES), ("analysis", &further), ("analysis", "h3 a6 a3 h6 Ra2 Rh7")] {
            eventually(|| is_refused(ask(node, route, moves)));
        }
        assert_eq!(ask(node, "spot", ODD_MOVES).0, 200, "the rules are no secret");
    }
    assert_refused(
        ask(&first, "review", &format!("{further} c3 c6 d3 d6")),
        (422, "in_play"),
        "once that game is over",
    );
    assert_refused(answer(first.get(&game.path("/review"))), (422, "in_play"), "still being played");

    first.ok(&game, &game.host, action("resign"));
    assert_eq!(answer(second.get(&game.path("/review"))).0, 200);
    assert_eq!(ask(&second, "analysis", ODD_MOVES).0, 200);
}

#[test]
fn games_in_play_keep_nobody_from_a_named_opening_or_from_a_finished_game() {
    let database = Database::sqlite();
    let node = database.serve();
    let [_, _, finished] = ["e4 e5", ODD_MOVES, ODD_MOVES].map(|moves| node.game(json!({}), moves));
    node.ok(&finished, &finished.host, action("resign"));
    assert_eq!(answer(node.get(&finished.path("/review"))).0, 200);
    assert_eq!(ask(&node, "analysis", "e4 e5").1["candidates"].as_array().unwrap().len(), 3);
    assert_refused(ask(&node, "review", "e4 e5"), (422, "in_play"), "at this position");
}

#[test]
fn a_line_that_is_illegal_or_too_long_is_refused() {
    let database = Database::sqlite();
    let node = database.serve();
    for route in ["spot", "analysis", "review"] {
        assert_refused(ask(&node, route, "e4 e5 Bc5"), (422, "wrong_pattern"), "bishop");
        assert_refused(ask(&node, route, &"Nf3 Nf6 Ng1 Ng8 ".repeat(251)), (413, "too_large"), "500 moves");
    }
    assert_has(&ask(&node, "analysis", SCHOLARS_MATE).1, json!({ "candidates": [], "is_final": true }));
}

#[test]
fn people_have_help_only_while_both_agree() {
    let database = Database::sqlite();
    let node = database.serve();
    let game = node.game(json!({}), "");
    let help = |node: &Node, token: &str| answer(node.get(&game.path("/help")).bearer_auth(token)).0;
    let asked = node.ok(&game, &game.host, action("allow_help"));
    assert_has(&asked, json!({ "help_request": "host", "help_allowed": false }));
    assert_eq!(node.ok(&game, &game.host, action("allow_help"))["seq"], asked["seq"], "nobody agrees with themselves");
    assert_eq!(help(&node, &game.host), 422);

    node.play(&game, "e4 e5");
    assert_eq!(node.state(&game)["help_request"], Value::Null, "a move is a refusal");
    assert_refused(node.act(&game, &game.host, action("allow_help")), (422, "help_already_asked"), "next move");
    node.play(&game, "Nf3");
    node.ok(&game, &game.host, action("allow_help"));
    node.ok(&game, &game.guest, action("allow_help"));
    drop(node);

    let node = database.serve();
    assert_eq!([help(&node, &game.guest), help(&node, &game.host)], [200, 422], "only on one's own turn");
    assert_eq!(node.ok(&game, &game.host, action("refuse_help"))["help_allowed"], false);
    assert_eq!(help(&node, &game.guest), 422);
}
