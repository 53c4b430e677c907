//! What is drawn at each size and on each kind of terminal.

use vt100::{Color, Screen};

use crate::support::{Home, Terminal, square};

fn after_e4(home: &Home, flags: &[&str], environment: &[(&str, &str)]) -> Terminal {
    let mut terminal = home.play_with(&[&["--color", "white", "--name", "Zoë"], flags].concat(), environment);
    terminal.sees("to move").enter("e4").sees("Black to move");
    terminal
}

/// The numbers in every code that sets a colour or an effect.
fn styles(terminal: &Terminal) -> Vec<u32> {
    let written = String::from_utf8_lossy(&terminal.written);
    let codes = written.split("\x1b[").filter_map(|rest| {
        let end = rest.find(|c: char| c.is_ascii_alphabetic())?;
        rest[end..].starts_with('m').then(|| &rest[..end])
    });
    codes.flat_map(|code| code.split(';')).map(|number| number.parse().unwrap()).collect()
}

fn square_width(screen: &Screen) -> Option<u16> {
    Some(square(screen, "b8")?.1 - square(screen, "a8")?.1)
}

#[test]
fn the_pawn_is_never_left_to_become_an_emoji() {
    let home = Home::new();
    let mut terminal = after_e4(&home, &[], &[]);
    terminal.enter_all(&["d5", "exd5"]).sees("+1");
    let written = String::from_utf8_lossy(&terminal.written);
    assert!(written.matches('♟').count() > 16);
    assert_eq!(written.matches('♟').count(), written.matches("♟\u{fe0e}").count());
}

#[test]
fn without_colours_the_sides_and_the_marks_are_in_the_characters() {
    let home = Home::new();
    let mut terminal = after_e4(&home, &[], &[("NO_COLOR", "1")]);
    terminal.sees("(P)").sees_on("e8", "k").sees_on("e1", "K").enter_all(&["f5", "Qh5"]).sees("!k!");
    assert!(styles(&terminal).iter().all(|&style| style < 30));
}

#[test]
fn the_console_gets_basic_colours_and_letters() {
    let home = Home::new();
    let mut terminal = after_e4(&home, &[], &[("TERM", "linux")]);
    terminal.sees_on("e4", "P").sees_on("d8", "q");
    let styles = styles(&terminal);
    assert!(styles.contains(&46) && !styles.contains(&38) && !styles.contains(&48));
}

#[test]
fn ascii_is_kept_to_on_request_and_in_a_locale_without_utf8() {
    for (flags, environment) in [(&["--ascii"][..], &[][..]), (&[], &[("LC_ALL", "C"), ("NO_COLOR", "1")])] {
        let home = Home::new();
        let mut terminal = after_e4(&home, flags, environment);
        terminal.sees("Zoe").sees_on("e4", "P").press("?").sees("Pick a piece up").press("\x1b");
        terminal.resize(160, 50).sees("(_K_)");
        assert!(terminal.written.is_ascii());
    }
}

#[test]
fn the_board_grows_and_shrinks_with_the_window() {
    let home = Home::new();
    let mut terminal = after_e4(&home, &[], &[]);
    for (columns, rows, width) in [(200, 60, 13), (40, 16, 3), (120, 40, 9), (100, 32, 7), (160, 48, 11)] {
        terminal.resize(columns, rows).until("a board of that size", |screen| square_width(screen) == Some(width));
    }
    let (y, x) = square(terminal.screen(), "e4").unwrap();
    assert_eq!(terminal.screen().cell(y, x).unwrap().bgcolor(), Color::Idx(231), "the pawn is drawn in white pixels");
    terminal.click_square("e7").click_square("e5").sees("1. e4 e5");
    terminal.resize(24, 8).sees("The board needs").enter("Nf3").sees("knight g1 to f3");
    terminal.resize(80, 24).sees("2. Nf3").sees_on("f3", "♞");
}

#[test]
fn the_terminal_is_restored_however_the_game_is_left() {
    let home = Home::new();
    for way in ["quit\r", "\x03", "INT", "TERM", "HUP", "QUIT"] {
        let mut terminal = home.play(&[]);
        terminal.sees("Who is White?");
        assert!(terminal.screen().alternate_screen());
        let is_signal = way.starts_with(char::is_uppercase);
        assert_eq!(if is_signal { terminal.signal(way) } else { terminal.press(way) }.wait_for_exit(), 0, "{way:?}");
        terminal.sees("The game is kept.");
    }
}
