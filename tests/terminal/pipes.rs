//! The line mode, as a script uses it.

use std::{fs, thread};

use crate::support::{Home, pipe};

/// Asserts that each line of input gets its answer, after the greeting.
#[track_caller]
fn assert_dialogue(arguments: &[&str], dialogue: &[(&str, &str)]) -> i32 {
    let (input, answers): (Vec<&str>, Vec<&str>) = dialogue.iter().copied().unzip();
    let piped = Home::new().pipe(arguments, input.join("\n"));
    assert_eq!(piped.lines[1..], answers, "{}", piped.err);
    piped.status
}

#[test]
fn each_line_gets_one_line_back_and_a_refused_move_is_a_chess_fault() {
    let status = assert_dialogue(
        &[],
        &[
            ("e4", "White: pawn e2 to e4."),
            ("Bc5", "Your bishop cannot jump over the pawn on e7."),
            ("f5", "Black: pawn f7 to f5."),
            ("queen to h5", "White: queen d1 to h5. Check!"),
            ("WAYS", "Move: not possible. Block: pawn g7 to g6. Capture: not possible."),
            ("rank 5", "Rank 5: black pawn on f5, white queen on h5."),
            ("file e", "File e: white king on e1, white pawn on e4, black pawn on e7, black king on e8."),
            ("rank 9", "Name a rank from 1 to 8, as in: rank 4."),
            ("find q", "Found: white queen on h5, black queen on d8."),
            ("legal", "Legal moves: g6."),
            ("moves", "1. e4 f5 2. Qh5+"),
            ("fen", "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2"),
            ("review", "A game can be reviewed once it is over."),
            ("review strong", "A rating is a number from 100 to 3000."),
            ("resign", "White wins. Black resigned."),
            ("rematch", "Game 2 begins. Player 2 is White. White to move."),
            ("score", "Score: Player 1 1, Player 2 0."),
        ],
    );
    assert_eq!(status, 1);
}

#[test]
fn offers_are_made_and_answered_at_one_keyboard() {
    let status = assert_dialogue(
        &["--clock", "60"],
        &[
            ("draw", "You can offer a draw once both players have moved."),
            ("e4", "White: pawn e2 to e4."),
            ("takeback", "White asks to take back pawn e2 to e4. Type accept or decline."),
            ("accept", "The move was taken back. White to move."),
            ("d4", "White: pawn d2 to d4."),
            ("d5", "Black: pawn d7 to d5."),
            ("pause", "The game is paused, with the clocks stopped. Type resume when you are ready."),
            ("resume", "The clock is running again. White to move."),
            ("draw", "You will offer a draw with your next move."),
            ("c4", "White: pawn c2 to c4. White offers a draw. Type accept, or move to decline."),
            ("takeback", "White asks to take back pawn c2 to c4. Type accept or decline."),
            ("accept", "Say which: add draw, takeback, pause or hints."),
            ("decline takeback", "The takeback was refused."),
            ("accept", "Draw. The players agreed to a draw and shook hands."),
        ],
    );
    assert_eq!(status, 0);
}

#[test]
fn a_draw_is_claimed_with_the_move_that_brings_it_about() {
    assert_dialogue(
        &["--fen", "4k3/8/8/8/8/8/4P3/R3K3 b - - 98 80"],
        &[
            ("board", "White: king on e1; rook on a1; pawn on e2. Black: king on e8."),
            ("claim", "A claim needs a position 3 times (now 1) or 50 moves with no capture or pawn move (now 49)."),
            ("Kd7", "Black: king e8 to d7. You may claim a draw with your move: type claim Kd1."),
            ("claim Ra2", "White: rook a1 to a2. Draw. White claimed it: 50 moves each with no capture or pawn move."),
        ],
    );
}

#[test]
fn at_one_keyboard_hints_are_allowed_at_once_and_go_to_the_side_to_move() {
    let output = Home::new().pipe(&[], "f3\ne5\ng4\nhint\nhint\nhint\n").lines;
    let hints = ["Both players may now type hint on their turn.", "Look at your queen on d8.", "Try queen d8 to h4."];
    assert_eq!(output[4..], hints);
}

