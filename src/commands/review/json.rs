//! The review as one JSON object for each game.

use serde_json::{Value, json};
use touchmove_engine::{Judgement, Review, ReviewedMove, Score, Slip};
use touchmove_rules::{Move, Position, pgn::GameTree};

pub fn write(game: &GameTree, review: &Review) -> Value {
    let plies = game.main_line().nodes().iter().zip(&review.moves).zip(&review.chances[1..]);
    let [white, black] = review.accuracy.map(|accuracy| accuracy.map(round_to_tenths));
    json!({
        "accuracy": { "white": white, "black": black },
        "opening": review.opening.map(|opening| json!({ "eco": opening.code, "name": opening.name })),
        "turning_points": review.turning_points,
        "best_moments": { "white": review.best_moments[0], "black": review.best_moments[1] },
        "moves": plies.map(|((node, reviewed), &chance)| move_to_json(node.before(), reviewed, chance)).collect::<Vec<_>>(),
    })
}

fn move_to_json(before: &Position, reviewed: &ReviewedMove, chance: f64) -> Value {
    let to_uci = |line: &[Move]| before.walk(line).map(|(before, legal)| before.uci(legal)).collect::<Vec<_>>();
    json!({
        "uci": before.uci(reviewed.played),
        "best": reviewed.best_line.first().map(|&best| before.uci(best)),
        "best_line": to_uci(&reviewed.best_line),
        "judgement": reviewed.judgement.map(Judgement::as_str),
        "score": match reviewed.score {
            Score::Centipawns(centipawns) => json!({ "cp": centipawns }),
            Score::Mate(moves) => json!({ "mate": moves }),
        },
        "white_chance": round_to_tenths(chance),
        "reason": reviewed.reason.as_ref().map(|reason| json!({
            "theme": reason.theme(),
            "missed": reason.is_missed_chance(),
            "message": reason.to_string(),
            "line": to_uci(reason.line()),
        })),
        "comparison": reviewed.comparison.as_ref().map(|comparison| json!({
            "rating": comparison.rating,
            "slip": comparison.slip.map(Slip::as_str),
            "as_bad": to_percent(comparison.as_bad),
            "good": to_percent(comparison.good),
            "easier": comparison.easier_line.first().map(|&easier| before.uci(easier)),
            "easier_line": to_uci(&comparison.easier_line),
        })),
    })
}

fn to_percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}

fn round_to_tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}
