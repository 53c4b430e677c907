//! Writing games in export format.

use std::time::Duration;

use touchmove_rules::pgn::Evaluation;

use super::{games, movetext, only_game};

#[test]
fn a_game_is_written_in_export_format() {
    let text = r#"[Zone "b"] [White "A \"B\" \\"] [Annotator "a"] [FEN "r3k3/8/8/8/8/8/8/4K2R b Kq -"] [Result "1:0"]
        {Before.} 1... 0-0-0! ({Or} 1... Ra1+ 2. Ke2 (2. Kd2 {too}) Rxh1 0-1) {Back
        again.} (1... --) 2. Rh8 {one}{two} Rxh8 {a comment that is long enough to need a break, at 100 % of it [sic]} ; and } this
        Ke2"#;
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" \\"]
[Black "?"]
[Result "1-0"]
[Annotator "a"]
[FEN "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1"]
[SetUp "1"]
[Zone "b"]

{Before.} 1... O-O-O $1 ({Or} 1... Ra1+ 2. Ke2 (2. Kd2 {too}) 2... Rxh1 {0-1})
{Back again.} (1... --) 2. Rh8 {one} {two} 2... Rxh8 {a comment that is long
enough to need a break, at 100 % of it [sic]} {and ｝ this} 3. Ke2 1-0

"#;
    assert_eq!(only_game(text).to_string(), expected);
    assert_eq!(only_game(expected).main_line(), only_game(text).main_line());
}

#[test]
fn no_line_is_too_long_or_starts_like_an_escape_or_a_tag() {
    for padding in 0..40 {
        let comment = format!("{{{} {}}}", "a".repeat(padding), "b %c [d \"e\"] [%clk 0:01:00] ".repeat(9));
        let written = only_game(&format!("1. e4 {comment} {}{} *", "(1. d4 ".repeat(90), ")".repeat(90))).to_string();
        for line in written.split_once("\n\n").unwrap().1.lines() {
            assert!(
                line.len() < 80 && !line.starts_with('%') && !line.starts_with("[d") && !line.ends_with("clk"),
                "{line}"
            );
        }
    }
}

#[test]
fn comments_around_a_game_go_to_the_nearer_one() {
    let found = games("{A} [Event \"1\"] {B} 1. e4 * {C} ; D\n\n{E}\n[Event \"2\"] 1. d4 *\n\n{F}\n");
    let texts: Vec<String> = found.iter().map(|game| movetext(&game.to_string())).collect();
    assert_eq!(texts, ["{A} {B} 1. e4 {C} {D} *", "{E} 1. d4 {F} *"]);
}

#[test]
fn clocks_and_evaluations_are_read_from_their_marks() {
    let game = only_game(
        "1. e4 {[%clk\n1:02:03] [%eval -0.57]} e5 [%clk 2:05] {[%eval #-3]} 2. d4 {[%clk soon] [%eval NaN]} *",
    );
    let marks: Vec<_> = game.main_line().nodes().iter().map(|node| (node.clock(), node.evaluation())).collect();
    let seconds = |seconds| Some(Duration::from_secs(seconds));
    assert_eq!(
        marks,
        [(seconds(3723), Some(Evaluation::Centipawns(-57))), (seconds(125), Some(Evaluation::Mate(-3))), (None, None)]
    );
}
