//! Checks the page's lessons and its rule diagrams against the rules crate.

mod claims;
mod diagrams;
mod marks;
mod misses;
mod solvable;

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use touchmove_protocol::{self as protocol, Attempt, AttemptResult, Goal, Square};
use touchmove_rules::Position;

use super::judge_attempt;

#[derive(Deserialize)]
struct Lesson {
    exercises: Vec<Exercise>,
}

/// Unknown fields are refused, so that a new kind of mark cannot go unchecked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Exercise {
    fen: String,
    goal: Option<Goal>,
    squares: Option<Vec<Square>>,
    answer: Option<usize>,
    arrow: Option<String>,
    last: Option<String>,
    /// The refusal that castling on the wrong side meets.
    teaches: Option<String>,
    /// These are about how the page presents it, and claim nothing.
    #[serde(rename = "pictures")]
    _pictures: Option<IgnoredAny>,
    #[serde(rename = "demo")]
    _demo: Option<bool>,
    #[serde(rename = "placement")]
    _placement: Option<bool>,
    /// The piece that is pictured beside a request to tap its square.
    piece: Option<protocol::Role>,
}

/// The exercises, by lesson and number as on the screen, such as `centre 3`.
fn exercises() -> BTreeMap<String, Exercise> {
    let lessons: BTreeMap<String, Lesson> =
        serde_json::from_str(include_str!("../../../web/src/features/lessons/lessons.json")).unwrap();
    let numbered = |(name, lesson): (String, Lesson)| {
        (1..).zip(lesson.exercises).map(move |(number, exercise)| (format!("{name} {number}"), exercise))
    };
    lessons.into_iter().flat_map(numbered).collect()
}

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn attempt(fen: &str, goal: &Goal, text: &str) -> AttemptResult {
    judge_attempt(Attempt { fen: fen.into(), goal: goal.clone(), text: Some(text.into()), wants_hint: None }).unwrap()
}

fn all_attempts(fen: &str, goal: &Goal) -> Vec<AttemptResult> {
    let position = position(fen);
    position.legal_moves().iter().map(|&legal| attempt(fen, goal, &position.uci(legal))).collect()
}

/// The FEN with one square changed to a piece's letter, or to `1` for none.
fn with_square(fen: &str, square: touchmove_rules::Square, letter: char) -> String {
    let (board, rest) = fen.split_once(' ').unwrap();
    let mut board = (2..=8).fold(board.to_owned(), |board, run| board.replace(&run.to_string(), &"1".repeat(run)));
    let index = usize::from(9 * (7 - square.rank()) + square.file());
    board.replace_range(index..=index, &letter.to_string());
    let board = (2..=8).rev().fold(board, |board, run| board.replace(&"1".repeat(run), &run.to_string()));
    format!("{board} {rest}")
}

/// Whether `last`, a non-capturing move in UCI, was legal and led to this position.
fn is_reached_by(fen: &str, last: &str) -> bool {
    let now = position(fen);
    let [from, to] = [&last[..2], &last[2..]].map(|name| touchmove_rules::Square::from_name(name).unwrap());
    let Some(piece) = now.piece_at(to) else { return false };
    let undone = with_square(&with_square(fen, to, '1'), from, piece.letter());
    let board = undone.split(' ').next().unwrap();
    let before = position(&format!("{board} {}", &(!now.turn()).as_str()[..1]));
    before
        .read_move(last)
        .map(|legal| before.play_unchecked(legal))
        .is_ok_and(|after| after.pieces().eq(now.pieces()) && after.en_passant_square() == now.en_passant_square())
}
