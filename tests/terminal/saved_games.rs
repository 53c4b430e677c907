//! Games are saved, and resumed by a later run.

use std::{fs, os::unix::fs::PermissionsExt};

use crate::support::{FOOLS_MATE, Home};

#[test]
fn a_game_resumes_however_it_was_left() {
    let home = Home::new();
    home.play(&["--color", "white", "--clock", "30"])
        .sees("to move")
        .enter("e4")
        .sees("1. e4")
        .signal("HUP")
        .wait_for_exit();
    home.play(&[]).sees("Your game goes on.").enter("e5").sees("1. e4 e5").signal("KILL");
    // The move is typed, but not yet answered, when Ctrl+C comes.
    home.play(&[]).sees("1. e4 e5").press("Nf3\r\x03").wait_for_exit();
    home.play(&[]).sees("2. Nf3").sees("30 min");

    let [seats] = &home.seat_files()[..] else { panic!("there should be one series") };
    assert_eq!(seats.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_series_resumes_at_its_latest_game_but_not_once_that_is_over() {
    let home = Home::new();
    home.play(&["--color", "white"]).sees("to move").enter_all(&FOOLS_MATE).enter("rematch").sees("Game 2 begins");
    home.play(&[]).sees("Game 2").enter_all(&FOOLS_MATE).sees("Checkmate");
    home.play(&[]).sees("New game.").enter("games").sees("finished").enter("games 1").sees("Qh4#");
}

#[test]
fn a_new_game_leaves_the_old_one_to_come_back_to() {
    let home = Home::new();
    home.play(&["--color", "white", "--name", "First"]).sees("to move").enter("d4").sees("1. d4");
    let mut terminal = home.play(&["--new"]);
    terminal.sees("Who is White?").enter("games").sees("games 1 First against Player 2, unfinished");
    terminal.enter("games 2").sees("There is no game 2.").enter("games 1").sees("1. d4");
    terminal.enter("computer 2").sees("Mouse level 2");
}

#[test]
fn a_second_terminal_leaves_the_first_its_game() {
    let home = Home::new();
    let mut first = home.play(&["--color", "white"]);
    first.sees("to move").enter("c4").sees("1. c4");
    home.play(&[]).sees("New game.").enter("games 1").sees("That game is open in another terminal.");
    first.enter("c5").sees("1. c4 c5");
}

#[test]
fn seats_from_a_newer_version_are_named_and_left_alone() {
    let home = Home::new();
    home.play(&[]).sees("Who is White?");
    let file = home.seat_files().remove(0);
    let newer = fs::read_to_string(&file).unwrap().replace("\"version\": 1", "\"version\": 2");
    fs::write(&file, &newer).unwrap();
    home.play(&["--plain"]).sees("New game.").sees("it is from a newer Touchmove");
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}

#[test]
fn with_nowhere_to_keep_it_the_game_is_still_played() {
    let home = Home::new();
    let mut terminal = home.play_with(&["--color", "white"], &[("HOME", "/dev/null")]);
    terminal.sees("This game cannot be kept").enter("e4").sees("1. e4").enter("quit").wait_for_exit();
    assert!(!terminal.screen().contents().contains("is kept"));
}
