use serde_json::{Value, json};
use touchmove_engine::{Judgement, Review, ReviewedMove, Score};
use touchmove_rules::{Move, Position, pgn::GameTree};

pub fn write(game: &GameTree, review: &Review) -> Value {
    let plies = game.main_line().nodes().iter().zip(&review.moves).zip(&review.chances[1..]);
    let [white, black] = review.accuracy.map(|accuracy| accuracy.map(tenths));
    json!({
        "accuracy": { "white": white, "black": black },
        "opening": review.opening.map(|opening| json!({ "eco": opening.code, "name": opening.name })),
        "turning_points": review.turning_points,
        "best_moments": { "white": review.best_moments[0], "black": review.best_moments[1] },
        "moves": plies.map(|((node, reviewed), &chance)| one_move(node.before(), reviewed, chance)).collect::<Vec<_>>(),
    })
}

fn one_move(before: &Position, reviewed: &ReviewedMove, chance: f64) -> Value {
    let spelt = |line: &[Move]| before.walk(line).map(|(before, legal)| before.uci(legal)).collect::<Vec<_>>();
    json!({
        "uci": before.uci(reviewed.played),
        "best": reviewed.best_line.first().map(|&best| before.uci(best)),
        "best_line": spelt(&reviewed.best_line),
        "judgement": reviewed.judgement.map(Judgement::as_str),
        "score": match reviewed.score {
            Score::Centipawns(centipawns) => json!({ "cp": centipawns }),
            Score::Mate(moves) => json!({ "mate": moves }),
        },
        "white_chance": tenths(chance),
        "reason": reviewed.reason.as_ref().map(|reason| json!({
            "theme": reason.theme(),
            "missed": reason.is_missed_chance(),
            "message": reason.to_string(),
            "line": spelt(reason.line()),
        })),
    })
}

fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}
