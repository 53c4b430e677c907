//! `touchmove library`.

use std::fs;

use serde_json::{Value, json};

use super::{Finished, run_with_input};

const GAMES: &str =
    "[White \"Rapport,R\"] [Black \"Ada \u{1b}[2J\"] [Date \"2025.06.24\"] 1. e4 c5 2. Nf3 {Open} d6 1-0

[White \"Ada\"] [Black \"Rapport,R\"] 1. Nf3 c5 2. e4 d6 1/2-1/2

1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 *
";

struct Library(tempfile::TempDir);

impl Library {
    fn run(&self, arguments: &[&str], input: &str) -> Finished {
        let database = self.0.path().join("games.db");
        run_with_input(&[&["library"], arguments, &["--db", database.to_str().unwrap()]].concat(), input.as_bytes())
    }

    fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[arguments, &["--json"]].concat(), "").out).unwrap()
    }
}

#[test]
fn games_are_imported_explored_searched_and_exported() {
    let library = Library(tempfile::tempdir().unwrap());
    let imported = library.run(&["import", "-"], &format!("{GAMES}\n1. e5 *\n\n{GAMES}"));
    assert_eq!(
        (imported.status, imported.out.as_str()),
        (1, "Imported 3 games. Skipped 3 duplicates. Left out 1 game with a fault.\n")
    );
    assert!(imported.err.starts_with("standard input:7:4: e5: "), "{}", imported.err);

    let fen = "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2";
    let moves = library.json(&["explore", "--fen", fen])["moves"].clone();
    let counts = ["uci", "games", "white", "draws", "black"].map(|field| moves[0][field].clone());
    assert_eq!(json!(counts), json!(["d7d6", 2, 1, 1, 0]));
    assert_eq!(library.json(&["explore", "1.", "e4", "c5", "2.", "Nf3"])["moves"], moves);
    let table = library.run(&["explore", "--black", "Richard Rapport", "--moves", "e4 c5 Nf3"], "").out;
    assert_eq!(table.lines().nth(1), Some("d6        1     0%  100%     0%"));

    assert_eq!(library.json(&["search", "King’s Indian"])["games"][0]["number"], 3);
    let listed = library.run(&["search", "--player", "Rapport", "--player", "Ada", "--limit", "1"], "").out;
    assert!(
        listed.contains("2025-06-24  B50") && listed.contains("2 games match.") && !listed.contains('\u{1b}'),
        "{listed}"
    );
    assert_eq!(library.run(&["export"], "").out, run_with_input(&["pgn", "convert"], GAMES.as_bytes()).out);

    assert_eq!(library.run(&["import", "--keep-duplicates", "-"], GAMES).out, "Imported 3 games.\n");
    assert!(library.run(&["list"], "").out.contains("host      6"));
    assert_eq!(library.run(&["clear"], "").status, 2);
    assert_eq!(library.run(&["clear", "--yes"], "").out, "Deleted 6 games.\n");
    assert_eq!(library.json(&["explore"])["moves"], json!([]));
}

#[test]
fn a_file_that_cannot_be_read_stops_the_whole_import_and_a_bad_condition_names_its_cause() {
    let library = Library(tempfile::tempdir().unwrap());
    assert!(library.run(&["explore"], "").err.contains("no such file"));
    let good = library.0.path().join("good.pgn");
    fs::write(&good, GAMES).unwrap();
    let failed = library.run(&["import", good.to_str().unwrap(), "missing.pgn"], "");
    assert!(failed.status == 2 && failed.err.contains("missing.pgn") && failed.err.contains("Nothing was imported"));
    assert_eq!(library.json(&["search"])["total"], 0);

    for (arguments, status, cause) in [
        (&["search", "--since", "June"][..], 2, "2024-05-17"),
        (&["search", "--collection", "other"], 2, "no such collection"),
        (&["explore", "--fen", "8/8/8/8/8/8/8/4K3 w"], 1, "king"),
        (&["explore", "1. e4 e5 2. Ke3"], 1, "Ke3"),
    ] {
        let refused = library.run(arguments, "");
        assert!(refused.status == status && refused.err.contains(cause), "{arguments:?}: {}", refused.err);
    }
}
