//! Every exercise of the page's lessons is solved by following its hints, and asks for more than any move.

use touchmove_protocol::{Attempt, Goal, Verdict};
use touchmove_rules::Square;

use super::{all_attempts, attempt, exercises, judge_attempt, position};

fn hint(fen: &str, goal: &Goal) -> Option<String> {
    let request = Attempt { fen: fen.into(), goal: goal.clone(), text: None, wants_hint: Some(true) };
    judge_attempt(request).unwrap().hint.map(|hint| hint.uci)
}

/// The hints, one after another, if they solve the exercise.
fn solution(fen: &str, goal: &Goal) -> Option<Vec<String>> {
    let (mut fen, mut goal, mut line) = (fen.to_owned(), goal.clone(), Vec::new());
    while line.len() < 50 {
        line.push(hint(&fen, &goal)?);
        let result = attempt(&fen, &goal, line.last()?);
        if result.verdict != Verdict::GoOn {
            return (result.verdict == Verdict::Solved).then_some(line);
        }
        (fen, goal) = (result.board.fen, result.goal);
    }
    None
}

fn is_solvable(fen: &str, goal: &Goal) -> bool {
    let is_a_choice = || all_attempts(fen, goal).iter().any(|result| result.verdict == Verdict::Wrong);
    match goal {
        Goal::Refusal { code } => {
            let position = position(fen);
            let mut tries = Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| format!("{from}{to}")));
            tries.any(|text| position.read_move(&text).is_err_and(|refusal| refusal.code().as_str() == code))
        }
        Goal::AnyMove | Goal::Hunt | Goal::Visit { .. } => solution(fen, goal).is_some(),
        _ => solution(fen, goal).is_some() && is_a_choice(),
    }
}

#[test]
fn each_exercise_has_a_solution() {
    let exercises = exercises();
    let on_the_board: Vec<_> =
        exercises.iter().filter_map(|(name, exercise)| Some((name, &exercise.fen, exercise.goal.as_ref()?))).collect();
    let unsolved: Vec<_> = on_the_board.iter().filter(|(_, fen, goal)| !is_solvable(fen, goal)).collect();
    assert!(on_the_board.len() > 90 && unsolved.is_empty(), "{unsolved:?}");
}

#[test]
fn hints_take_a_short_route_and_promote_to_a_queen() {
    let exercises = exercises();
    let solve = |name: &str| solution(&exercises[name].fen, exercises[name].goal.as_ref().unwrap()).unwrap();
    assert_eq!(solve("rook 3").len(), 3);
    assert_eq!(solve("knight 3"), ["b1c3", "c3e4", "e4f6"]);
    assert_eq!(solve("promotion 1"), ["e7e8q"]);
}

#[test]
fn a_crowded_board_with_a_goal_out_of_reach_gets_no_hint() {
    let bishops = Goal::Visit { role: touchmove_protocol::Role::Bishop, squares: vec![Square::H1.into()] };
    assert_eq!(hint("k7/8/8/8/8/B1B1B1B1/1B1B1B1B/K7 w", &bishops), None);
    assert_eq!(hint("rnb1kbnr/8/qqqq4/4qqqq/QQQQ4/4QQQQ/8/RNB1KBNR w", &Goal::Gain { points: i32::MAX }), None);
}
