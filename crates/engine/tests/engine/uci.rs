//! The search and the protocol, tested through whole UCI sessions.

pub fn run_uci(script: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    touchmove_engine::serve_uci(script.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

/// The last score, such as "mate 2", and the best move.
pub fn score_and_move(position: &str, limits: &str) -> (String, String) {
    let output = run_uci(format!("position {position}\ngo {limits}\n"));
    let [.., info, best] = &output[..] else { panic!("{output:?}") };
    let score: Vec<&str> = info.split_once("score ").unwrap().1.split(' ').take(2).collect();
    (score.join(" "), best.split(' ').nth(1).unwrap().into())
}

#[test]
fn the_bench_node_count_is_unchanged() {
    // A change that should not alter the engine's play must leave this as it is.
    assert_eq!(touchmove_engine::bench(), 713_441);
}

#[test]
fn mates_are_found_at_their_distance() {
    for (fen, score, best) in [
        ("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w", "mate 2", "d5d8"),
        ("r6k/6pp/8/6N1/2Q5/8/8/6K1 w", "mate 4", "g5f7"),
        ("6nb/5Ppk/6pp/8/8/8/8/K7 w", "mate 1", "f7f8n"),
        ("k7/2K5/8/8/8/8/8/1R6 b", "mate -1", "a8a7"),
    ] {
        assert_eq!(score_and_move(&format!("fen {fen}"), "depth 22"), (score.into(), best.into()), "{fen}");
    }
}

#[test]
fn draws_by_rule_are_sought_when_losing_and_mate_comes_before_them() {
    let shuffle = "a1b1 h8g8 b1a1 g8h8 a1b1 h8g8 b1a1";
    assert_eq!(
        score_and_move(&format!("fen 7k/8/8/8/8/8/2Q5/K7 w moves {shuffle}"), "depth 6"),
        ("cp 0".into(), "g8h8".into())
    );
    assert_eq!(score_and_move("fen 7k/8/8/8/8/8/2Q5/K7 w - - 98 90", "depth 6").0, "cp 0");
    assert_eq!(score_and_move("fen 7k/8/6K1/8/8/8/2Q5/8 w - - 99 90", "depth 6").0, "mate 1");
    assert_eq!(score_and_move("fen 7k/8/8/8/8/8/1r6/K5N1 w", "depth 6"), ("cp 0".into(), "a1b2".into()));
}

#[test]
fn a_search_repeats_after_a_new_game() {
    let output = run_uci("go nodes 20000\nucinewgame\ngo nodes 20000\n");
    let untimed: Vec<_> = output.iter().map(|line| (line.split(" nps ").next(), line.split(" pv ").nth(1))).collect();
    let (first, second) = untimed.split_at(untimed.len() / 2);
    assert!(first.len() > 5 && first == second);
}

#[test]
fn a_limit_on_nodes_is_met_exactly() {
    for nodes in (3000..9000).step_by(97) {
        let output = run_uci(format!("go nodes {nodes}\n"));
        assert!(output[output.len() - 2].contains(&format!(" nodes {nodes} ")), "{output:?}");
    }
}

#[test]
fn a_refused_position_gets_its_reason_and_no_move() {
    let output = run_uci("position startpos moves e2e4 e7e4\ngo depth 1\n");
    assert_eq!(
        output,
        ["info string Ply 2 is refused. A pawn moves one square forwards, or two on its first move.", "bestmove 0000"]
    );
    assert_eq!(run_uci("position fen 8/8/8/8/8/8/8/K7 w\n"), ["info string Black has no king."]);
}

#[test]
fn bad_lines_stop_nothing() {
    let lines: [&[u8]; 13] = [
        b"\xff\xfe\0\x1b[2J",
        b"setoption",
        b"setoption name Hash value -1",
        b"setoption name Threads value 99999999999999999999",
        b"setoption name UCI_Chess960 value maybe",
        b"ponderhit\nstop",
        b"position\ngo depth",
        b"position fen QQQQQQnk/Q4Qnn/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w\ngo nodes 0",
        b"position fen qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w\ngo movetime 1",
        b"position startpos moves 0000\ngo wtime -5 btime -5 movestogo 0 searchmoves a1a1",
        b"go btime 1e300 binc 99999999999999999999 depth -3 mate 0",
        b"go ponder infinite",
        &[b'x'; 3 << 20],
    ];
    for line in lines {
        let output =
            run_uci([line, b"\r\nstop\r\nplease position startpos\r\ngo depth 2 searchmoves h2h3\r\n"].concat());
        assert!(
            output.last().unwrap().starts_with("bestmove h2h3") && !output.concat().contains('\u{1b}'),
            "{output:?}"
        );
    }
}

#[test]
fn each_go_gets_one_answer_and_isready_does_not_wait_for_it() {
    let output = run_uci("go infinite\nisready\nstop\ngo ponder depth 2\nponderhit\ngo infinite\n");
    let answers: Vec<_> =
        output.iter().filter_map(|line| line.split(' ').next().filter(|&word| word != "info")).collect();
    assert_eq!(answers, ["readyok", "bestmove", "bestmove", "bestmove"]);
}

#[test]
fn a_search_for_mate_ends_with_the_input_whether_or_not_there_is_one() {
    assert_eq!(score_and_move("fen r6k/6pp/8/6N1/2Q5/8/8/6K1 w", "mate 4"), ("mate 4".into(), "g5f7".into()));
    for go in [
        "mate 1",
        "mate 1 depth 999",
        "mate 0",
        "mate -1",
        "mate 1 searchmoves a2a3",
        "ponder mate 1",
        "btime 1000",
        "depth 0",
        "",
    ] {
        for options in ["", "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 3000\n"] {
            let output = run_uci(format!("{options}go {go}\n"));
            assert!(output.last().is_some_and(|last| last.starts_with("bestmove ") && !last.contains("0000")), "{go}");
        }
    }
}

#[test]
fn stale_castling_letters_are_chess960_only_with_the_option() {
    let position = "position fen r3k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1";
    let is_legal = |chess960, castling| {
        let output =
            run_uci(format!("setoption name UCI_Chess960 value {chess960}\n{position} moves {castling}\ngo depth 1\n"));
        output.last().unwrap() != "bestmove 0000"
    };
    assert!(is_legal(false, "e1g1") && !is_legal(false, "e1b1") && !is_legal(false, "e1c1"));
    assert!(is_legal(true, "e1h1") && is_legal(true, "e1b1"));
}

#[test]
fn the_likeliest_move_is_always_the_same_and_depends_on_the_rating() {
    let best_moves = |rating: u32, search: &str| {
        let options = format!("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {rating}\n");
        let output = run_uci(format!("{options}setoption name LikeliestMove value true\n{}", search.repeat(12)));
        let mut moves: Vec<String> =
            output.iter().filter_map(|line| Some(line.strip_prefix("bestmove ")?[..4].into())).collect();
        moves.dedup();
        moves
    };
    assert_eq!(best_moves(1500, "position startpos\ngo movetime 1000\n"), ["e2e4"]);
    assert_eq!(best_moves(1500, "position startpos\ngo nodes 1 searchmoves h2h4 d2d4\n"), ["d2d4"]);
    assert_eq!(best_moves(1000, "position startpos moves e2e4\ngo nodes 1\n"), ["e7e5"]);
    assert_eq!(best_moves(2200, "position startpos moves e2e4\ngo nodes 1\n"), ["c7c5"]);
}
