//! Drawn endings are scored as draws and won ones as wins, in analysis, review and play. The results of those with up
//! to four pieces agree with the Syzygy tables.

use touchmove_engine::{Level, Reviewer, Score, analyse, welcomes_draw};
use touchmove_rules::{Game, Position};

/// White's score in the position, and Black's in the same position with the colours swapped.
fn scores(fen: &str) -> [i32; 2] {
    let (board, turn) = fen.split_once(' ').unwrap();
    let swap_case = |letter: char| {
        if letter.is_ascii_uppercase() { letter.to_ascii_lowercase() } else { letter.to_ascii_uppercase() }
    };
    let ranks: Vec<String> = board.rsplit('/').map(|rank| rank.chars().map(swap_case).collect()).collect();
    let mirrored = format!("{} {}", ranks.join("/"), if turn == "w" { "b" } else { "w" });
    [(fen, 1), (&mirrored, -1)].map(|(fen, sign)| {
        match analyse(&fen.parse().unwrap(), &[], 1, 20_000, || false)[0].score {
            Score::Centipawns(centipawns) => sign * centipawns,
            Score::Mate(moves) => sign * moves.signum() * 10_000,
        }
    })
}

fn assert_all(fens: &[&str], is_right: impl Fn(i32) -> bool) {
    let wrong =
        fens.iter().map(|fen| (fen, scores(fen))).filter(|(_, scores)| !scores.iter().all(|&score| is_right(score)));
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn dead_positions_and_exact_draws_are_0() {
    let fens = [
        "8/8/4k3/8/8/3KB3/8/8 w",
        "8/8/4k3/8/8/3KN3/8/8 b",
        "8/8/4k3/8/8/2BKB3/3B4/8 w",
        // Locked pawns, with a bishop that can attack none of them.
        "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/3B4/4K3 w",
        // The only move takes the queen.
        "7k/6Q1/8/8/8/8/8/KB6 b",
        "8/8/4k3/8/8/3NKN2/8/8 w",
        "8/8/4k3/8/5P2/5K2/8/8 b",
        "8/4k3/8/4K3/4P3/8/8/8 w",
        "k7/8/1K6/P7/8/8/8/8 w",
        // The wrong bishop, with one rook's pawn and with two.
        "7k/8/6K1/7P/8/3B4/8/8 w",
        "7k/8/6KP/7P/8/3B4/8/8 w",
    ];
    assert_all(&fens, |score| score == 0);
}

#[test]
fn book_draws_are_near_0() {
    let fens = [
        "8/8/3nk3/8/8/3KB3/8/8 w",
        "8/8/3nk3/8/8/3K4/8/R7 w",
        "8/K7/8/4N2r/k7/8/8/8 w",
        "8/8/3bk3/8/8/3K4/8/R7 w",
        "8/8/4k3/4p3/8/3KB3/8/8 w",
        "8/8/4k3/3pp3/8/3KN3/8/8 w",
        "8/8/3bk3/8/8/2NKB3/8/8 w",
        "2r5/8/4k3/8/8/3KB3/8/R7 w",
        "7K/8/8/1Q6/8/8/2p5/2k5 w",
        "1k6/P7/2N5/1K6/8/8/8/8 b",
        "4k3/8/2b5/4P3/3K4/4B3/8/8 w",
        "4k3/R7/7r/3KP3/8/8/8/8 w",
    ];
    assert_all(&fens, |score| score.abs() <= 70);
}

#[test]
fn fortresses_are_near_0() {
    let fens = [
        // A bishop, and a pawn that is blocked on the sixth rank or shuts it in.
        "6k1/6p1/6P1/8/8/8/4B3/6K1 w",
        "k7/1p6/1P6/8/8/8/5B2/6K1 w",
        "1k6/p7/P7/3K4/8/8/4B3/8 w",
        "8/Bk6/1P6/2K5/8/8/8/8 w",
        // Vancura's defence, and the rook behind a pawn on the seventh rank.
        "R7/6k1/P4r2/8/8/8/8/5K2 w",
        "R7/6k1/P4r2/1K6/8/8/8/8 b",
        "R7/P5k1/8/8/8/4K3/8/r7 w",
        // Rook and pawn against a queen.
        "6k1/6p1/5r2/8/8/8/3Q4/6K1 w",
        "4k3/4p3/3r4/8/5K2/8/8/1Q6 w",
        // A bishop's or rook's pawn against a queen.
        "8/8/1Q6/2K5/8/8/5p2/7k w",
        "8/2Q5/8/2K5/8/8/2p5/1k6 w",
        "8/8/4Q3/5K2/8/8/2p5/2k5 b",
        "3Q4/8/8/3K4/8/8/7p/6k1 w",
        "8/Q7/3K4/8/8/p7/8/1k6 b",
    ];
    assert_all(&fens, |score| score.abs() <= 70);
}

#[test]
fn what_only_looks_like_a_fortress_stays_a_win() {
    let fens = [
        // The king is kept from the corner.
        "8/1pK5/1P6/8/5k2/8/5B2/8 w",
        // The defending king is open to a skewer.
        "R7/P4k2/8/8/8/4K3/8/r7 w",
        // The rook has no pawn to guard it.
        "6k1/6p1/8/8/r7/8/3Q4/6K1 w",
        // The queen's king is near enough.
        "8/3Q4/8/8/8/8/2p1k1K1/8 w",
        "8/8/7Q/3K4/8/8/p7/1k6 w",
        "8/8/4Q3/8/1K6/5p2/8/3k4 b",
        // The pawn promotes, and it is mate all the same.
        "8/8/8/5Q2/8/1k6/p2K4/8 b",
    ];
    assert_all(&fens, |score| score >= 250);
}

#[test]
fn the_wins_beside_them_stay_wins() {
    let fens = [
        "8/4k3/8/4K3/4P3/8/8/8 b",
        "8/8/8/6k1/8/8/P7/K7 w",
        "7k/8/6K1/7P/8/4B3/8/8 w",
        // The wrong bishop keeps the king from the corner.
        "8/5k2/7P/5B1K/8/8/8/8 w",
        "8/8/4k3/8/8/2NKB3/8/8 w",
        "8/8/4k3/8/8/2BK1B2/8/8 w",
        "8/8/3rk3/8/8/8/4K3/Q7 w",
        "7K/8/8/1Q6/8/8/3p4/3k4 w",
        // Mates, and a pin, with material that otherwise draws.
        "7k/5K2/5N2/4N3/8/8/8/8 w",
        "8/8/8/8/4N3/8/5K1p/7k w",
        "3bk3/8/4K3/8/8/8/8/R7 w",
        "8/8/8/8/k2b4/8/8/4K2R w",
        // Rook against knight, with the knight's fall too far off for this search.
        "5k2/8/7R/8/1n1K4/8/8/8 w",
        "8/1K6/8/6Rn/1k6/8/8/8 b",
        "1k6/8/2K5/8/R7/8/6n1/8 w",
        // Not dead: a king gets round the pawns.
        "k7/8/8/3p1p2/3P1P1K/8/8/8 w",
    ];
    assert_all(&fens, |score| score >= 250);
}

#[test]
fn no_move_in_a_drawn_ending_is_an_error() {
    for (fen, moves) in [
        ("8/8/4k3/8/8/3KB3/8/8 w", "Bd4 Kd5 Be5 Kxe5"),
        ("8/8/8/8/3k4/1p6/2B5/6K1 w", "Bxb3"),
        ("8/8/4k3/8/8/3NKN2/8/8 w", "Nfe5 Kf5 Kd2 Ke4 Kc1 Kd4 Kb1 Kc3 Nc4 Kxd3"),
        ("8/8/4k3/8/5P2/4KB2/8/5r2 b", "Rxf3+ Kxf3"),
    ] {
        let (start, mut line): (Position, _) = (fen.parse().unwrap(), Vec::new());
        moves.split(' ').fold(start, |position, text| {
            line.push(position.read_move(text).unwrap());
            position.play_unchecked(line[line.len() - 1])
        });
        for reviewed in Reviewer::new(&start, &line).finish().moves {
            assert_eq!((reviewed.judgement, reviewed.score), (None, Score::Centipawns(0)), "{fen}");
        }
    }
}

#[test]
fn levels_know_the_draws_too() {
    let game = |fen: &str| Game::new(fen.parse().unwrap());
    // Only the opposition holds, and only a step forward wins.
    for (fen, good) in [("4k3/8/8/4K3/4P3/8/8/8 b", "Ke7"), ("8/8/4k3/8/8/4K3/4P3/8 w", "Kd4 Ke4 Kf4")] {
        for (level, seed) in [(6, 1), (6, 2), (9, 3), (12, 0)] {
            let chosen = Level::new(level).unwrap().choose(&game(fen), seed, || false).unwrap().chosen;
            assert!(good.contains(&game(fen).position().san(chosen)), "level {level}");
        }
    }
    assert!(welcomes_draw(&game("8/8/4k3/8/8/3NKN2/8/8 w")));
}
