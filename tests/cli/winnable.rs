//! The `winnable` command.

use serde_json::{Value, json};

use crate::{judge, run, run_with_input};

const LOCKED: &str = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -";
const LONE_KNIGHT: &str = "8/8/8/8/2n5/8/k6P/4K3 w - - 0 60";

fn answers(flags: &[&str], input: &[u8]) -> (i32, Vec<Value>) {
    let ran = run_with_input(&[&["winnable", "--json"], flags].concat(), input);
    (ran.status, ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn each_line_gets_an_answer_and_a_mating_line_mates() {
    let (status, output) =
        answers(&[], format!("{LOCKED}\n8/8/8/8/8/8/8/K7 w\n{}\n{LONE_KNIGHT}", "x".repeat(9000)).as_bytes());
    assert_eq!((status, output.len()), (1, 4));
    assert_eq!(output[0]["white"], json!({ "verdict": "unwinnable", "reason": "blockade" }));
    assert_eq!(output[1], json!({ "error": { "line": 2, "message": "Black has no king." } }));
    assert!(output[2]["error"]["message"].as_str().unwrap().contains("limit"));
    let line = output[3]["black"]["line"].as_array().unwrap().iter().map(|uci| uci.as_str().unwrap());
    assert_eq!(judge(&["--fen", LONE_KNIGHT].into_iter().chain(line).collect::<Vec<_>>()).1["result"], "0-1");
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let clean = answers(&["--quick"], format!("{LOCKED}\n{LONE_KNIGHT}\n").as_bytes());
    assert_eq!((clean.0, &clean.1[1]["black"]), (0, &json!({ "verdict": "unknown" })));
    let windows = format!("\u{feff}# Two positions\r\n {LOCKED}\t\r\n\r\n{LONE_KNIGHT}");
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [windows.as_bytes(), &wide, format!("{LOCKED}\r{LONE_KNIGHT}\r").as_bytes()] {
        assert_eq!(answers(&["--quick"], saved), clean);
    }
}

#[test]
fn every_kind_of_line_ending_counts_as_one_in_a_long_file() {
    for ending in ["\n", "\r\n", "\r"] {
        let file = format!("{LOCKED}{ending}").repeat(300) + &"x".repeat(20_000) + ending + "nonsense";
        let (status, output) = answers(&["--quick"], file.as_bytes());
        let faulty_lines: Vec<u64> = output.iter().filter_map(|answer| answer["error"]["line"].as_u64()).collect();
        assert_eq!((status, output.len(), faulty_lines), (1, 302, vec![301, 302]), "{ending:?}");
    }
}

#[test]
fn people_are_told_why_and_judge_agrees() {
    let output = run(&["winnable", LOCKED]).out;
    assert!(
        output.contains("White cannot mate: the pawns are locked") && output.ends_with("The position is dead.\n"),
        "{output}"
    );
    let ruling = judge(&["--fen", LOCKED]).1;
    assert_eq!((&ruling["status"], &ruling["reason"]), (&json!("dead_position"), &json!("blockade")));
}

#[test]
fn an_audit_lists_only_the_results_that_the_laws_contradict() {
    let from = |fen: &str, tags: &str, moves: &str| format!("[FEN \"{fen}\"]\n{tags}\n{moves}\n\n");
    let games = [
        "1. f3 e5 2. g4 Qh4# 0-1\n\n".to_owned(),
        "[White \"Ada\"]\n[Black \"Ben\"]\n\n1. f3 e5 2. g4 Qh4# 1/2-1/2\n\n".to_owned(),
        from("4k3/8/8/p1p1p1p1/2P1P1P1/8/P7/4K3 w - - 0 40", "", "40. a4 Kd7 41. Kd2 1-0"),
        from(LOCKED, "", "1. Kd2 Kd7 1/2-1/2"),
        from("4k3/8/8/8/8/8/7P/4K3 w - - 0 50", "", "50. h4 0-1"),
        from(LONE_KNIGHT, "[Termination \"Time forfeit\"]\n", "60. h4 Kb3 1/2-1/2"),
        from(LONE_KNIGHT, "", "60. h4 Kb3 0-1"),
    ]
    .concat();
    assert_eq!(run_with_input(&["pgn", "check", "-"], games.as_bytes()).status, 0);
    let ran = run_with_input(&["pgn", "check", "--audit", "-"], games.as_bytes());
    let expected = "\
standard input: game 2, Ada v Ben
  It is recorded as 1/2-1/2, but it ended after 2... Qh4#. Black wins by checkmate.

standard input: game 3
  It is recorded as 1-0, but it ended after 40. a4. Draw: neither side can give checkmate, as the pawns are locked and nothing can get through.

standard input: game 5
  It is recorded as 0-1, but is a draw: after 50. h4, Black cannot give checkmate, as too little material is left.

standard input: game 6
  It is recorded as a draw, but White ran out of time after 60... Kb3, and Black could still give checkmate.

7 games, 18 plies, no faults.
The Laws contradict 4 results.
";
    assert_eq!((ran.status, ran.out.as_str()), (1, expected));
}
