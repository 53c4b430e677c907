//! Runs the test cases in the JSON files of `tests/cases`.

use serde_json::Value;
use touchmove_rules::Position;

use crate::{game, position};

pub fn cases(json: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    cases
}

pub fn text<'a>(case: &'a Value, field: &str) -> &'a str {
    case[field].as_str().unwrap()
}

fn texts<'a>(case: &'a Value, field: &str) -> Vec<&'a str> {
    case[field].as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

#[test]
fn illegal_moves_get_their_code_and_squares() {
    for case in cases(include_str!("../cases/illegal.json")) {
        let refusal = position(text(&case, "fen")).read_move(text(&case, "move")).unwrap_err();
        assert_eq!(refusal.code().as_str(), text(&case, "code"), "{case}");
        assert!(!refusal.squares().is_empty(), "{case}");
    }
}

#[test]
fn endings_and_claims_follow_the_laws() {
    for case in cases(include_str!("../cases/endings.json")) {
        let game = game(text(&case, "fen"), &texts(&case, "moves").join(" "));
        let status = game.outcome().map_or("ongoing", |outcome| outcome.ending().as_str());
        let claims: Vec<&str> = game.claims().iter().map(|claim| claim.as_str()).collect();
        assert_eq!((status, claims), (text(&case, "status"), texts(&case, "claims")), "{case}");
    }
}

#[test]
fn fens_are_tidied_or_refused_with_the_cause() {
    for case in cases(include_str!("../cases/fen.json")) {
        let read = text(&case, "input").parse::<Position>();
        let Some(error) = case["error"].as_str() else {
            assert_eq!(read.unwrap().fen(), text(&case, "fen"));
            continue;
        };
        let cause = match error {
            "seven ranks" => "needs 8 ranks with \"/\" between them, but this has 7",
            "rank too short" => "too short: it has 7 squares",
            "rank too long" => "too long: it has 9 squares",
            "unknown piece letter" => "\"X\", which is not a piece letter",
            "bad side to move" => "side to move must be",
            "missing king" => "Black has no king",
            "side not to move is in check" => "Black is in check from b2, but it is White's turn",
            "pawn on first or last rank" => "A pawn stands on a8",
            other => panic!("no message is expected for {other}"),
        };
        let message = read.unwrap_err().to_string();
        assert!(message.contains(cause), "{case}: {message}");
    }
}
