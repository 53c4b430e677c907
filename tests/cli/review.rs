//! The `review` command.

use serde_json::{Value, json};

use crate::run_with_input;

const FOOLS_MATE: &str = "[White \"Ada\"]\n[Black \"Ben\u{1b}\"]\n\n1. f3 e5 2. g4 {Oops} Qh4# 0-1\n\n";

#[test]
fn json_has_a_line_for_each_game_in_order_the_faulty_ones_too() {
    let ran =
        run_with_input(&["review", "--json", "-"], [FOOLS_MATE, "1. e5 *\n\n", "1. e4 -- 2. d4 *"].concat().as_bytes());
    let games: Vec<Value> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.status, games.len(), &games[1]["error"]["token"]), (1, 3, &json!("e5")));
    let blunder = &games[0]["moves"][2];
    assert_eq!(
        (&blunder["uci"], &blunder["judgement"], &blunder["score"]),
        (&json!("g2g4"), &json!("blunder"), &json!({ "mate": -1 }))
    );
    assert_eq!(blunder["best_line"][0], blunder["best"].as_str().unwrap());
    assert_eq!(blunder["reason"]["line"], json!(["g2g4", "d8h4"]));
    assert_eq!((&games[0]["moves"][3]["best"], &games[0]["moves"][3]["judgement"]), (&json!("d8h4"), &Value::Null));
    assert!(games[0]["accuracy"]["white"].as_f64() < games[0]["accuracy"]["black"].as_f64());
    assert_eq!((games[2]["moves"].as_array().unwrap().len(), &games[2]["accuracy"]["black"]), (1, &Value::Null));
}

#[test]
fn the_report_says_why() {
    let output = run_with_input(&["review", "-"], FOOLS_MATE.as_bytes()).out;
    assert!(
        output.contains("2. g4??  Blunder") && output.contains("This allows mate in one.\n    2. g4 Qh4#"),
        "{output}"
    );
    assert!(!output.contains('\u{1b}'));
}

#[test]
fn a_mistake_is_compared_with_the_flags_rating_or_else_the_tags() {
    let rating = |flags: &[&str], tags: &str| {
        let ran = run_with_input(&[&["review", "--json", "-"], flags].concat(), [tags, FOOLS_MATE].concat().as_bytes());
        let game: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(game["moves"][3]["comparison"], Value::Null);
        game["moves"][2]["comparison"]["rating"].as_u64().unwrap()
    };
    let tags = "[WhiteElo \"1750\"]\n[BlackElo \"900\"]\n";
    assert_eq!(
        [rating(&[], tags), rating(&["--rating", "800"], tags), rating(&[], "[WhiteElo \"?\"]\n")],
        [1750, 800, 1200]
    );
    let refused = run_with_input(&["review", "--rating", "15000", "-"], b"");
    assert!(refused.status == 2 && refused.err.contains("from 100 to 3000"), "{}", refused.err);
}

#[test]
fn the_report_and_the_pgn_say_that_most_players_would_have_taken_the_queen() {
    const SENTENCE: &str = "most players rated about 1800 probably avoid this.";
    let game = b"[FEN \"6k1/5pp1/7p/8/8/8/5PPP/3qR1K1 w - - 0 1\"]\n\n1. h3 *";
    for flags in [&[][..], &["--pgn"]] {
        let output = run_with_input(&[&["review", "--rating", "1790", "-"], flags].concat(), game).out;
        assert!(output.split_whitespace().collect::<Vec<_>>().join(" ").contains(SENTENCE), "{output}");
    }
}

#[test]
fn the_report_leaves_out_unknown_names() {
    for (white, black, heading) in
        [("?", "?", "1-0"), ("", "Ben", "1-0, Ben as Black"), ("Ada", "Ben", "1-0, Ada v Ben")]
    {
        let game = format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1-0\n");
        assert_eq!(run_with_input(&["review", "-"], game.as_bytes()).out.lines().next(), Some(heading));
    }
}

#[test]
fn annotated_pgn_keeps_the_games_own_comments_and_reads_again() {
    let annotated = run_with_input(&["review", "--pgn", "-"], FOOLS_MATE.as_bytes()).out;
    let words = annotated.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words.contains("g4 $4")
            && words.contains("Oops")
            && words.contains("[%eval #-1] Blunder. This allows mate in one."),
        "{words}"
    );
    assert_eq!(run_with_input(&["pgn", "check", "-"], annotated.as_bytes()).out, "1 game, 4 plies, no faults.\n");
}
