//! `touchmove puzzles`: files as people save them, and solving from a pipe.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use touchmove_engine::puzzles::built_in;

use crate::{Finished, run, run_with_input};

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
const FEN: &str = "6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1";

/// Imports into a new database. Also returns the rows that an export then has after the built-in ones.
fn import(file: &[u8]) -> (Finished, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("games.db").display().to_string();
    let imported = run_with_input(&["puzzles", "import", "--db", &database, "-"], file);
    let exported = run(&["puzzles", "export", "--db", &database]);
    assert_eq!((exported.status, exported.out.lines().next()), (0, Some(HEADER)));
    (imported, exported.out.lines().skip(1 + built_in().len()).map(String::from).collect())
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let row = format!("a1,{FEN},a7a6 e1e8,900,250,0,0,mate mateIn1,,");
    let clean = format!("{HEADER}\n{row}\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{}", clean.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed =
        format!("themes, rating, fen, moves, puzzleid\r\nmate mateIn1, 900,\"{FEN}\", a6  Re8#, a1\r\n,,,,\r\n");
    let files = [
        zstd::encode_all(clean.as_bytes(), 1).unwrap(),
        format!("\u{feff}{}", clean.replace(',', ";")).into(),
        row.clone().into(),
        utf16,
        format!(
            "sep=;\nMy puzzles, 2026\n{}",
            clean.replace(',', ";").replace("PuzzleId", "Puzzle ID").replace("900", "900.0")
        )
        .into(),
        typed.into(),
    ];
    for file in files {
        let (imported, rows) = import(&file);
        assert_eq!((imported.status, imported.out.as_str(), rows), (0, "Imported 1 puzzle.\n", vec![row.clone()]));
    }
}

#[test]
fn a_faulty_row_is_named_and_the_others_are_kept() {
    let rows = [
        format!("good,{FEN},a7a6 e1e8,900,"),
        format!("illegal,{FEN},a7a6 e1d8,900,"),
        format!("short,{FEN},a7a6,900,"),
        format!("rating,{FEN},a7a6 e1e8,easy,"),
        format!("formula,{FEN},a7a6 e1e8,900,=1+1"),
        format!("{},{FEN},a7a6 e1e8,900,", built_in()[0].id),
    ];
    let (imported, kept) = import(format!("PuzzleId,FEN,Moves,Rating,Themes\n{}", rows.join("\n")).as_bytes());
    assert_eq!((imported.status, kept.len()), (1, 1));
    assert_eq!(imported.out, "Imported 1 puzzle. Left out 5 rows with faults.\n");
    let causes = [":3: The move \"e1d8\"", ":4: Moves needs", ":5: Rating must", ":6: Themes must", ":7: A built-in"];
    assert!(causes.iter().all(|cause| imported.err.contains(cause)), "{}", imported.err);
}

#[test]
fn a_file_that_holds_no_puzzles_is_refused_with_the_cause() {
    let unclosed = format!("{HEADER}\n\"{}", "x".repeat(100_000));
    for (file, cause) in
        [("", "empty"), ("[Event \"?\"]\n1. e4 *", "no column PuzzleId"), (&unclosed, "quote is not closed")]
    {
        let (imported, kept) = import(file.as_bytes());
        assert!(imported.status == 2 && imported.err.contains(cause) && kept.is_empty(), "{}", imported.err);
    }
}

#[test]
fn importing_an_export_adds_nothing() {
    let first: String = built_in()[..50].iter().map(|it| format!("{},{},{},900\n", it.id, it.fen, it.moves)).collect();
    let (imported, added) = import(first.as_bytes());
    assert_eq!((imported.out.as_str(), added.len()), ("Imported 0 puzzles. 50 are built in already.\n", 0));
}

#[test]
fn a_puzzle_is_solved_in_the_terminal_and_the_rating_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let solve = |arguments: &[&str], input: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_touchmove"));
        command.arg("puzzles").args(arguments).env("HOME", home.path()).env("XDG_DATA_HOME", home.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };
    let puzzle = built_in().iter().find(|puzzle| puzzle.themes.contains("mateIn2")).unwrap();
    let moves: Vec<&str> = puzzle.moves.split(' ').collect();
    let out = solve(&["--id", puzzle.id], &format!("Ke9\nresign\nhint\n{}\n{}\nquit\n", moves[1], moves[3]));
    let expected =
        ["rating is about 800", "king on", "Find the best move", "not for puzzles", "Move the", "Right.", "Solved!"];
    assert!(expected.iter().all(|text| out.contains(text)), "{out}");

    let later = solve(&["--ascii", "--theme", "FORK"], "");
    assert!(!later.contains("about 800") && later.contains(" K ") && later.contains("  d  "), "{later}");
}
