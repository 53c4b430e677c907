//! Faulty games are reported: no move is guessed or skipped.

use touchmove_rules::pgn::Reader;

use super::{only_game, read, uci};

const NEXT: &str = "\n\n[Event \"Next\"]\n\n1. d4 {good} d5 1-0\n";

/// The game has this fault, whether it is the last or another follows, and the other is still read.
#[track_caller]
fn assert_fault(text: &str, token: &str, reason: &str) {
    for ending in ["", NEXT] {
        let mut found = read(format!("{text}{ending}"));
        assert_eq!(found.len(), 1 + usize::from(!ending.is_empty()), "{}", &text[..text.len().min(99)]);
        let fault = found.remove(0).map(|game| uci(&game)).unwrap_err();
        assert!(fault.token().starts_with(token) && fault.to_string().contains(reason), "{}: {fault}", fault.token());
        found.into_iter().for_each(|next| assert_eq!(next.unwrap(), only_game(NEXT)));
    }
}

#[test]
fn a_move_that_is_cut_short() {
    let start = "[FEN \"r3k3/6P1/8/8/8/8/4P3/RN2K2R w KQ - 0 1\"]\n1.";
    for cut in ["N", "Nc", "Nbd", "e", "e2-e", "Nx", "O-", "O-O-", "0-"] {
        assert_fault(&format!("{start} {cut}"), cut, "cannot be read");
    }
    assert_fault(&format!("{start} g8="), "g8=", "is illegal");
    assert_fault("1. e4 e5 2.", "2.", "cut short");
    assert_fault("1. e4 e5 1-", "1", "cut short");
    assert_fault("1. e4 e5 1/2-1/", "1/2-1/", "cannot be read");
}

#[test]
fn a_move_that_is_cut_short_is_not_completed_by_what_follows() {
    assert_fault("1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Nf6 5. Nc3 d 6. Be2 *", "d", "Black's move 5 cannot be read");
    assert_fault("1. e4 e6 2. B b5 *", "B", "cannot be read");
    assert_fault("1. e4 e5 2. Nf3 N", "N", "cannot be read");
    assert_fault("1. e4 e5 2. Nf3 N 1-0", "N", "cannot be read");
}

#[test]
fn a_game_may_be_cut_off_anywhere_and_the_next_is_still_read() {
    let game = "[Event \"A\"]\n[Site \"B c\"]\n[Result \"1-0\"]\n\n1. e4 {[%clk 0:01:00]} 1... e5 $1 (1... c5 2. Nf3) 2. Nf3 1-0";
    for length in 2..game.len() {
        let found = read(format!("{}{NEXT}", &game[..length]));
        assert_eq!((found.len(), found.last()), (2, Some(&Ok(only_game(NEXT)))), "{}", &game[..length]);
    }
}

