//! Every exercise of the page's lessons can be solved, and only an `AnyMove` goal is solved by every move.

use std::collections::{HashSet, VecDeque};

use touchmove_engine::Level;
use touchmove_protocol::{Goal, Verdict};
use touchmove_rules::{Game, Position, Square};

use super::{all_attempts, attempt, exercises};

fn is_solvable(fen: &str, goal: &Goal) -> bool {
    match goal {
        Goal::Refusal { code } => {
            let position: Position = fen.parse().unwrap();
            let mut tries = Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| format!("{from}{to}")));
            tries.any(|text| position.read_move(&text).is_err_and(|refusal| refusal.code().as_str() == code))
        }
        Goal::Hunt => {
            let mut fen = fen.to_owned();
            loop {
                let game = Game::new(fen.parse().unwrap());
                let chosen = Level::new(11).unwrap().choose(&game, 0, || false).unwrap().chosen;
                let result = attempt(&fen, goal, &game.position().uci(chosen));
                if result.verdict != Verdict::GoOn {
                    return result.verdict == Verdict::Solved;
                }
                fen = result.board.fen;
            }
        }
        Goal::Visit { .. } => {
            let (mut waiting, mut seen) = (VecDeque::from([(fen.to_owned(), goal.clone())]), HashSet::new());
            while let Some((fen, goal)) = waiting.pop_front() {
                for result in all_attempts(&fen, &goal) {
                    let key = format!("{:?} {:?}", result.board.fen.split(' ').next(), result.goal);
                    match result.verdict {
                        Verdict::Solved => return true,
                        Verdict::GoOn if seen.insert(key) => waiting.push_back((result.board.fen, result.goal)),
                        _ => {}
                    }
                }
            }
            false
        }
        _ => {
            let verdicts: Vec<Verdict> = all_attempts(fen, goal).iter().map(|result| result.verdict).collect();
            let is_a_choice = *goal == Goal::AnyMove || verdicts.iter().any(|&verdict| verdict != Verdict::Solved);
            verdicts.contains(&Verdict::Solved) && is_a_choice
        }
    }
}

#[test]
fn each_exercise_has_a_solution() {
    let exercises = exercises();
    let on_the_board: Vec<_> =
        exercises.iter().filter_map(|(name, exercise)| Some((name, &exercise.fen, exercise.goal.as_ref()?))).collect();
    let unsolved: Vec<_> = on_the_board.iter().filter(|(_, fen, goal)| !is_solvable(fen, goal)).collect();
    assert!(on_the_board.len() > 50 && unsolved.is_empty(), "{unsolved:?}");
}
