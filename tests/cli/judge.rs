//! How `judge` and similar commands divide text into moves, and which rules they read a FEN with.

use crate::{judge, run};

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";

#[track_caller]
fn assert_refused(arguments: &[&str], text: &str, code: &str) {
    let (status, ruling) = judge(arguments);
    let illegal = &ruling["illegal"];
    assert_eq!(
        (status, illegal["move"].as_str(), illegal["code"].as_str()),
        (1, Some(text), Some(code)),
        "{arguments:?}"
    );
}

#[test]
fn nothing_that_might_be_a_move_is_skipped() {
    for (moves, refused) in [
        ("5254", "5254"),
        ("5254 e5", "5254"),
        ("1.5254", "5254"),
        ("1. 5254 5755", "5254"),
        ("e4 57 55", "57"),
        ("e4 --- d4", "---"),
        ("e4 --", "--"),
        ("e4 $e5", "$e5"),
        ("e4 {oops e5", "{oops"),
    ] {
        assert_refused(&[moves], refused, "unreadable");
    }
    assert_eq!(judge(&["e4 {best\nby test} e5"]), judge(&["e4 e5"]));
}

#[test]
fn a_result_may_be_joined_to_the_last_move() {
    for last in ["Ng11-0", "Ng1 1/2-0", "Ng1½–½", "O-O0-1", "0-01:0"] {
        let clean = if last.starts_with('N') { "Ng1" } else { "O-O" };
        assert_eq!(judge(&[ITALIAN, last]), judge(&[ITALIAN, clean]), "{last}");
    }
}

#[test]
fn a_move_is_never_given_to_the_other_side() {
    for rest in [
        "4... O-O",
        "4...O-O",
        "4. … O-O",
        "4. d3 5. O-O",
        "4. d3 --- 5. O-O",
        "4. - O-O",
        "4.– O-O",
        "4 - O-O",
        "4. ? O-O",
        "4. ?? O-O 5. d3",
        "4.. O-O",
        "4. -O-O",
        "4. x O-O",
        "4. . O-O",
        "4. ?? O-O O-O",
    ] {
        assert_refused(&[ITALIAN, rest], "O-O", "not_your_turn");
    }
    assert_eq!(judge(&["1. e4 1... e5 2. Nf3 2. ... Nf6"]), judge(&["1. e4 2. e5 3. Nf3 4. Nf6"]));
}

#[test]
fn a_sign_that_holds_no_moves_place_is_passed_over() {
    for moves in ["1.- e4 e5 2.- Nf3", "1. e4 e5 --- 2. Nf3 --- 1-0", "1.. e4 e5 2. Nf3 ?", "1. e4 - e5 2. Nf3"] {
        assert_eq!(judge(&[moves]), judge(&["e4 e5 Nf3"]), "{moves}");
    }
}

#[test]
fn the_moves_that_are_offered_have_the_users_letters() {
    let out = run(&["judge", "--language", "de", "e4 e5 Bc4"]).out;
    assert!(out.contains("say which: Lc4 or c4.") && out.contains(" Sf3 ") && !out.contains("Nf3"), "{out}");
}

#[test]
fn a_link_may_say_that_its_position_is_chess960() {
    let fen = "4k3/8/8/8/8/8/8/1R3K2_w_Q_-_0_1";
    for (link, rights) in
        [("analysis/chess960/@", " w B "), ("editor/@?variant=chess960", " w B "), ("analysis/standard/@", " w - ")]
    {
        let (_, ruling) = judge(&["--fen", &format!("https://example.org/{}", link.replace('@', fen))]);
        assert!(ruling["fen"].as_str().unwrap().contains(rights), "{link}: {ruling}");
    }
}

#[test]
fn a_move_of_several_words_may_stand_among_others() {
    let clean = judge(&[ITALIAN, "O-O O-O d4 exd4 Nxd4"]);
    for rest in [
        &["castle", "short", "enroque", "corto", "d4", "ed", "knight", "takes", "d4"][..],
        &["4. petit roque kurze Rochade 5. d2 to d4 pawn takes d4 6. Nxd4"],
        &["castle short O-O d4 e5 takes d4 knight takes pawn on d4"],
    ] {
        assert_eq!(judge(&[&[ITALIAN], rest].concat()), clean, "{rest:?}");
    }
    assert_eq!(judge(&["e4 knight to f6 e5 d5"]), judge(&["e4 Nf6 e5 d5"]));
    assert_eq!(judge(&["e4 d5 knight to f3 de"]), judge(&["e4 d5 Nf3 dxe4"]));
    assert_eq!(judge(&["cavalier en f3 e5 Cxe5 Re7"]), judge(&["Nf3 e5 Nxe5 Ke7"]));
    assert_refused(&[ITALIAN, "castle", "long"], "castle long", "castle_path_blocked");
    assert_refused(&["knight to the moon"], "knight to the moon", "unreadable");
}

#[test]
fn each_command_that_takes_a_fen_takes_chess960() {
    let fen = "r3k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1";
    for command in [&["judge", "--fen"][..], &["diagram", "--fen"], &["winnable", "--quick"]] {
        assert!(run(&[command, &[fen]].concat()).out.contains(" w Kkq "), "{command:?}");
        assert!(run(&[command, &[fen, "--chess960"]].concat()).out.contains(" w HBha "), "{command:?}");
    }
    assert!(!run(&["perft", "1", "--fen", fen]).out.contains("e1b1"));
    assert!(run(&["perft", "1", "--fen", fen, "--chess960"]).out.contains("e1b1"));
    assert_refused(&["--fen", fen, "O-O-O"], "O-O-O", "castle_right_lost");
}
