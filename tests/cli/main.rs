//! The commands, run as a script would run them.

mod cases;
mod judge;
mod library;
mod pgn;
mod puzzles;
mod review;
mod tournament;
mod winnable;

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

struct Finished {
    status: i32,
    out: String,
    err: String,
}

fn run_with_input(arguments: &[&str], input: &[u8]) -> Finished {
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchmove"));
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that refuses its input stops reading it.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &[&str]) -> Finished {
    run_with_input(arguments, b"")
}

fn judge(arguments: &[&str]) -> (i32, Value) {
    let ran = run(&[&["judge", "--json"], arguments].concat());
    (ran.status, serde_json::from_str(&ran.out).unwrap())
}

#[test]
fn judge_rules_on_a_finished_game() {
    let expected = json!({
        "fen": "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
        "status": "checkmate", "result": "0-1", "claims": [], "legal": [],
    });
    assert_eq!(judge(&["f2f3", "e5", "G4", "queen to h4"]), (0, expected));
}

#[test]
fn judge_describes_the_position_before_an_illegal_move() {
    let fen = "4k3/8/8/8/2b5/8/8/4K2R w K - 100 80";
    let (status, ruling) = judge(&["--fen", fen, "e1g1", "Kd8"]);
    assert_eq!((status, &ruling["fen"], &ruling["claims"]), (1, &json!(fen), &json!(["fifty_moves"])));
    let illegal = json!({
        "move": "e1g1",
        "code": "castle_through_check",
        "message": "You cannot castle through check: the bishop on c4 attacks f1, which your king would cross.",
        "squares": ["f1", "c4"],
    });
    assert_eq!(ruling["illegal"], illegal);
}

#[test]
fn judge_lists_the_ways_out_of_check() {
    let fen = "k3r3/8/8/1B6/8/8/3P1P2/3RK3 w";
    assert_eq!(
        judge(&["--fen", fen]).1["ways_out"],
        json!({ "move": ["e1f1"], "block": ["b5e2"], "capture": ["b5e8"] })
    );
    let for_people = run(&["judge", "--fen", fen]).out;
    assert!(for_people.ends_with("The ways out:\n  move     Kf1\n  block    Be2\n  capture  Bxe8\n"), "{for_people}");
}

#[test]
fn judge_reads_moves_as_they_are_pasted() {
    let clean = judge(&["e2e4", "e7e5", "g1f3"]);
    for pasted in [
        &["1.", "e4", "e5", "2.", "Nf3", "*"][..],
        &["1. e4 e5 2.Nf3"],
        &["e2 e4", "e5 Nf3"],
        &["1. e4 {best by test} e5 $1 2. Nf3 +="],
        &["1 e4,e5 2 Nf3 0–1"],
        &["pawn to e4\ne7 e5\n\nNf3 *"],
    ] {
        assert_eq!(judge(pasted), clean, "{pasted:?}");
    }
    let saved_by_windows: Vec<u8> =
        "\u{feff}1. e4 e5\r\n2. Nf3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ran = run_with_input(&["judge", "--json", "-"], &saved_by_windows);
    assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap(), clean.1);
}

#[test]
fn judge_finds_out_the_language_from_all_the_moves() {
    let english = judge(&["e4 e5 Nf3 Nc6 Ke2"]);
    assert_eq!(judge(&["e4 e5 Cf3 Cc6 Re2"]), english);
    assert_eq!(judge(&["--language", "hu", "e4 e5 Hf3 Hc6 Ke2"]), english);
    assert_eq!(run(&["judge", "e4 e5 Hf3"]).status, 2);
}

