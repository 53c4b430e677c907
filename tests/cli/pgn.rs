//! The `pgn` commands.

use std::{
    fs,
    io::{Read, Write},
    process::{Command, Stdio},
};

use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use crate::{run, run_with_input};

const GOOD: &str = "[White \"Ada\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Nf3 1-0\n\n";
const BAD: &str = "[White \"Cy\"]\n[Black \"Di\"]\n\n1. e4 {黒} e5 2. Nf7 Nc6 0-1\n\n";

fn lines(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn check_shows_the_fault_in_its_line_and_reads_on() {
    let ran = run_with_input(&["pgn", "check", "-"], [GOOD, BAD, GOOD].concat().as_bytes());
    let expected = "\
standard input:9:17: Nf7: White's move 2 is illegal. A knight moves in an L shape: two squares one way, then one to the side.
  9 | 1. e4 {黒} e5 2. Nf7 Nc6 0-1
    |                  ^^^ game 2, Cy v Di

3 games: 1 with a fault, and 2 with none.
";
    assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (1, expected, ""));
    let ran = run_with_input(&["pgn", "check"], GOOD.as_bytes());
    assert_eq!((ran.status, ran.out.as_str()), (0, "1 game, 3 plies, no faults.\n"));
}

#[test]
fn jsonl_has_a_line_for_each_game_and_pgn_leaves_the_bad_ones_out() {
    let input = [BAD, GOOD].concat();
    let ran = run_with_input(&["pgn", "convert", "-", "--to", "jsonl"], input.as_bytes());
    let [bad, good] = &lines(&ran.out)[..] else { panic!("{}", ran.out) };
    assert_eq!((ran.status, &bad["error"]["line"], &bad["error"]["token"]), (1, &json!(4), &json!("Nf7")));
    let expected =
        json!({ "tags": { "White": "Ada", "Black": "Ben" }, "uci": ["e2e4", "e7e5", "g1f3"], "result": "1-0" });
    assert_eq!(*good, expected);

    let ran = run_with_input(&["pgn", "convert", "--to", "pgn"], input.as_bytes());
    assert_eq!((ran.status, ran.out.matches("[Event ").count()), (1, 1));
    assert!(ran.err.starts_with("standard input:4:17: Nf7"), "{}", ran.err);
}

#[test]
fn output_is_in_file_order_whatever_the_threads() {
    let game = |round: usize| format!("[Round \"{round}\"]\n{}", if round % 1000 == 7 { BAD } else { GOOD });
    let input: String = (0..30_000).map(game).collect();
    let convert =
        |threads| run_with_input(&["pgn", "convert", "--to", "jsonl", "--threads", threads], input.as_bytes());
    let (one, many) = (convert("1"), convert("5"));
    assert!(one.out == many.out && one.err == many.err);
    let found = lines(&many.out);
    assert_eq!((&found[29_999]["tags"]["Round"], &found[29_007]["error"]["line"]), (&json!("29999"), &json!(174_047)));
}

