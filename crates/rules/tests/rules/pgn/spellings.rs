//! Untidy text gives the same games as clean text.

use super::{games, movetext, only_game, uci};

#[track_caller]
fn assert_all_read_as(clean: &str, untidy: &[&str]) {
    let clean = games(clean);
    for text in untidy {
        assert_eq!(games(text), clean, "{text}");
    }
}

/// Each spelling goes in the place of `@`.
#[track_caller]
fn assert_all_read_alike(frame: &str, spellings: &[&str]) {
    let texts: Vec<String> = spellings.iter().map(|spelling| frame.replace('@', spelling)).collect();
    assert_all_read_as(&texts[0], &texts.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn castling() {
    let frame = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1\"] 1. @ Ke7 0-1";
    assert_all_read_alike(
        frame,
        &[
            "O-O",
            "0-0",
            "o-o",
            "OO",
            "00",
            "O–O",
            "O—O",
            "O‑O",
            "0 - 0",
            "О-О",
            "Ｏ－Ｏ",
            "O-0",
            "e1g1",
            "Ke1-g1",
            "e1h1",
            "O-\nO",
        ],
    );
    assert_all_read_alike(
        frame,
        &["O-O-O", "O O O", "0-0-0", "o-o-o", "OOO", "000", "0−0−0", "O - O - O", "e1c1", "O-O-O+"],
    );
    assert_all_read_as(&frame.replace('@', "O-O"), &[&frame.replace(". @", ".0-0"), &frame.replace(". @", " 0-0")]);
}

#[test]
fn promotion_and_en_passant() {
    assert_all_read_alike(
        "[FEN \"7k/4P3/8/8/8/8/8/K7 w - - 0 1\"] 1. @ Kg7 *",
        &[
            "e8=R+", "e8R", "e8r", "e8=r", "e8(R)", "e8/R", "e8=♖", "e8♜", "e7e8r", "e7-e8=R", "e8 = R", "e8 R",
            "e8 (R)", "e8:R", "E8=R", "e8=T", "e8(R)+",
        ],
    );
    assert_all_read_alike(
        "1. e4 a6 2. e5 d5 3. @ cxd6 *",
        &[
            "exd6",
            "exd6ep",
            "exd6 ep",
            "exd6e.p.",
            "exd6 e.p.",
            "exd6 e. p.",
            "exd6 (e.p.)",
            "exd6(ep)",
            "ed6",
            "e5xd6 E.P.",
            "exd6 en passant",
            "e:d6",
            "e×d6",
            "e x d6",
            "ed6:",
            "exd6 e.p.+",
        ],
    );
}

#[test]
fn results() {
    assert_all_read_alike(
        "1. e4 e5 @",
        &[
            "1-0",
            "1–0",
            "1 - 0",
            "1:0",
            "1-O",
            "(1-0)",
            "[1-0]",
            "— 1-0",
            "and White won",
            "1-0.",
            "1—0",
            "1--0",
            "+:-",
            "Black resigns",
            "White wins.",
            "１－０",
        ],
    );
    assert_all_read_alike("1. e4 e5 @", &["0-1", "0–1", "O-1", "0 : 1", "-:+", "White resigns"]);
    assert_all_read_alike(
        "1. e4 e5 @",
        &[
            "1/2-1/2",
            "½-½",
            "½ – ½",
            "1/2",
            "½",
            "0.5-0.5",
            "0,5:0,5",
            ".5-.5",
            "=-=",
            "1⁄2-1⁄2",
            "Draw",
            "draw agreed",
            "1/2 - 1/2",
        ],
    );
    assert_all_read_alike("[Result \"@\"] 1. e4 *", &["1/2-1/2", "½-½", "=", " 1/2 ", "draw"]);
    assert_all_read_alike(
        "1. f3 e5 2. g4 @",
        &["Qh4# 0-1", "Qh4#0-1", "Qh4++ 0-1", "Qh4 mate 0-1", "Qh4 # 0-1", "Qh4‡ 0-1"],
    );
}

#[test]
fn a_double_forfeit_has_no_result_and_is_not_castling() {
    let game = only_game("[Result \"0-0\"]\n\n0-0\n");
    assert_eq!((game.result(), game.tag("OriginalResult"), uci(&game).as_str()), ("*", Some("0-0"), ""));
    assert_all_read_alike(
        "[Result \"0-0\"]\n\n@\n",
        &["0-0", "0-0 0-0", "0-0\n0-0", "0-0 *", "*", "(-)-(-)", "-:-", "0F-0F", ""],
    );
    let untagged = only_game("[Result \"*\"]\n\n0-0 0-0\n");
    assert_eq!((untagged.result(), untagged.tag("OriginalResult")), ("*", Some("0-0")));
    assert_all_read_alike(
        "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 @",
        &["4. O-O *", "4. 0-0 0-0", "0-0 0-0", "4. 0-0"],
    );
}

#[test]
fn forfeits_and_the_scores_that_an_arbiter_gives() {
    assert_all_read_alike("[Result \"@\"]\n\n@", &["1-0", "(+)-(-)", "(+) – (-)", "1F-0F", "1-0ff"]);
    assert_all_read_alike("[Result \"@\"]\n\n@ @", &["0-1", "(-)-(+)"]);
    for (written, kept) in [("1/2-0", "1/2-0"), ("½–0", "1/2-0"), ("0.5:0", "1/2-0"), ("0-½", "0-1/2")] {
        let game = only_game(&format!("1. e4 e5 {written}"));
        assert_eq!((game.result(), game.tag("OriginalResult"), uci(&game).as_str()), ("*", Some(kept), "e2e4 e7e5"));
    }
}

#[test]
fn a_result_or_a_number_may_touch_the_move_before_it() {
    let start = "[FEN \"r3k3/6P1/8/8/8/8/8/4K2R b Kq - 0 1\"] 1... Kd7 2.";
    for played in ["Rh8", "Rh1h7+", "g8=Q", "g8N", "O-O", "0-0"] {
        for rest in ["1-0", "0-1", "1/2-1/2", "½-½", "2... Kc6 *"] {
            assert_all_read_alike(&format!("{start} {played}@{rest}"), &[" ", ""]);
        }
    }
}

#[test]
fn moves_as_scoresheets_and_books_have_them() {
    assert_all_read_alike("1. e4 c5 2. d4 @ 3. Qxd4 *", &["cxd4", "cd", "cxd", "c:d", "cxPd4"]);
    assert_all_read_alike("1. a4 c5 2. b4 @ *", &["cxb4", "cb"]);
    assert_all_read_alike("[FEN \"7k/8/1n6/8/3B4/8/8/K7 b\"] 1... Kg8 2. @ *", &["Bxb6", "BxNb6"]);
    assert_all_read_alike("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. @ Kg7 *", &["a8=Q+", "a8+=Q", "a8+Q"]);
    let frame = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1\"] 1. @ Ke7 0-1";
    assert_all_read_alike(
        frame,
        &["O-O", "castle short", "castles king side", "enroque corto", "petit\nroque", "kurze Rochade"],
    );
    assert!(super::read("[FEN \"7k/1P6/8/8/8/8/8/K7 w\"] 1. b8=P *")[0].is_err());
}

#[test]
fn punctuation_of_books_newspapers_and_sites() {
    assert_all_read_as(
        "1. e4 e5 2. Nf3 (2. f4 exf4) (2. d4) 2... Nc6 3. Bb5 1-0",
        &[
            "1.e4 e5 2.Nf3 [2.f4 exf4] [2.d4] 2...Nc6 3.Bb5 1-0",
            "1.e4 e5 2.Nf3\n[2.f4 exf4; 2.d4]\n2...Nc6 3.Bb5 1-0",
            "1. e4 e5) 2. Nf3 (2. f4 exf4)) (2. d4) Nc6 3. Bb5) 1-0)",
            "1. e4 0.1s e5 12s 2. Nf3 (2. f4 exf4) (2. d4) Nc6 1m 5s 3. Bb5 1-0 1-0",
        ],
    );
    assert_all_read_as(
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0",
        &[
            "1. e4 e5; 2. Nf3 Nc6; 3. Bb5; 1-0",
            "1. e4 e5 ; 2. Nf3 Nc6 ;\n3. Bb5 1-0",
            "1. e4; e5; 2. Nf3; Nc6; 3. Bb5 1-0",
        ],
    );
    for comment in ["; 2. d4\n2. Nf3", "; 2. d4 is usual\nNf3", " ; 2. d4 exd4\nNf3"] {
        assert_eq!(uci(&only_game(&format!("1. e4 e5{comment} *"))), "e2e4 e7e5 g1f3", "{comment}");
    }
    assert_eq!(movetext("1. e4 (D) {a {very} old move} e5 *"), "1. e4 {(D)} {a ｛very｝ old move} 1... e5 *");
}

#[test]
fn moves_and_their_layout() {
    assert_all_read_as(
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 *",
        &[
            "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6",
            "1.e4 e5 2.nf3 nc6 3.bb5 a6 4.bxc6 dxc6",
            "1. E4 E5 2. NF3 NC6 3. BB5 A6 4. BXC6 DXC6",
            "1. E4 E5 2. Nf3 Nc6 3. Bb5 A6 4. Bxc6 Dxc6",
            "1) e4, e5 2) Nf3, Nc6 3) Bb5, a6 4) B:c6, d:c6",
            "1\te4\te5\r2\tNf3\tNc6\r3\tBb5\ta6\r4\tBxc6\tdxc6\r\u{1a}",
            "| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |\n| 3 | Bb5 | a6 |\n| 4 | Bxc6 | dxc6 |",
            "01. e4 - e5 02. Nf3 - Nc6 03. Bb5 - a6 04. Bxc6 - dxc6.",
            "1. e4 2. e5 3. Nf3 4. Nc6 5. Bb5 6. a6 7. Bxc6 8. dxc6",
            "1. e4 1. e5 2. Nf3 2. Nc6 3. Bb5 3. a6 4. Bxc6 4. dxc6",
            "1. e2 e4 e7 e5 2. g1 f3 b8 c6 3. f1 b5 a7 a6 4. b5 c6 d7 c6",
            "1e4 e5 2Nf3 Nc6 3Bb5 a6 4Bxc6 dxc6",
            "1 . e4 ... e5 2 . Nf3 … Nc6 3 . Bb5 3 ... a6 4.\nBxc6 4…\ndxc6",
            "1. e2 - e4 e7 – e5 2. Ng1 - f3 Nb8 - c6 3. Bf1 -b5 a7- a6 4. Bb5 x c6 d7 x c6",
            "1. ♙e4 ♟e5 2. ♘ f3 ♞\u{fe0e}c6 3. ♗b5 Pa6 4. ♗×c6 dxc6",
            "1.\u{a0}e4\u{202f}e5\u{2009}2.\u{200b}Nf3\u{3000}Nc6\u{2028}3. B\u{ad}b5 a6\u{200e} 4. Bxc6 dxc6",
            "１．ｅ４ ｅ５ ２．Ｎｆ３ Ｎｃ６ ３．Ｂｂ５ ａ６ ４．Ｂｘｃ６ ｄｘｃ６",
            "1. е4 е5 2. Nf3 Nс6 3. Bb5 а6 4. Bхс6 dхс6",
            "} 1. e4 } e5 2. Nf3} Nc6 3. Bb5 a6 {} () 4. Bxc6 dxc6 * }",
            "1. E2E4 E7E5 2. G1F3 B8C6 3. F1B5 A7A6 4. B5C6 D7C6",
            "Game one: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6",
        ],
    );
}

#[test]
fn tags_and_their_layout() {
    assert_all_read_as(
        "[Event \"Club night\"]\n[White \"O’Hara, A.\"]\n\n1. e4 *",
        &[
            "[Event \"Club night\"][White \"O’Hara, A.\"]1. e4 *",
            "  [ Event   \"Club night\" ] \t\n\n\n [White\"O’Hara, A.\"]\n1. e4",
            "[Event “Club night”]\n[White „O’Hara, A.“]\n1. e4",
            "[event 'Club night']\n[WHITE: \"O’Hara, A.\"]\n1. e4",
            "[Club games]\n[Event \"Club night] [White \"O’Hara, A.\"]\n1. e4",
            "[Event Club night]\n[White «O’Hara, A.»]\n1. e4",
            "[Event \"Club night\"\n[White \"O’Hara, A.]\n1. e4",
            "[Event\n\"Club\r\nnight\"\n]\n[White\u{a0}\"O’Hara, A.\"]]\n1. e4",
            "[Event \"Club night\"]\n% note\n[White \"O’Hara, A.\"]}\n1. e4",
        ],
    );
    assert_eq!(only_game("[Site \"C:\\games\\\"]\n*").tag("Site"), Some("C:\\games\\"));
    assert_eq!(only_game(r#"[Site "a \"b\"] c"] *"#).tag("Site"), Some("a \"b\"] c"));
    assert_eq!(only_game("[Site \"\"] *").tag("Site"), Some(""));
}

#[test]
fn titles_and_rules_around_games() {
    let titles = [
        "",
        "Club games\n",
        "CLUB CHAMPIONSHIP 2025\n=========\n\n",
        "Games with 1. e4\n",
        "1. e4 openings\n-----\n",
        "1. Round\n",
        "2025-03-01\n\n",
        "B4 group, board 2 (White won 1-0)\nCastle Cup\n",
        "Smith - Jones 1-0\n",
        "# Our games\n\n```pgn\n",
        "* * *\n",
        "Турнир\n",
        "Sicilian 1. e4 c5\n",
    ];
    assert_all_read_alike("@[Event \"A\"]\n1. e4 1-0\n\n@[Event \"B\"]\n1. d4 0-1\n", &titles);
    assert_all_read_alike(
        "[Event \"A\"]\n1. e4\n\n@[Event \"B\"]\n1. d4 0-1\n\n@",
        &["", "Round two\n\n", "--------\n", "***\n"],
    );
    assert_all_read_alike("@1. e4 e5 1-0\n\n@1. d4 d5 0-1", &["", "My games\n", "Game 2\n\n"]);
}

#[test]
fn games_without_results_still_end() {
    let count = |text: &str| games(text).iter().map(|game| game.main_line().nodes().len()).collect::<Vec<_>>();
    assert_eq!(count("1. e4 e5 2. Nf3\n\n1. d4 d5\n1. c4"), [3, 2, 1]);
    assert_eq!(count("[Event \"A\"]\n[Site \"B\"]\n[Event \"C\"]\n\n[Event \"D\"]\n1. e4"), [0, 0, 1]);
    assert_eq!(count("[Event \"A\"]\n[Date \"1\"]\n\n[Date \"2\"]\n1. e4"), [1]);
    assert_eq!(count("1. e4 e5 1. d4 d5\n\n1 c4"), [2, 2, 1]);
    assert_eq!(count(" \n"), [0; 0]);
}

#[test]
fn glyphs_in_signs() {
    let text = "1. e4!? e5+= 2. Nf3+- Nc6 -/+ 3. Bb5∞ a6$2 4. Ba4 N 4... Nf6= 5. O-O‼ (⌓5. d3) b5 (=) 6. Bb3 (?!) *";
    let clean = "1. e4 $5 e5 $14 2. Nf3 $18 Nc6 $17 3. Bb5 $13 a6 $2 4. Ba4 $146 Nf6 $10 5. O-O $3 (5. d3 $142) 5... b5 {(=)} 6. Bb3 $6 *";
    assert_eq!(movetext(text), clean);
    assert_eq!(
        movetext("1. ♘ f3 +0.35 ♞ c6 0.5 2. ♘ g1 ♞b8N resigns 1-0"),
        "1. Nf3 {+0.35} 1... Nc6 {0.5} 2. Ng1 Nb8 $146 {resigns} 1-0"
    );
    assert_eq!(movetext("1. e4 f5 2. Qh5++- *"), "1. e4 f5 2. Qh5+ $18 *");
}

#[test]
fn null_moves() {
    assert_all_read_alike("1. e4 @ 2. d4 *", &["--", "Z0", "0000", "—", "––", "null", "---", "----", "<>"]);
    assert_all_read_alike("[Event \"?\"] 1.@e5 *", &[" -- ", " --- ", "\n---\n"]);
    assert_all_read_alike("1. e4 e5\n@\n2. d4 *", &["", "---", "|---|:---:|---|", "======"]);
    assert_all_read_alike("[FEN \"k7/8/8/8/8/8/8/K6R b - - 0 9\"] @ Kb8 *", &["9...", "9. --", "9. ...", "1.", "9. …"]);
}

#[test]
fn a_sign_is_punctuation_where_the_numbers_leave_no_room_for_a_move() {
    for moves in [
        "1. e4 e5 2. Nf3 Nc6 --- 1-0",
        "1. e4 e5 2. Nf3 Nc6 --- {White resigned}",
        "1. e4 e5 --- 2. Nf3 Nc6 --- *",
        "1. e4 --- e5 — 2. Nf3 --- Nc6 *",
        "1. e4 --- 1... e5 (1... c5 ---) ---- 2. Nf3 Nc6 *",
        "1. --- e4 e5 2. Nf3 Nc6 *",
        "1.- e4 e5 2.- Nf3 Nc6 *",
        "1 - e4 e5 2 - Nf3 Nc6 *",
        "1. e4 e5 2.. Nf3 Nc6 *",
        "1.. e4 {best} 1... e5 2.. Nf3 (2. d4) Nc6 *",
        "1... e4 e5 2. Nf3 Nc6 *",
    ] {
        assert_eq!(uci(&only_game(&format!("[Event \"?\"]\n{moves}"))), "e2e4 e7e5 g1f3 b8c6", "{moves}");
    }
    assert_eq!(uci(&only_game("1. e4 e5 2. Nf3 --- 1-0")), "e2e4 e7e5 g1f3");
    assert_eq!(uci(&only_game("1. e4 e5 --- 2... Nc6 3. --- --- 4. d4 *")), "e2e4 e7e5 0000 b8c6 0000 0000 d2d4");
    assert_eq!(uci(&only_game("[Event \"?\"] e4 --- d4 *")), "e2e4 0000 d2d4");
}

#[test]
fn chess960_is_known_by_its_tag_or_its_rights() {
    for variant in ["Chess960", "chess 960", "Fischerandom", "Freestyle Chess"] {
        let game = only_game(&format!("[Variant \"{variant}\"] 1. Nf3 a6 2. g3 a5 3. Bg2 a4 4. O-O *"));
        assert!(uci(&game).ends_with("e1h1"), "{variant}");
    }
    assert_eq!(uci(&only_game("[FEN \"7k/8/8/8/8/8/8/RK6 w A - 0 1\"] 1. O-O-O *")), "b1a1");
    let (lopsided, mirrored) = ("7k/8/8/8/8/8/8/RK6 w Q", "rk6/8/8/8/8/8/8/RK6 w Qq");
    for (variant, fen, is_chess960) in [
        ("", lopsided, false),
        ("Chess960", lopsided, true),
        ("From Position", mirrored, true),
        ("Standard", mirrored, false),
    ] {
        let game = only_game(&format!("[Variant \"{variant}\"] [FEN \"{fen}\"] *"));
        assert_eq!((game.start().is_chess960(), game.start().read_move("O-O-O").is_ok()), (is_chess960, is_chess960));
        assert_eq!(only_game(&game.to_string()).start(), game.start());
    }
}

#[test]
fn a_game_played_on_past_a_draw_by_rule_is_read_in_full() {
    assert_eq!(only_game(&"Nf3 Nf6 Ng1 Ng8 ".repeat(100)).main_line().nodes().len(), 400);
    assert_eq!(uci(&only_game("[FEN \"k7/8/8/8/8/8/8/K7 w\"] 1. Kb1 Kb8 *")), "a1b1 a8b8");
}
