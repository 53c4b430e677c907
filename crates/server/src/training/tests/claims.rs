//! What the lessons after the rules claim: the engine agrees with each accepted move, which is of the kind that is taught.

use touchmove_engine::{Score, analyse};
use touchmove_protocol::{Goal, Verdict};
use touchmove_rules::{Color, Move, Position, Role, Square};

use super::{all_attempts, exercises, position};

const NODES: u64 = 20_000;
const TACTICS: [&str; 5] = ["fork", "pin", "skewer", "discovery", "defender"];
const MATES: [&str; 4] = ["backRank", "ladder", "teamwork", "namedMates"];
const OPENINGS: [&str; 4] = ["centre", "develop", "kingSafety", "earlyQueen"];

/// Each accepted first move of these lessons, with its exercise's name, position and goal.
fn accepted_moves(lessons: &[&str]) -> Vec<(String, Position, Goal, Move)> {
    let mut accepted = Vec::new();
    for (name, exercise) in exercises().into_iter().filter(|(name, _)| lessons.contains(&lesson_of(name))) {
        let Some(goal) = exercise.goal.filter(|goal| *goal != Goal::Hunt) else { continue };
        let before = position(&exercise.fen);
        for result in all_attempts(&exercise.fen, &goal).iter().filter(|result| result.verdict != Verdict::Wrong) {
            accepted.push((name.clone(), before, goal.clone(), before.read_move(&result.plies[0].played.uci).unwrap()));
        }
    }
    assert!(accepted.len() >= 2 * lessons.len(), "{lessons:?}");
    accepted
}

fn lesson_of(exercise: &str) -> &str {
    exercise.split(' ').next().unwrap()
}

#[test]
fn the_engine_agrees_with_every_accepted_move() {
    for (name, before, goal, played) in accepted_moves(&[&TACTICS[..], &MATES, &OPENINGS].concat()) {
        let after = before.play_unchecked(played);
        if after.is_checkmate() {
            continue;
        }
        let reply = analyse(&after, &[], 1, NODES, || false).remove(0);
        let holds = match goal {
            Goal::MateInTwo => reply.score == Score::Mate(1),
            Goal::Tactic { .. } => reply.chance > 65.0,
            _ => reply.chance > 30.0,
        };
        assert!(holds, "{name}: {} gives {:?}, {:.0}%", before.san(played), reply.score, reply.chance);
    }
}

/// Black's pieces that White's piece on `from` would attack if the squares of `lifted` were empty.
fn victims(position: &Position, from: Square, lifted: &[Square]) -> Vec<(Square, Role)> {
    let all = position.color_bits(Color::White) | position.color_bits(Color::Black);
    let occupied = lifted.iter().fold(all, |bits, &square| bits & !(1 << square as u8));
    let is_attacked = |square| position.attacker_bits(square, Color::White, occupied) >> from as u8 & 1 == 1;
    let pieces = position.pieces().filter(|&(square, piece)| piece.color == Color::Black && is_attacked(square));
    pieces.filter(|(_, piece)| piece.role != Role::Pawn).map(|(square, piece)| (square, piece.role)).collect()
}

/// The piece that stands behind Black's piece on `front`, seen from `from`.
fn behind(position: &Position, from: Square, front: Square) -> Option<Role> {
    let direct = victims(position, from, &[]);
    victims(position, from, &[front]).into_iter().find(|victim| !direct.contains(victim)).map(|(_, role)| role)
}

#[test]
fn every_accepted_tactic_is_of_the_kind_that_its_lesson_teaches() {
    for (name, before, _, played) in accepted_moves(&TACTICS) {
        let after = before.play_unchecked(played);
        let own = || after.pieces().filter(|(_, piece)| piece.color == Color::White).map(|(square, _)| square);
        let attacked = victims(&after, played.to(), &[]);
        let holds = match lesson_of(&name) {
            "fork" => attacked.len() > 1,
            "pin" => {
                attacked.iter().any(|&(front, _)| own().any(|from| behind(&after, from, front) == Some(Role::King)))
            }
            "skewer" => after.is_check() && behind(&after, played.to(), after.king(Color::Black)).is_some(),
            "discovery" => own().any(|from| {
                from != played.to() && victims(&after, from, &[]).len() > victims(&before, from, &[]).len()
            }),
            _ => own().flat_map(|from| victims(&before, from, &[])).any(|(target, _)| {
                // Its only defender is taken, or is a king in check.
                let all = before.color_bits(Color::White) | before.color_bits(Color::Black);
                let defenders = before.attacker_bits(target, Color::Black, all);
                defenders == 1 << played.to() as u8
                    || (after.is_check() && defenders == 1 << after.king(Color::Black) as u8)
            }),
        };
        assert!(holds, "{name}: {}", before.san(played));
    }
}

#[test]
fn where_a_lesson_speaks_of_a_threat_black_has_one() {
    let exercises = exercises();
    let threat = |name: &str, text| {
        let waiting = position(&exercises[name].fen).pass().unwrap();
        let played = waiting.read_move(text).unwrap();
        (waiting.play_unchecked(played), played)
    };
    assert!(threat("earlyQueen 2", "Qxf2").0.is_checkmate());
    let (after, capture) = threat("develop 3", "Nxe4");
    assert!(after.legal_moves().iter().all(|reply| reply.to() != capture.to()));
}