#[test]
fn an_open_comment_does_not_swallow_moves_or_games() {
    assert_fault("1. e4 e5 {good 2. Nf3 Nc6 {book} 3. d4 d6 1-0", "{", "never closed");
    assert_fault("1. e4 {[%clk 0:01:00] 1... e5 {[%clk 0:01:00]} 2. Nf3 1-0", "{", "never closed");
    assert!(read("1. e4 {oops 1-0\n1. d4 {ok} d5 0-1").iter().map(Result::is_ok).eq([false, true]));
    assert_eq!(uci(&only_game("1. e4 e5 {a { sign} 2. d4 *")), "e2e4 e7e5 d2d4");
    let found = read("1. e4 {oops 1-0\n\n[Event \"B\"]\n\n1. d4 d5 0-1\n}");
    assert_eq!(found.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_strange_game_without_tags_is_not_taken_for_a_title() {
    assert_fault("1. e 1-0", "e", "cannot be read");
    assert_eq!(read("1. e4 1-0\n\n1. 5254 5755 2. 7163 1-0").last().map(Result::is_ok), Some(false));
    assert_eq!(uci(&only_game("Кf3 Кf6 *")), "g1f3 g8f6");
}

#[test]
fn a_word_among_the_moves() {
    assert_fault("1. e4 e5 2. Nf3 oops Nc6 *", "oops", "Black's move 2 cannot be read");
    assert_fault("1. e9 e5 2. Nf3 *", "e9", "cannot be read");
    assert_fault("1. e4 [2. d4] e5 *", "[2.", "cannot be read");
    assert_fault("[Event \"A\"]\nSmith - Jones\n1. e4 *", "Smith", "cannot be read");
}

#[test]
fn two_moves_are_not_joined_into_one() {
    assert_fault("1. e4 d6 2. e4 e5 *", "e4", "White's move 2 is illegal");
    assert_fault("1. e4 N f6 *", "N f6", "novelty");
}

#[test]
fn a_move_that_is_left_out() {
    assert_fault("1. Nf3 Nf6 2. e3 3. e5 *", "3.", "Black's move 2 is missing");
    let ready = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7";
    for number in [
        "4...",
        "4…",
        "4. ...",
        "4. {lost} ...",
        "...",
        "4..",
        "4. -",
        "4.–",
        "4 -",
        "4. ?",
        "4. (?)",
        "4. ?? {smudged}",
    ] {
        assert_fault(&format!("{ready} {number} O-O 5. d3 *"), "O-O", "White's move 4 is missing");
        assert_fault(&format!("{ready} {number} O-O *"), "O-O", "White's move 4 is missing");
    }
    assert_fault(&format!("{ready} 4. d3 (4... O-O) *"), "O-O", "White's move 4 is missing");
    assert_fault(&format!("{ready} 4. d3 (4. O-O 5. O-O) *"), "5.", "Black's move 4 is missing");
    assert_fault(&format!("{ready} 4... -- *"), "--", "White's move 4 is missing");
    assert_fault(&format!("{ready} 4. ? ? 5. O-O *"), "5.", "White's move 4 is missing");
    assert_fault(&format!("{ready} 4. ___ O-O *"), "___", "cannot be read");
    let diagram = "[FEN \"r3k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]";
    assert_fault(&format!("{diagram} 1... Ra5 *"), "Ra5", "White's move 1 is missing");
    assert_fault(&format!("{diagram} 24. Ra2 25. Ra3 *"), "25.", "Black's move 24 is missing");
    assert_eq!(uci(&only_game("1. e4 e5 ... 2. Nf3 Nc6... d4 d6 ... *")), "e2e4 e7e5 g1f3 b8c6 d2d4 d7d6");
}

#[test]
fn a_fault_in_a_variation_or_after_the_end() {
    assert_fault("1. e4 e5 (1... c5 2. Nf3 (2. Ke3) d6 1-0) 2. Nf3 *", "Ke3", "White's move 2 is illegal");
    assert_fault("1. f3 e5 2. g4 Qh4# 3. a3 0-1", "a3", "over");
    assert_fault("1. e4 f5 2. Qh5+ -- *", "--", "Black is in check, and cannot pass");
}

#[test]
fn brackets_that_do_not_match() {
    assert_fault("1. e4 {never closed e5 1-0", "{", "never closed");
    assert_fault("1. e4 (1. d4 d5 e5", "e5", "illegal");
    assert_fault("1. e4 (1. d4 d5 1-0", "(", "never closed");
    assert_fault("1. e4 (1. d4 d5", "(", "never closed");
    assert_fault("1. e4 e5 2. Nf3 Nc6 2. Nc3 Nf6) 1-0", ")", "none is open");
    assert_fault("1. e4 e5 2. Nf3 Nc6 (2... d6) 3. d4 exd4) 3. Bb5 *", ")", "none is open");
    assert_fault("1. e4 [1. d4 d5", "[", "never closed");
    assert_fault("[Event \"?\"] (1. d4) 1. e4 *", "(", "after the move that it replaces");
}

#[test]
fn a_comment_may_quote_a_tag() {
    let game = only_game("1. e4 {as in 1-0\n\n[Event \"Old\"]\n} e5 *");
    assert_eq!(game.main_line().nodes()[0].comments(), ["as in 1-0 [Event \"Old\"]"]);
}

#[test]
fn a_comment_may_quote_whole_games() {
    let quoted = "\n\n[Event \"Old\"]\n\n1. c4 c5 2. Nc3 1-0\n\n";
    let annotated = quoted.replace("c5", "{English} c5");
    for inside in [format!("See{quoted}"), format!("It was 1-0{quoted}{quoted}twice"), format!("See{annotated}")] {
        for frame in
            ["1. e4 {@} e5 *", "1. e4 e5 {@} 0-1", "1. e4 (1. d4 {@}) e5 *", "1. e4 e5 * {@}", "{@} 1. e4 e5 *"]
        {
            let text = format!("[Event \"New\"]\n{}", frame.replace('@', &inside));
            assert_eq!(uci(&only_game(&text)), "e2e4 e7e5", "{text}");
        }
    }
}

#[test]
fn a_stray_brace_in_a_later_game_does_not_close_a_comment() {
    assert!(read("1. e4 {a { sign; so} e5 *\n\n[Event \"B}\"]\n\n1. d4 *").iter().map(Result::is_ok).eq([true, true]));
    let found = read("1. e4 {oops 1-0\n\n[Event \"B\"]\n\n1. d4 d5} 2. c4 0-1\n");
    assert_eq!(found[0].as_ref().unwrap_err().token(), "{");
    assert_eq!((found.len(), uci(found[1].as_ref().unwrap()).as_str()), (2, "d2d4 d7d5 c2c4"));
}

#[test]
fn a_forgotten_brace_and_a_stray_one_lose_no_game_between_them() {
    let openings = [
        "1. e4 e5 {a good start 2. Nf3 Nc6 1-0",
        "1. e4 e5 {a good start 2. Nf3 Nc6 1–0\n\nRound two",
        "1. e4 e5 {a good 2. Nf3 {start Nc6 1-0",
        "1. e4 e5 {cut off",
        "{a good game 1. e4 e5 1-0",
        "1. e4 e5 1-0 {a good game",
    ];
    let strays = [
        "1. c4 e5 (time trouble} 1-0",
        "1. c4 e5 } 2. Nf3 Nc6 1-0",
        "1. c4 e5 {solid}} 2. Nf3 1-0",
        "1. c4 e5 2. g3 {solid}} Nc6 1-0",
        "} 1. c4 e5 1-0",
        "1. c4 e5}",
    ];
    for (opening, stray) in openings.into_iter().flat_map(|opening| strays.map(|stray| (opening, stray))) {
        for (clean, count) in [("1. d4 d5 0-1", 1), ("1. d4 d5 {ok} 2. c4 0-1", 1), ("1. d4 {ok} d5 0-1", 30)] {
            let games = [vec![opening], vec![clean; count], vec![stray]].concat();
            let text: String = games.iter().map(|moves| format!("[Event \"Club\"]\n\n{moves}\n\n")).collect();
            let found = read(&text);
            assert!(found.iter().take(2).any(Result::is_err), "{text}");
            let kept = found.iter().flatten().filter(|game| uci(game).starts_with("d2d4"));
            assert_eq!(kept.count(), count, "{text}");
        }
    }
}

#[test]
fn a_comment_that_may_be_open_or_a_quotation_is_a_fault_that_says_so() {
    for tags in ["[Event \"Club\"]\n", "  [Event \"Club\"]\n", "[Event \"Club\"] ", ""] {
        for stray in
            ["1. c4 e5 } 2. Nf3 1-0", "1. c4 {solid}} e5 1-0", "1. c4 e5 1-0 }", "1. c4 e5 1-0 {ok}}\n\nThe end"]
        {
            let text = format!("{tags}1. e4 e5 {{good 1-0\n\n{tags}{stray}\n");
            let found = read(&text);
            assert!(found[0].as_ref().is_err_and(|fault| fault.to_string().contains("if it quotes")), "{text}");
            assert!(uci(found[1].as_ref().unwrap()).starts_with("c2c4 e7e5"), "{text}");
        }
    }
}

#[test]
fn a_comment_may_quote_the_start_of_a_game() {
    for (lead, after) in
        [("Compare:", "2. Nf3 Nc6 3. d4"), ("Compare", "2. Nf3 Nc6 3. d4"), ("It was 1-0 in:", "Nf3 Nc6 d4")]
    {
        let text = format!("1. e4 e5 {{{lead}\n\n[Event \"Old\"]\n\n1. c4 c5 2. Nc3 and so on}} {after} *");
        assert_eq!(uci(&only_game(&text)), "e2e4 e7e5 g1f3 b8c6 d2d4");
    }
}

#[test]
fn plies_can_be_limited_with_those_of_the_variations() {
    let text = "1. e4 (1. d4) e5 * 1. e4 (1. d4 d5) e5 * 1. c4 *";
    let found = Reader::new(text.as_bytes()).with_ply_limit(3).flatten();
    assert!(found.map(|game| game.is_err_and(|fault| fault.is_past_ply_limit())).eq([false, true, false]));
}

#[test]
fn tags_that_make_no_sense() {
    assert_fault("[Event \"A\"]\n[White \"Sm", "[White", "not whole");
    assert_fault("[Round\n[FEN \"k7/8/8/8/8/8/8/K6R w\"]\n1. Rh2 *", "[Round", "not whole");
    assert_fault("[FEN \"8/8/8/8/8/8/8/K7 w\"]\n1. Ka2 *", "8/8/8", "Black has no king");
    assert_fault("[Variant \"Crazyhouse\"]\n1. e4 *", "Crazyhouse", "other rules");
    assert_fault("[Variant \"Grand\"]\n[FEN \"10/10 w\"]\n1. e4 *", "Grand", "other rules");
    assert_fault("[Result \"1-0\"]\n1. e4 1/2-0", "1/2-0", "end with 1/2-0");
    assert_fault("[Result \"0-1\"]\n1. e4 1-0", "1-0", "the Result tag says 0-1");
    assert_fault("1. e4 $256 *", "$256", "from 0 to 255");
}

#[test]
fn a_text_with_no_game_is_not_passed_as_fine() {
    let fault = read("Dear all,\nsee you on Friday.").remove(0).unwrap_err();
    assert!(fault.to_string().starts_with("There is no game here"));
}

#[test]
fn a_fault_in_a_game_without_tags_spares_the_next() {
    let found = read("1. e4 e4 2. Nf3 1-0\n1. d4 d4\n1. c4 c5 *");
    assert_eq!(found.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let nested = |depth| format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(only_game(&only_game(&nested(255)).to_string()).main_line(), only_game(&nested(255)).main_line());
    assert_fault(&nested(256), "(", "limit of 255");
    assert_fault(&nested(100_000), "(", "limit of 255");
    assert_fault(&format!("1. e4 e5 {} *", "x".repeat(256)), "xxx", "limit of 255 bytes");
    assert_fault(&format!("[Event \"{}\"]\n1. e4 *", "x".repeat(70_000)), "[Event", "limit of 64 KiB");
    assert_fault(&format!("1. e4 {{{}}} *", "x ".repeat(600_000)), "{", "limit of 1 MiB");
    only_game(&format!("1. e4 {{{}}} *", "x ".repeat(500_000)));
    for moves in [270_000, 700_000] {
        assert_fault(&format!("[Event \"Long\"]\n{}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(moves)), "[Event", "limit of 4 MiB");
    }
}

#[test]
fn the_source_line_is_cut_short_and_safe_to_print() {
    let fault = read(format!("1. e4 {{{}\u{1b}[2J}} e4\t{{\u{202e}x}} *", "a".repeat(99))).remove(0).unwrap_err();
    assert_eq!(fault.context(), (&*format!("…{}\u{fffd}[2J}} ", "a".repeat(54)), " {x} *"));
}
