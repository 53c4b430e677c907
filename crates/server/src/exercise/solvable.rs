//! Every exercise of the page's lessons can be solved, and none is solved by just anything.

use std::collections::{HashSet, VecDeque};

use serde::Deserialize;
use touchmove_engine::Level;
use touchmove_rules::{Game, Position, Square};

use super::mark;
use crate::protocol::{Attempt, Goal, Marked, Verdict};

#[derive(Deserialize)]
struct Lesson {
    exercises: Vec<Exercise>,
}

/// One with no goal is a question, which the page's own tests check.
#[derive(Deserialize)]
struct Exercise {
    fen: String,
    goal: Option<Goal>,
}

fn attempt(fen: &str, goal: &Goal, text: &str) -> Marked {
    mark(Attempt { fen: fen.into(), goal: goal.clone(), text: Some(text.into()) }).unwrap()
}

fn all_attempts(fen: &str, goal: &Goal) -> Vec<Marked> {
    let position: Position = fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"));
    position.legal_moves().iter().map(|&legal| attempt(fen, goal, &position.uci(legal))).collect()
}

fn is_solvable(fen: &str, goal: &Goal) -> bool {
    match goal {
        Goal::Refusal { code } => {
            let position: Position = fen.parse().unwrap();
            let mut tries = Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| format!("{from}{to}")));
            tries.any(|text| position.read_move(&text).is_err_and(|refusal| refusal.code().as_str() == code))
        }
        Goal::Hunt => {
            let hunt = |fen: &str| {
                let game = Game::new(fen.parse().unwrap());
                attempt(
                    fen,
                    goal,
                    &game.position().uci(Level::new(11).unwrap().choose(&game, 0, || false).unwrap().chosen),
                )
            };
            let turns = std::iter::successors(Some(hunt(fen)), |last| {
                (last.verdict == Verdict::GoOn).then(|| hunt(&last.board.fen))
            });
            turns.last().unwrap().verdict == Verdict::Solved
        }
        Goal::Visit { role, .. } => {
            let (mut waiting, mut seen) = (VecDeque::from([(fen.to_owned(), goal.clone())]), HashSet::new());
            while let Some((fen, goal)) = waiting.pop_front() {
                for marked in
                    all_attempts(&fen, &goal).into_iter().filter(|marked| marked.plies[0].played.role == *role)
                {
                    let key = format!("{:?} {:?}", marked.board.fen.split(' ').next(), marked.goal);
                    match marked.verdict {
                        Verdict::Solved => return true,
                        Verdict::GoOn if seen.insert(key) => waiting.push_back((marked.board.fen, marked.goal)),
                        _ => {}
                    }
                }
            }
            false
        }
        _ => {
            let verdicts: Vec<Verdict> = all_attempts(fen, goal).iter().map(|marked| marked.verdict).collect();
            let is_a_choice = *goal == Goal::AnyMove || verdicts.iter().any(|&verdict| verdict != Verdict::Solved);
            verdicts.contains(&Verdict::Solved) && is_a_choice
        }
    }
}

#[test]
fn each_exercise_has_a_solution() {
    let lessons: std::collections::BTreeMap<String, Lesson> =
        serde_json::from_str(include_str!("../../web/src/learn/lessons.json")).unwrap();
    let exercises =
        lessons.iter().flat_map(|(name, lesson)| lesson.exercises.iter().map(move |exercise| (name, exercise)));
    let on_the_board: Vec<_> =
        exercises.filter_map(|(name, exercise)| Some((name, &exercise.fen, exercise.goal.as_ref()?))).collect();
    let unsolved: Vec<_> = on_the_board.iter().filter(|(_, fen, goal)| !is_solvable(fen, goal)).collect();
    assert!(on_the_board.len() > 50 && unsolved.is_empty(), "{unsolved:?}");
}

#[test]
fn a_wrong_move_comes_with_the_reply_that_shows_it() {
    for (fen, goal, text, verdict, reply) in [
        ("4k3/8/2p5/3p4/n7/8/8/3QK3 w", Goal::BestCapture, "Qxd5", Verdict::Defended, "cxd5"),
        ("4k3/8/8/3r4/8/3N4/8/7K w", Goal::Protect, "Kh2", Verdict::InDanger, "Rxd3"),
        ("6k1/5pp1/7p/8/8/8/8/R5K1 w", Goal::Mate, "Ra8", Verdict::NoMate, "Kh7"),
        ("8/8/8/4k3/8/8/8/K2R4 w", Goal::Hunt, "Rd5", Verdict::Drawn, "Kxd5"),
    ] {
        let marked = attempt(fen, &goal, text);
        assert_eq!((marked.verdict, marked.plies[1].played.san.as_str()), (verdict, reply));
    }
}
