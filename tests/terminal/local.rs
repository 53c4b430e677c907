//! Games on this computer, on the full screen.

use std::fs;

use crate::support::{FOOLS_MATE, Home, cell, square};

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";

#[test]
fn two_people_play_a_series_and_save_and_review_it() {
    let home = Home::new();
    let mut terminal = home.play(&["--name", "Left", "--name", "Right"]);
    terminal.sees("Right, pick one").enter("left").sees("sealed in the left hand").sees("to move");
    let picker_is_white = terminal.screen().contents().contains("Right picked the white pawn");
    let (white, black) = if picker_is_white { ("Right", "Left") } else { ("Left", "Right") };
    terminal.sees(&format!("{white} to move")).enter_all(&FOOLS_MATE).sees(&format!("{black} wins. Checkmate"));

    terminal.click_text("review").sees("This allows mate in one.").press("\x1b").sees("g4??");
    terminal.press(",").sees("Better was 2.").sees_on("d8", "♛");
    terminal.enter("save games.pgn").sees("Saved the game as games.pgn");

    terminal.click_text("rematch").sees("Game 2 begins").sees(&format!("{black} to move")).sees("score 1");
    terminal.enter_all(&["e4", "e5", "resign"]).sees(&format!("Resign this game for {black}?"));
    terminal.enter("no").sees("The game goes on.").enter_all(&["resign", "yes"]).sees(&format!("{black} resigned."));
    terminal.enter("save games.pgn").sees("Added the game");
    let saved = fs::read_to_string(home.0.path().join("games.pgn")).unwrap();
    assert!(saved.contains("2. g4 Qh4# 0-1") && saved.contains("1. e4 e5 0-1"), "{saved}");
    assert_eq!(terminal.enter("quit").wait_for_exit(), 0);
}

#[test]
fn a_first_move_leaves_the_hands_to_chance() {
    let home = Home::new();
    home.play(&[]).sees("Who is White?").enter_all(&["e4", "e5"]).sees("1. e4 e5").sees("White to move");
}

#[test]
fn pieces_move_by_arrows_clicks_and_dragging() {
    let home = Home::new();
    let mut terminal = home.play(&["--color", "white"]);
    terminal.sees("White to move").press(UP).press("\r").sees_on("e3", "•").sees_on("e4", "•").sees_on("d4", "");
    terminal.press(UP).press(UP).press(" ").sees("1. e4");
    terminal.click_square("g8").sees_on("h6", "•").click_square("f6").sees("1. e4 Nf6");
    let [from, to] = ["f1", "c4"].map(|name| square(terminal.screen(), name).unwrap());
    terminal.drag(from, to).sees("2. Bc4").sees_on("c4", "♝");
    // With Black at the bottom, the arrows still go the way that they point.
    terminal.enter("flip").press(UP).press(RIGHT).press("\r").press(UP).press("\r").sees("2. Bc4 d6");
}

#[test]
fn the_board_castles_and_asks_what_a_pawn_becomes() {
    let home = Home::new();
    let mut terminal = home.play(&["--color", "white", "--fen", "8/P6k/8/8/8/8/1p5P/4K2R w K - 0 1"]);
    terminal.sees("White to move").click_square("e1").click_square("h1").sees("1. O-O");
    terminal.click_square("b2").click_square("b1").sees("Promote to").press("n").sees("b1=N");
    terminal.click_square("a7").click_square("a8").sees("Promote to").click_text(" rook ").sees("a8=R");
}

#[test]
fn a_pinned_pawn_is_not_asked_what_it_becomes() {
    let home = Home::new();
    let mut terminal = home.play(&["--color", "white", "--fen", "8/K3P2r/8/8/8/8/8/7k w - - 0 1"]);
    terminal.sees("White to move").click_square("e7").click_square("e8").sees("pinned");
    terminal.enter("Ka6").sees("1. Ka6").enter("Rh8").sees("Rh8").enter("Ka7").sees("2. Ka7").enter("Rh7");
    terminal.sees("Ka7 Rh7").enter("e8").sees("pinned");
}

