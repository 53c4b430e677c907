//! Times Scid, through a script for its `tkscid`.

use std::{fs, path::Path, process::Command};

use touchmove_rules::Position;

/// The times are taken inside the script, so starting Scid and its display does not count.
const SCRIPT: &str = r#"
set start [clock microseconds]
set base [sc_base create SCID4 $env(BASE)]
sc_base import $base $env(PGN)
puts [expr {[clock microseconds] - $start}]
foreach fen [split $env(FENS) "\n"] {
    sc_game new
    sc_game startBoard $fen
    set start [clock microseconds]
    sc_filter search $base tree board
    puts "[expr {[clock microseconds] - $start}] [sc_filter count $base tree]"
}
sc_base close $base
exit
"#;

pub struct Run {
    pub import_seconds: f64,
    /// For each position, the milliseconds and the games found.
    pub searches: Vec<(f64, u64)>,
}

/// Leaves Scid's files in `folder`.
pub fn run(pgn: &Path, positions: &[(usize, Position)], folder: &Path) -> Run {
    let script = tempfile::NamedTempFile::new().unwrap();
    fs::write(&script, SCRIPT).unwrap();
    let fens: Vec<String> = positions.iter().map(|(_, position)| position.fen()).collect();
    let mut command = Command::new("xvfb-run");
    command.args(["--auto-servernum", "tkscid"]).arg(script.path());
    command.env("BASE", folder.join("games")).env("PGN", pgn).env("FENS", fens.join("\n"));
    let output = command.output().expect("xvfb-run and tkscid are on the PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    let numbers: Vec<u64> = text.split_whitespace().map(|number| number.parse().unwrap()).collect();
    let searches = numbers[1..].chunks(2).map(|pair| (pair[0] as f64 / 1e3, pair[1])).collect();
    Run { import_seconds: numbers[0] as f64 / 1e6, searches }
}