#[test]
fn a_diagram_puts_each_piece_on_its_square_and_keeps_its_caption_as_text() {
    let svg =
        run(&["diagram", "--fen", "7k/8/8/8/8/8/8/KR6 w", "Rb7", "--caption", "<b>&\u{1b}", "--mark", "b7h7"]).out;
    assert!(svg.contains(r##"href="#white-rook" x="45" y="45""##) && svg.contains(r#"<g id="white-rook"><g"#), "{svg}");
    assert!(svg.contains("<title>Black to move. White: king a1, rook b7. Black: king h8.</title>"));
    assert!(svg.contains(">&lt;b&gt;&amp; </text>"));
    assert!(run(&["diagram", "--flip"]).out.contains(r##"href="#white-king" x="135" y="0""##));
    let refused = run(&["diagram", "e5"]);
    assert_eq!((refused.status, refused.out.as_str()), (1, ""));
}

#[test]
fn every_command_has_examples_and_completions() {
    for command in [
        "",
        "serve",
        "play",
        "me",
        "players",
        "clubs",
        "judge",
        "perft",
        "uci",
        "bench",
        "diagram",
        "pair",
        "standings",
        "backup",
        "export",
        "completions",
        "pgn",
        "pgn check",
        "pgn convert",
        "pgn filter",
    ] {
        let help = run(&command.split_whitespace().chain(["--help"]).collect::<Vec<_>>()).out;
        assert!(help.split_once("\nExample").is_some_and(|(_, rest)| rest.contains("touchmove ")), "{command}");
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&["completions", shell]).out.contains("min-rating"), "{shell}");
    }
}

#[test]
fn judge_never_plays_part_of_a_refused_move() {
    let fen = "r3k2r/8/8/8/8/8/8/RN2K2R w KQkq - 0 1";
    let (_, ruling) = judge(&["--fen", fen, "castle long"]);
    assert_eq!((&ruling["fen"], &ruling["illegal"]["code"]), (&json!(fen), &json!("castle_path_blocked")));
    assert_eq!(judge(&["1. Nf6 e5"]).1["illegal"]["move"], "Nf6");
}

#[test]
fn an_impossible_fen_is_a_chess_fault_with_its_cause() {
    let fen = "8/8/8/8/8/8/8/4K3 w";
    assert_eq!(judge(&["--fen", fen]), (1, json!({ "error": { "message": "Black has no king." } })));
    let ran = run(&["perft", "1", "--fen", fen]);
    assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (1, "", "touchmove: Black has no king.\n"));
}

#[test]
fn escape_codes_never_reach_the_terminal() {
    for arguments in [&["judge", "\u{1b}[2J"][..], &["judge", "--fen", "8/8/8/8/8/8/8/\u{1b}"]] {
        let ran = run(arguments);
        assert_eq!(ran.status, 1);
        assert!(!(ran.out + &ran.err).contains('\u{1b}'));
    }
}

#[test]
fn perft_ends_with_the_bare_count_whatever_the_threads() {
    for (arguments, count) in
        [(&["0"][..], "1"), (&["1"], "20"), (&["6"], "119060324"), (&["6", "--threads", "2"], "119060324")]
    {
        assert_eq!(run(&[&["perft"], arguments].concat()).out.lines().last(), Some(count));
    }
}

#[test]
fn wrong_usage_exits_with_two() {
    for arguments in
        [&["perft"][..], &["perft", "65"], &["perft", "1", "--threads", "0"], &["--listen", "6464"], &["dance"]]
    {
        let ran = run(arguments);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments:?}");
    }
    let flood = run_with_input(&["judge", "-"], &vec![b' '; 2 << 20]);
    assert_eq!(
        (flood.status, flood.err.as_str()),
        (2, "touchmove: Standard input is larger than the limit of 1 MiB.\n")
    );
}

#[test]
fn a_folder_without_syzygy_tables_stops_each_command_that_takes_one() {
    let folder = tempfile::Builder::new().prefix("My Tables").tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    for command in [&["uci"][..], &["review", "-"], &["play"], &["serve", "--no-open", "--db", path]] {
        let ran = run(&[command, &["--syzygy", path]].concat());
        assert!(ran.status == 2 && ran.err.contains("no Syzygy tables") && ran.err.contains(path), "{}", ran.err);
    }
}