#[test]
fn compressed_files_are_known_by_their_bytes_and_may_be_joined() {
    let zstd = |text: &str| zstd::encode_all(text.as_bytes(), 1).unwrap();
    let skippable_frame = b"\x50\x2a\x4d\x18\x01\0\0\0!".to_vec();
    for bytes in [[gzip(GOOD), gzip(GOOD)].concat(), [skippable_frame, zstd(GOOD), zstd(GOOD)].concat()] {
        assert_eq!(run_with_input(&["pgn", "check"], &bytes).out, "2 games, 6 plies, no faults.\n");
        let cut = run_with_input(&["pgn", "check"], &bytes[..bytes.len() - 12]);
        assert_eq!(
            (cut.status, cut.err.as_str()),
            (2, "touchmove: Cannot read standard input: the compressed data is cut short.\n")
        );
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_others_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("good.pgn"), GOOD).unwrap();
    fs::write(path("word.pgn"), "{\\rtf1 1. e4}").unwrap();
    let ran = run(&["pgn", "check", &path("missing\u{1b}.pgn"), &path("word.pgn"), &path(""), &path("good.pgn")]);
    assert_eq!((ran.status, ran.err.lines().count()), (2, 3));
    assert!(ran.out.starts_with("1 game") && ran.err.contains("save it as plain text") && !ran.err.contains('\u{1b}'));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(GOOD.repeat(60_000).as_bytes()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchmove"));
    command.args(["pgn", "convert", "--threads", "2"]).arg(file.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 9]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_variant_is_named_as_the_cause_and_its_result_is_not_audited() {
    let seirawan =
        "[Variant \"Seirawan\"]\n[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQkq - 0 1\"]\n1. Nf3/H *";
    let ran = run_with_input(&["pgn", "check"], seirawan.as_bytes());
    assert!(ran.status == 1 && ran.out.contains("This variant has other rules"), "{}", ran.out);
    for (variant, status) in [("King of the Hill", 0), ("Three-check", 0), ("From Position", 1), ("Standard", 1)] {
        let game = format!("[Variant \"{variant}\"]\n[FEN \"7k/7p/8/8/8/3K4/8/8 w - - 0 40\"]\n40. Kd4 1-0");
        assert_eq!(run_with_input(&["pgn", "check", "--audit"], game.as_bytes()).status, status, "{variant}");
    }
}

const CLUB: &str = r#"
[Round "1"] [White "Müller, Ada"] [Black "So,B"] [Date "2024.05.17"] [WhiteElo "1500"] [BlackElo "1700"] 1. e4 c5 2. Nf3 d6 1-0
[Round "2"] [White "Ben So"] [Black "Sokolov, Cy"] [Date "2024.??.??"] [WhiteElo "1700"] [BlackElo "0"] 1. Nf3 d6 2. e4 c5 0-1
[Round "3"] [White "Sokolov, Cy"] [Black "Ada Muller"] [Date "03/04/2025"] [WhiteElo "2000"] [BlackElo "1600"] 1. d4 (1. e4 c5) 1/2-1/2
[Round "1"] [White "Ada MULLER"] [Black "So, Ben"] [Date "2024-05-17"] 1. e4 {again} c5 2. Nf3 d6 1-0
"#;

#[test]
fn filter_keeps_the_games_that_meet_every_condition() {
    for (flags, rounds) in [
        (&[][..], "1231"),
        (&["--player", "ada muller"], "131"),
        (&["--player", "Ben So", "--player", "Müller"], "11"),
        (&["--white", "Mueller"], "11"),
        (&["--player", "So"], "121"),
        (&["--white", "soko"], "3"),
        (&["--black", "Muller, A."], "3"),
        (&["--player", "Cy Muller"], ""),
        (&["--result", "0-1,draw"], "23"),
        (&["--date", "2024"], "121"),
        (&["--since", "2024-05"], "131"),
        (&["--until", "2025-06"], "121"),
        (&["--min-rating", "1600"], "3"),
        (&["--max-rating", "1700"], "1"),
        (&["--moves", "1. e4 c5 2. Nf3 d6"], "121"),
        (&["--fen", "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR"], "11"),
        (&["--fen", "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR b"], ""),
        (&["--unique"], "123"),
    ] {
        let ran = run_with_input(&[&["pgn", "filter", "--to", "jsonl"], flags].concat(), CLUB.as_bytes());
        let found: String = lines(&ran.out).iter().map(|game| game["tags"]["Round"].as_str().unwrap()).collect();
        assert_eq!((ran.status, found.as_str()), (0, rounds), "{flags:?}: {}", ran.err);
    }
    assert_eq!(run(&["pgn", "filter", "--since", "17.5.2024"]).status, 2);
    assert_eq!(run(&["pgn", "filter", "--moves", "e5"]).status, 1);
}