#[test]
fn input_is_read_however_it_was_saved() {
    let text = "\u{feff}e4\r\n\r\n  \t\ne5\r♘f3";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        let piped = Home::new().pipe(&[], input);
        let output =
            ["New game. White to move.", "White: pawn e2 to e4.", "Black: pawn e7 to e5.", "White: knight g1 to f3."];
        assert_eq!((piped.status, piped.lines), (0, output.map(String::from).into()));
    }
}

#[test]
fn a_script_waits_for_each_of_the_computers_replies() {
    let piped = Home::new().pipe(&["--computer", "1"], "Nf3\nNc3\n");
    let sides: Vec<&str> = piped.lines.iter().flat_map(|line| line.matches("Black: ")).collect();
    assert_eq!((piped.status, sides.len()), (0, 2), "{:?}", piped.lines);
    assert_eq!(piped.lines[0], "New game. You are White. Your move.");
}

#[test]
fn scripts_run_side_by_side_and_leave_nothing_behind() {
    let (home, scratch) = (Home::new(), tempfile::tempdir().unwrap());
    home.play(&["--color", "white"]).sees("to move").enter("d4").sees("1. d4");
    thread::scope(|scope| {
        for other_home in [home.0.path().to_str(), home.0.path().to_str(), Some("/dev/null"), None] {
            let mut command = home.command(&[]);
            command.env("TMPDIR", scratch.path()).env_remove("HOME").envs(other_home.map(|path| ("HOME", path)));
            scope.spawn(move || {
                let piped = pipe(&mut command, b"e4\nmoves\n");
                assert_eq!((piped.status, piped.lines.last().unwrap().as_str(), piped.err.as_str()), (0, "1. e4", ""));
            });
        }
    });
    assert_eq!((home.seat_files().len(), fs::read_dir(scratch.path()).unwrap().count()), (1, 0));
}

#[test]
fn saving_never_overwrites() {
    let home = Home::new();
    fs::write(home.0.path().join("notes.txt"), "mine").unwrap();
    let piped = home.pipe(&[], "save notes.txt\nsave nowhere/game.pgn");
    assert!(piped.lines[1].starts_with("Cannot save to notes.txt: it exists"), "{:?}", piped.lines);
    assert!(piped.lines[2].starts_with("Cannot save to nowhere/game.pgn: No such file"), "{:?}", piped.lines);
    assert_eq!(fs::read_to_string(home.0.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn bad_input_is_refused_with_its_cause_and_status() {
    let (home, long) = (Home::new(), "x".repeat(2000));
    for (arguments, input, status, cause) in [
        (&["--fen", "8/8/8/8/8/8/8/8 w"][..], "", 1, "king"),
        (&["--computer", "99"], "", 2, "The levels go from 0 to 14"),
        (&["--clock", "soon"], "", 2, "as in 10 or 5+3"),
        (&["--clock", "600"], "", 2, "3 hours"),
        (&["--name", &long], "", 2, "at most 64 characters"),
        (&["http://127.0.0.1/"], "", 2, "give the whole link"),
        (&[], &long, 2, "at most 1024 bytes"),
    ] {
        let piped = home.pipe(arguments, input);
        assert!(piped.status == status && piped.err.contains(cause), "{arguments:?}: {} {}", piped.status, piped.err);
    }
}

#[test]
fn a_draw_offer_is_taken_back_with_its_move() {
    let piped = Home::new().pipe(&[], "e4\ne5\ndraw\nNf3\ntakeback\naccept takeback\nd4\naccept");
    let expected = [
        "The move was taken back. The draw offer went with the move. White to move.",
        "White: pawn d2 to d4.",
        "There is no offer to answer.",
    ];
    assert_eq!(piped.lines[6..], expected);
}

#[test]
fn stale_castling_letters_are_chess960_only_with_the_flag() {
    let fen = "r3k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1";
    assert_eq!(Home::new().pipe(&["--fen", fen], "O-O-O").status, 1);
    let piped = Home::new().pipe(&["--fen", fen, "--chess960"], "O-O-O\nfen");
    assert_eq!((piped.status, piped.lines[2].as_str()), (0, "r3k2r/8/8/8/8/8/8/2KR3R b ha - 1 1"));
}
