//! The counting, on games whose winning chances are given.

use std::sync::Arc;

use touchmove_protocol::{WeaknessRow, WeaknessVerdict};
use touchmove_rules::{
    Color::{self, Black, White},
    Language, Position,
    pgn::Reader,
};

use super::{
    findings::{Findings, FoundError},
    game::{LostWin, PlayedGame, ReviewedGame},
    moments::game_in_row,
    rows::rows,
    topics::phase,
};

fn played(pgn: &str, color: Color) -> Option<PlayedGame> {
    let tree = Reader::new(pgn.as_bytes()).next().unwrap().unwrap().unwrap();
    PlayedGame::new("c".to_owned().into(), 1, tree, color)
}

/// `chances` are White's, and the last holds to the end. A move that gives up 10 points is an error.
fn reviewed(pgn: &str, color: Color, chances: &[f32]) -> ReviewedGame {
    let played = played(pgn, color).unwrap();
    let mut chances = chances.to_vec();
    chances.resize(played.line.positions.len(), *chances.last().unwrap());
    let mut findings = Findings { chances, errors: Vec::new(), opening: Some("Zukertort Opening") };
    for (ply, position) in played.line.positions.iter().enumerate().take(played.line.moves.len()) {
        if findings.chance(ply, position.turn()) - findings.chance(ply + 1, position.turn()) >= 10.0 {
            findings.errors.push(FoundError { ply, better: position.legal_moves()[0], reason: None });
        }
    }
    ReviewedGame { played, findings: Arc::new(findings) }
}

/// A game of twice this many moves, in which nothing is taken.
fn knights(rounds: usize, result: &str) -> String {
    format!("{} {result}", "Nf3 Nf6 Ng1 Ng8 ".repeat(rounds))
}

fn find<'a>(rows: &'a [WeaknessRow], id: &str) -> &'a WeaknessRow {
    rows.iter().find(|row| row.id == id).unwrap_or_else(|| panic!("no {id} in {rows:?}"))
}

#[test]
fn only_a_finished_game_of_chess_counts() {
    assert!(played("1. e4 e5 1-0", White).is_some());
    for pgn in ["1. e4 e5 *", "1. e4 1-0", "1. e4 e5 2. -- d5 1-0", "[Variant \"King of the Hill\"]\n1. e4 e5 1-0"] {
        assert!(played(pgn, White).is_none(), "{pgn}");
    }
}

#[test]
fn the_phase_follows_from_the_pieces_and_the_move() {
    for (fen, expected) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 12", "opening"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 13", "middlegame"),
        ("r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R w - - 0 8", "middlegame"),
        ("r2qk2r/pppppppp/8/8/8/8/PPPPPPPP/R2QK2R w - - 0 1", "endgame"),
    ] {
        assert_eq!(phase(&Position::from_fen(fen, None).unwrap()), expected, "{fen}");
    }
}

#[test]
fn a_move_is_timed_by_its_own_players_clock_before_it() {
    let moves =
        "1. e4 {[%clk 0:10:00]} e5 {[%clk 0:01:00]} 2. d4 {[%clk 0:00:30]} d5 {[%clk 0:00:30]} 3. c4 c5 4. b4 1-0";
    let expected = [Some(1.0), Some(1.0), Some(1.0), Some(1.0), Some(0.05), Some(0.5), None];
    assert_eq!(played(moves, White).unwrap().time_left, expected);
    let over_days = "1. e4 {[%clk 72:00:00]} e5 {[%clk 72:00:00]} 1-0";
    for pgn in [over_days, &format!("[TimeControl \"1/600\"]\n{moves}")] {
        assert!(played(pgn, White).unwrap().time_left.iter().all(Option::is_none), "{pgn}");
    }
}

#[test]
fn forced_moves_and_those_in_a_lost_position_are_not_counted() {
    let game = reviewed("1. e4 f6 2. Qh5+ g6 3. Qxh7 Rxh7 4. d4 1-0", White, &[50.0, 50.0, 50.0, 50.0, 50.0, 5.0]);
    assert_eq!(Vec::from_iter(game.counted_plies(White)), [0, 2, 4]);
    assert_eq!(Vec::from_iter(game.counted_plies(Black)), [1, 5]);
}

#[test]
fn a_win_goes_by_an_error_or_slowly_or_with_the_end_of_the_game() {
    let lost_win = |result, chances: &[f32]| reviewed(&knights(2, result), White, chances).lost_win(White);
    assert_eq!(lost_win("0-1", &[90.0, 50.0, 90.0, 90.0, 90.0, 40.0]), Some(LostWin::Error(4)));
    assert_eq!(lost_win("0-1", &[82.0, 76.0, 76.0, 40.0]), Some(LostWin::Error(2)));
    assert_eq!(lost_win("1/2-1/2", &[82.0, 75.0, 75.0, 68.0, 68.0, 50.0]), Some(LostWin::Slowly(0)));
    assert_eq!(lost_win("0-1", &[90.0]), Some(LostWin::Ended(8)));
    assert_eq!(lost_win("1-0", &[90.0, 40.0]), None);
    assert_eq!(lost_win("0-1", &[79.0, 40.0]), None);
}

#[test]
fn a_row_has_a_rate_and_a_verdict_only_from_enough_moves() {
    // In each game White errs at its first two moves, and Black at its fifteenth.
    let chances = [&[70.0, 55.0, 55.0][..], &[40.0; 27], &[60.0]].concat();
    let game = || reviewed(&knights(10, "1/2-1/2"), White, &chances);
    let few = rows(&[game(), game()]);
    let all = find(&few, "all");
    assert_eq!((all.own.errors, all.own.out_of, all.own.per_hundred, all.verdict), (4, 40, None, None));

    let games = Vec::from_iter((0..10).map(|_| game()));
    let many = rows(&games);
    let (all, opening) = (find(&many, "all"), find(&many, "opening"));
    assert_eq!((all.own.per_hundred, all.opponents.per_hundred, all.verdict), (Some(10.0), Some(5.0), None));
    assert_eq!((opening.own.errors, opening.own.out_of, opening.verdict), (20, 120, Some(WeaknessVerdict::Worse)));
    assert_eq!((find(&many, "middlegame").own.out_of, find(&many, "middlegame").verdict), (80, None));
    assert_eq!(find(&many, "other").own, all.own);
    let zukertort = find(&many, "white.Zukertort Opening");
    assert_eq!((zukertort.games, zukertort.points, zukertort.verdict), (10, 5.0, None));

    for row in &many {
        let shown = games.iter().filter_map(|game| game_in_row(game, &row.id, Language::default()));
        assert_eq!(shown.map(|game| game.moments.len() as u32).sum::<u32>(), row.own.errors, "{}", row.id);
    }
}