#[test]
fn a_check_and_a_refusal_are_marked_and_explained() {
    let home = Home::new();
    let mut terminal = home.play(&["--color", "white"]);
    terminal.sees("White to move");
    let ground = |screen: &vt100::Screen, name| cell(screen, name).map(vt100::Cell::bgcolor);
    let plain = ground(terminal.screen(), "a4");
    terminal.enter_all(&["e4", "d5", "Bb5"]).sees("Check!");
    terminal.until("marks", |screen| ["e8", "f1", "b5"].iter().all(|name| ground(screen, name) != plain));
    assert_ne!(ground(terminal.screen(), "e8"), ground(terminal.screen(), "f1"));
    terminal
        .click_square("a7")
        .click_square("a6")
        .sees("in check from the bishop on b5, and this move does not save it");
    terminal.enter("ways").sees("Block:").sees_on("c6", "•").sees_on("d7", "•");
}

#[test]
fn the_computer_hides_the_pawns_replies_hints_and_takes_back() {
    let home = Home::new();
    let mut terminal = home.play(&["--computer", "chick"]);
    terminal.sees("Pick one").click_text("(___)").sees("Your move").enter("hint").sees("Look at your");
    let is_white = terminal.screen().contents().contains("No moves yet");
    terminal
        .enter(if is_white { "Nf3" } else { "Nf6" })
        .sees(if is_white { "Black: " } else { "2." })
        .sees("Your move");
    terminal.enter("takeback").sees("Both moves were taken back.");
}

#[test]
fn a_flag_falls() {
    let home = Home::new();
    let mut terminal = home.play(&["--color", "white", "--clock", "0.02", "--clock", "5+3"]);
    terminal.sees("5:00").enter_all(&["e4", "e5"]).sees("Black wins. White ran out of time.").sees("0:00.0");
}

#[test]
fn the_line_mode_writes_only_lines_and_asks_before_resigning() {
    let home = Home::new();
    let mut terminal = home.play(&["--plain", "--color", "white"]);
    terminal.sees("New game. White to move. Type help").enter("knight to f3").sees("White: knight g1 to f3.");
    terminal.enter("resign").sees("Resign this game for Black? Type yes or no.").enter("yes").sees("Black resigned.");
    assert_eq!(terminal.enter("Ke3").sees("The game is over.").press("\x04").wait_for_exit(), 0);
    assert!(!terminal.written.contains(&0x1b));
}

#[test]
fn the_following_level_is_remembered_on_this_computer() {
    let home = Home::new();
    let mut terminal = home.play(&["--computer", "follow", "--color", "white"]);
    terminal.sees("Mouse level 2").enter("resign").enter("yes").sees("The level goes down from 2 to 0.");
    terminal.enter("computer follow french").sees("Snail level 0").sees("Opening: French Defense.");
}

#[test]
fn leaving_the_opening_stays_on_the_screen_after_the_computers_move() {
    let home = Home::new();
    home.pipe(&["--computer", "0", "--may-resign"], "").has(2, &["level 6 and up"]);
    let mut terminal = home.play(&["--computer", "0", "--opening", "e4 c5 Nf3", "--color", "white"]);
    terminal.sees("Opening:").enter("e4").sees("c7 to c5").enter("a3").sees("You left the lines");
    terminal.sees("Your move").sees("You left the lines at move 2. They had Nf3.");
    terminal.enter("openings").sees("with any level");
}

#[test]
fn the_computer_plays_the_opening_in_a_file_until_the_player_leaves_it() {
    let home = Home::new();
    let file = home.0.path().join("lines.pgn");
    let arguments = ["--computer", "3", "--opening", file.to_str().unwrap()];
    home.pipe(&arguments, "").has(2, &["Cannot read"]);
    fs::write(&file, "1. a4 Nh6\n2. Rb3").unwrap();
    home.pipe(&arguments, "").has(1, &["lines.pgn:2:4", "rook"]);
    fs::write(&file, "1. a4 Nh6 2. Ra3 (2. Ra2)").unwrap();
    home.pipe(&arguments, "a4\ne4\n")
        .has(0, &["knight g8 to h6", "You left the lines at move 2. They had Ra3 or Ra2."]);
}
