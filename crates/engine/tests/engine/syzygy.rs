//! The host's Syzygy files. They serve the whole process, so one test has all that changes them.

use std::{env, fs, path::Path};

use crate::{tables::outcome, uci::run_uci};

/// A table of king and three knights against king, in which every position has one value: 0 for a loss, 2 for a draw or
/// 4 for a win. No other test meets this ending.
fn knights_table(white_to_move: u8, black_to_move: u8) -> Vec<u8> {
    const SINGLE_VALUE: u8 = 0x80;
    let (magic, two_sides_of_five_men, pieces) = ([0x71, 0xe8, 0x23, 0x5d], 0x51, [0x66, 0xee, 0x22, 0x22, 0x22]);
    let values = [SINGLE_VALUE, white_to_move, SINGLE_VALUE, black_to_move];
    let mut file = [&magic[..], &[two_sides_of_five_men, 0], &pieces, &[0], &values].concat();
    file.resize(80, 0);
    file
}

fn set_path(folders: &[&Path]) -> String {
    run_uci(format!("setoption name SyzygyPath value {}\n", env::join_paths(folders).unwrap().display())).concat()
}

/// The scores with five men, and with six just before a capture.
fn scores() -> [String; 2] {
    ["8/8/4k3/8/8/8/NNN5/K7 w\ngo depth 2", "8/8/4k3/8/1r6/8/NNN5/K7 w\ngo depth 2 searchmoves c2b4"].map(|script| {
        let output = run_uci(format!("position fen {script}\n"));
        let score = output.iter().rev().find_map(|info| info.split_once(" score ")?.1.split(" nodes").next());
        score.unwrap().into()
    })
}

#[test]
fn files_are_found_checked_and_used() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("syzygy-{}", std::process::id()));
    let folder = |name: &str, file: &str, bytes: &[u8]| {
        fs::create_dir_all(root.join(name)).unwrap();
        fs::write(root.join(name).join(file), bytes).unwrap();
        root.join(name)
    };
    let (won, drawn) = (knights_table(4, 0), knights_table(2, 2));
    let (wins, draws) = (folder("Five  Men value", "KNNNvK.rtbw", &won), folder("draws", "KNNNvK.rtbw", &drawn));
    let without_files = scores();

    assert_eq!(set_path(&[&wins]), "info string Found 1 Syzygy file, for up to 5 men.");
    assert_eq!(scores().map(|score| outcome(&score)), [1, 1]);
    assert_eq!(set_path(&[&wins, &draws]), "info string Found 2 Syzygy files, for up to 5 men.");
    assert_eq!(scores(), ["cp 0", "cp 0"]);

    let mut distances = won.clone();
    distances[..4].copy_from_slice(&[0xd7, 0x66, 0x0c, 0xa5]);
    for (refused, reason) in [
        (root.join("missing"), "Cannot read"),
        (folder("empty", "README.txt", b""), "There are no Syzygy tables"),
        (folder("short", "KNNNvK.rtbw", &won[..40]), "KNNNvK.rtbw\" is damaged"),
        (folder("zeros", "KNNNvK.rtbw", &[0; 80]), "KNNNvK.rtbw\" is damaged"),
        (folder("distances", "KNNNvK.rtbz", &distances), "The .rtbw files are needed"),
    ] {
        let answer = set_path(&[&refused]);
        assert!(answer.contains(reason), "{answer}");
    }
    assert_eq!(scores(), ["cp 0", "cp 0"]);

    // Damage further into a file shows when a search reads it.
    set_path(&[&folder("garbled", "KNNNvK.rtbw", &[&won[..4], &[0xff; 76]].concat())]);
    assert_eq!(scores(), without_files);
    assert!(run_uci("go depth 1\n").concat().contains("The Syzygy table KNNNvK is damaged"));

    assert_eq!(run_uci("setoption name SyzygyPath value <empty>\n"), [""; 0]);
    assert_eq!(scores(), without_files);
    assert_ne!(without_files, ["cp 0", "cp 0"]);
    fs::remove_dir_all(root).unwrap();
}
