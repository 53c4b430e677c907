//! Reading a repertoire, choosing its lines, its intervals, and where games leave it.

use std::collections::HashMap;

use touchmove_protocol::{DepartureKind, RepertoireLine, Timestamp};
use touchmove_rules::Game;

use super::*;
use crate::preparation::read_games;

const NOW: Timestamp = Timestamp::from_millis(1000);
const WHITE: &str =
    "1. e4 {[%cal Ge2e4] Centre.} e5 (1... c5 2. c3 ({Also} 2. Nf3 d6 3. d4) (2. Qh5? {Too early.} Nf6 3. Qxc5))
    2. Nf3 Nc6 (2... -- 3. Nxe5) 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O *

[Event \"Another order\"]
1. e4 {Centre.} Nc6 2. Nf3 e5 3. Bb5 {Spanish.} Nf6 4. O-O *";

fn book(pgn: &str, color: Color) -> Book {
    read_book(read_games(pgn), color).unwrap()
}

fn entry(book: &Book, moves: &str) -> usize {
    let mut game = Game::default();
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    book.find(game.position()).unwrap()
}

/// The player's moves. A new one has a star.
fn asked(line: &RepertoireLine) -> String {
    let words =
        line.steps.iter().map(|it| format!("{}{}", it.right[0].ply.played.san, if it.is_new { "*" } else { "" }));
    words.collect::<Vec<_>>().join(" ")
}

/// Everything is known and not due, but for these positions.
fn schedule_with(book: &Book, others: &[(&str, Option<i64>)]) -> Schedule {
    let mut schedule = Schedule(vec![Some(Timestamp::from_millis(5000)); book.entries.len()]);
    for (moves, due_at) in others {
        schedule.0[entry(book, moves)] = due_at.map(Timestamp::from_millis);
    }
    schedule
}

fn drill<'a>(book: &'a Book, schedule: &'a Schedule) -> Drill<'a> {
    Drill { book, schedule, now: NOW, closed: HashSet::new() }
}

#[test]
fn chapters_merge_by_position_without_mistakes_or_threats() {
    let book = book(WHITE, Color::White);
    let schedule = Schedule::new(&book, &HashMap::new());
    assert_eq!(schedule.progress(&book, NOW).positions, 12);
    let drill = drill(&book, &schedule);
    let line = drill.describe(&drill.new_line().unwrap());
    assert_eq!(asked(&line), "e4* Nf3* Bb5* Ba4*");
    let comments: Vec<_> = line.steps.iter().map(|step| step.right[0].comment.as_deref()).collect();
    assert_eq!(comments, [Some("Centre."), None, Some("Spanish."), None]);

    let line = drill.describe(&drill.line_to(entry(&book, "e4 c5 Nf3 d6")).unwrap());
    let right: Vec<_> = line.steps[1].right.iter().map(|it| (&*it.ply.played.san, it.comment.as_deref())).collect();
    assert_eq!(right, [("Nf3", Some("Also")), ("c3", None)]);
    assert_eq!(line.steps[1].mistakes[0].comment.as_deref(), Some("Too early."));
}

#[test]
fn a_line_passes_the_longest_due_position_and_goes_on_to_others() {
    let book = book(WHITE, Color::White);
    let due = [("e4 c5", Some(2)), ("e4 e5", Some(1)), ("e4 e5 Nf3 Nc6 Bb5 Nf6", Some(3)), ("e4 Nc6", None)];
    let schedule = schedule_with(&book, &due);
    let mut drill = drill(&book, &schedule);
    assert_eq!(asked(&drill.describe(&drill.due_line().unwrap())), "e4 Nf3 Bb5 O-O");
    assert_eq!(asked(&drill.describe(&drill.new_line().unwrap())), "e4 Nf3*");
    drill.closed.insert(entry(&book, "e4 e5"));
    assert_eq!(asked(&drill.describe(&drill.due_line().unwrap())), "e4 c3");
    drill.closed.insert(entry(&book, "e4"));
    assert!(drill.due_line().is_none() && drill.line_to(entry(&book, "e4 c5")).is_none());
}

#[test]
fn a_long_line_begins_five_moves_before_what_is_due() {
    let book = book(WHITE, Color::White);
    let schedule = schedule_with(&book, &[("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6", Some(1))]);
    let drill = drill(&book, &schedule);
    let line = drill.describe(&drill.due_line().unwrap());
    assert_eq!((line.skipped.len(), asked(&line)), (3, "Bb5 Ba4 O-O Re1 Bb3 c3".into()));
    assert_eq!(line.steps[0].reply.as_ref().unwrap().ply.played.san, "Nc6");
}

#[test]
fn every_position_is_learned_in_the_end_despite_repetitions_and_set_positions() {
    let pgn = "[FEN \"7k/8/8/8/8/8/8/KQ6 w - - 0 1\"]\n1. Qb2+ Kg8 2. Qb1 Kh8 *\n\n[Event \"?\"]\n1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e5 *";
    let book = book(pgn, Color::Black);
    let mut schedule = Schedule::new(&book, &HashMap::new());
    let mut lines = Vec::new();
    while let Some(line) = drill(&book, &schedule).new_line() {
        let line = drill(&book, &schedule).describe(&line);
        lines.push(asked(&line));
        for step in &line.steps {
            schedule.0[book.find(&step.turn.board.fen.parse().unwrap()).unwrap()] = Some(NOW);
        }
    }
    assert_eq!(lines, ["Nf6* Ng8*", "e5*", "Kg8* Kh8*"]);
}

#[test]
fn intervals_grow_and_an_answer_that_is_sent_twice_counts_once() {
    let mut known = schedule::after(None, Answer::Copied, "e2e4", NOW).unwrap();
    let mut days = Vec::new();
    for _ in 0..7 {
        let now = known.due_at;
        assert!(schedule::after(Some(known.clone()), Answer::Copied, "e2e4", now).is_none());
        known = schedule::after(Some(known), Answer::Recalled, "e2e4", now).unwrap();
        assert!(schedule::after(Some(known.clone()), Answer::Recalled, "e2e4", now).is_none());
        days.push(known.due_at.abs_diff(now).as_secs().div_ceil(24 * 3600));
    }
    assert_eq!(days, [1, 3, 7, 21, 60, 180, 180]);
    let missed = schedule::after(Some(known), Answer::Missed, "e2e4", NOW).unwrap();
    assert_eq!((missed.repetitions, missed.due_at), (0, NOW));

    let learned = HashMap::from([(Position::default().key(), missed)]);
    let count = |pgn| Schedule::new(&book(pgn, Color::White), &learned).progress(&book(pgn, Color::White), NOW).learned;
    assert_eq!([count("1. d4 (1. e4) *"), count("1. d4 *")], [1, 0]);
}

#[test]
fn a_game_leaves_at_its_last_position_in_the_repertoire() {
    let games =
        "1. e4 c5 2. c3 d5 *  1. e4 e5 2. Nf3 Nc6 3. Bc4 *  1. Nf3 Nc6 2. e4 e5 3. Bc4 Bc5 *  1. e4 e6 *  1. e4 e5 *
        [FEN \"7k/8/8/8/8/8/8/KQ6 w - - 0 1\"] 1. Qb2+ *";
    let (found, _) = departures::find(&book(WHITE, Color::White), &read_games(&games.replace("*  ", "*\n")), false);
    let rows = found.departures.iter().map(|it| {
        let expected: Vec<&str> = it.expected.iter().map(|ply| &*ply.played.san).collect();
        let games: Vec<_> = it.games.iter().map(|game| (game.number, game.ply)).collect();
        (it.kind, it.played.as_ref().map(|ply| &*ply.played.san), expected.join(" "), games)
    });
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            (DepartureKind::You, Some("Bc4"), "Bb5".into(), vec![(2, 4), (3, 4)]),
            (DepartureKind::RepertoireEnded, None, String::new(), vec![(1, 3)]),
            (DepartureKind::Opponent, Some("e6"), "e5 c5 Nc6".into(), vec![(4, 1)]),
            (DepartureKind::GameEnded, None, "Nf3".into(), vec![(5, 2)]),
        ]
    );
    assert_eq!(found.unrelated, 1);
}
