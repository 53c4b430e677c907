//! Endings of up to four men are exact, however short the search. The expected results are the Syzygy tables'.

use touchmove_engine::{Score, analyse};
use touchmove_rules::{Color, Ending, Game, Position};

use crate::uci::{run_uci, score_and_move};

/// 1, 0 or -1 for a score such as "cp 2000". Anything between a draw and a clear win fails.
pub fn outcome(score: &str) -> i32 {
    let (unit, number) = score.split_once(' ').unwrap();
    let number: i32 = number.parse().unwrap();
    assert!(unit == "mate" || number == 0 || number.abs() >= 1500, "{score}");
    number.signum()
}

#[test]
fn the_shortest_search_finds_the_result_and_the_only_move() {
    for (fen, result, only_move) in [
        ("8/1K4p1/8/8/2P5/k7/8/8 w", 1, "c4c5"),
        ("8/8/8/6PK/8/4p3/1k6/8 w", 0, "g5g6"),
        ("7K/1R6/8/5p2/8/8/5k2/8 w", 1, "b7f7"),
        ("8/R7/3K4/8/8/8/1n4k1/8 w", 1, "a7a2"),
        ("8/4N3/8/8/8/8/3k2r1/1K6 w", 0, "b1b2"),
        ("K1k5/2r5/8/8/8/8/8/1B6 w", 0, "b1f5"),
        ("8/2kN4/8/3K4/8/6p1/8/8 w", 0, "d7e5"),
        ("8/K7/8/3P4/2k5/8/8/B7 w", 1, "d5d6"),
        ("8/8/1KP5/3r4/8/8/8/k7 w", 1, "c6c7"),
        ("8/6P1/7k/8/6K1/8/8/8 w", 1, "g7g8r"),
        ("4K3/k7/8/3pP3/8/8/8/8 w - d6", 1, "e5d6"),
        ("8/2k1P3/8/8/4K3/8/8/2r5 w", 0, "e7e8n"),
    ] {
        for limits in ["nodes 1", "depth 5", "wtime 1 btime 1"] {
            let (score, best) = score_and_move(&format!("fen {fen}"), limits);
            assert_eq!((outcome(&score), best.as_str()), (result, only_move), "{fen}, {limits}");
        }
    }
}

#[test]
fn long_wins_are_converted_against_the_best_defence() {
    for (fen, min_plies) in [
        ("8/8/8/8/8/7B/8/Nk5K w", 65),
        ("8/8/8/8/2r5/8/2k5/K6Q w", 59),
        ("8/2R5/8/8/7k/3K4/8/4n3 w", 51),
        ("8/8/8/K5p1/6k1/8/4R3/8 w", 17),
        ("8/3p4/3P4/8/2K5/8/3k4/8 w", 17),
        ("8/8/8/3k4/8/8/8/KRN5 w", 15),
    ] {
        let mut game = Game::new(fen.parse().unwrap());
        let mut moves = Vec::new();
        while game.outcome().is_none() && game.claims().is_empty() {
            moves.push(analyse(game.start(), &moves, 1, 1, || false)[0].line[0]);
            game.play(&game.position().uci(moves[moves.len() - 1])).unwrap();
        }
        assert_eq!(game.outcome().map(|outcome| outcome.ending()), Some(Ending::Checkmate), "{fen}");
        assert!(game.position().turn() == Color::Black && moves.len() >= min_plies, "{fen}: {}", moves.len());
    }
}

#[test]
fn a_basic_mate_is_announced_with_its_whole_line() {
    let position: Position = "8/8/8/8/8/7B/8/Nk5K w".parse().unwrap();
    let best = &analyse(&position, &[], 1, 1, || false)[0];
    let end = best.line.iter().fold(position, |position, &legal| position.play(legal).unwrap());
    assert_eq!((best.score, best.line.len(), end.is_checkmate()), (Score::Mate(33), 65, true));
}

#[test]
fn a_win_that_the_fifty_move_rule_would_cut_short_is_a_draw() {
    // Mate takes 65 plies in the first, and winning the rook 59 in the second.
    for (fen, last_clock) in [("8/8/8/8/8/7B/8/Nk5K w", 35), ("8/8/8/8/2r5/8/2k5/K6Q w", 41)] {
        let result = |clock| outcome(&score_and_move(&format!("fen {fen} - - {clock} 90"), "nodes 1").0);
        assert_eq!([last_clock, last_clock + 1].map(result), [1, 0], "{fen}");
    }
}

#[test]
fn a_quicker_mate_comes_before_a_quicker_capture() {
    assert_eq!(score_and_move("fen 7k/8/6K1/8/8/8/8/1R5n w", "depth 3"), ("mate 1".into(), "b1b8".into()));
    assert_eq!(score_and_move("fen 6k1/8/8/8/8/8/R7/1R5K w", "depth 6").0, "mate 2");
}

#[test]
fn castling_rights_count() {
    // Castling checks the king and attacks the rook, which wins it.
    let score = |rights| score_and_move(&format!("fen 3k4/8/8/8/8/8/1r6/R3K3 w {rights}"), "nodes 1");
    assert_eq!((outcome(&score("Q").0), score("Q").1.as_str(), outcome(&score("-").0)), (1, "e1c1", 0));
    // The other side must see it coming.
    let after =
        |rights| score_and_move(&format!("fen 1r1k4/8/8/8/8/8/8/R3K3 b {rights}"), "nodes 1 searchmoves b8b2").0;
    assert_eq!(["Q", "-"].map(|rights| outcome(&after(rights))), [-1, 0]);
}

#[test]
fn a_win_is_not_given_away_by_repetition() {
    // The position after Kb6 has occurred twice.
    let position = "fen k7/8/1K6/8/8/8/8/1R6 b - - 0 1 moves a8b8 b6c6 b8a8 c6b6 a8b8 b6c6 b8a8";
    assert_eq!(score_and_move(position, "nodes 1 searchmoves c6b6").0, "cp 0");
    assert_eq!(outcome(&score_and_move(position, "nodes 1").0), 1);
}

#[test]
fn every_line_of_multipv_has_its_own_result() {
    let lines = |go: &str| -> Vec<(String, i32)> {
        let output =
            run_uci(format!("setoption name MultiPV value 99\nposition fen 8/8/4k3/8/8/4K3/4P3/8 w\ngo {go}\n"));
        let line = |info: &String| {
            let score = info.split_once(" score ")?.1.split(" nodes").next()?;
            Some((info.split_once(" pv ")?.1[..4].into(), outcome(score)))
        };
        output.iter().filter_map(line).collect()
    };
    let (mut moves, results): (Vec<_>, Vec<_>) = lines("depth 1").into_iter().unzip();
    moves[..3].sort();
    assert_eq!((moves[..3].join(" ").as_str(), results), ("e3d4 e3e4 e3f4", vec![1, 1, 1, 0, 0, 0, 0]));
    assert_eq!(lines("depth 1 searchmoves e3d2 e3f4"), [("e3f4".into(), 1), ("e3d2".into(), 0)]);
}

#[test]
fn a_search_with_more_men_knows_what_a_trade_leads_to() {
    for (fen, capture, result) in [("5k2/8/7p/8/1n1K4/8/8/7R w", "h1h6", 1), ("8/8/3nk3/8/8/3K4/p7/R7 w", "a1a2", 0)] {
        let (score, _) = score_and_move(&format!("fen {fen}"), &format!("depth 1 searchmoves {capture}"));
        assert_eq!(outcome(&score), result, "{fen}");
    }
}
