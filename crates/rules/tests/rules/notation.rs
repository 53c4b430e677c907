//! Reading and writing moves and FENs, and exporting a game as PGN.

use std::time::Duration;

use touchmove_rules::{Action, Code, Color, Game, Position, TimeControl, Variant};

use crate::{game, position};

fn assert_reads_as(fen: &str, uci: &str, spellings: &[&str]) {
    let position = position(fen);
    for text in spellings {
        assert_eq!(position.read_move(text).map(|legal| position.uci(legal)).as_deref(), Ok(uci), "{text}");
    }
}

#[test]
fn a_move_reads_however_it_is_typed() {
    let fen = "r3k2r/1P6/8/3pP3/8/5N2/8/R3K2R w KQkq d6";
    assert_reads_as(
        fen,
        "f3d4",
        &["Nd4", "nd4", "ND4", "Nf3-d4", "f3 d4", "F3–D4", "Nfd4", "N3d4", "♘d4", "♞d4", " Nd4!? "],
    );
    assert_reads_as(
        fen,
        "f3d4",
        &["12. Nd4", "12...Nd4", "knight d4", "Knight to d4", "f3 to d4", "\u{feff}Nd4\u{a0}"],
    );
    assert_reads_as(
        fen,
        "e1g1",
        &["O-O", "0-0", "o-o", "OO", "O–O+", "e1g1", "e1h1", "Ke1-g1", "castle kingside", "short castle"],
    );
    assert_reads_as(fen, "e1c1", &["O-O-O", "0-0-0", "e1c1", "castles long", "castle queen side"]);
    assert_reads_as(
        fen,
        "e5d6",
        &["exd6", "ed6", "exd6 e.p.", "exd6ep", "e5xd6", "e:d6", "xd6", "pawn takes d6 en passant"],
    );
    assert_reads_as(
        fen,
        "b7b8n",
        &["b8=N", "b8N", "b8n", "B8N", "b8(N)", "b8/N", "b7b8n", "b8 knight", "b8 promotes to a knight", "b8=♘"],
    );
    assert_reads_as(fen, "b7a8b", &["bxa8=B", "ba8b", "BXA8=B", "b7xa8 bishop"]);
}

#[test]
fn the_case_of_a_leading_b_decides_between_pawn_and_bishop() {
    let both = "4k3/8/8/8/8/2n5/1P1B4/4K3 w";
    assert_reads_as(both, "b2c3", &["bxc3", "bc3", "b2c3", "B2C3"]);
    assert_reads_as(both, "d2c3", &["Bxc3", "Bc3", "bishop takes c3", "♗c3", "bd2c3"]);
    assert_reads_as(both, "d2f4", &["bf4", "BF4"]);
    assert_eq!(position(both).read_move("BXC3").unwrap_err().code(), Code::Ambiguous);
}

#[test]
fn a_small_b_is_the_bishop_where_no_pawn_could_be_meant() {
    assert_reads_as("4k3/8/8/1p6/B7/8/1P6/4K3 w", "a4b3", &["bb3"]);
    assert_reads_as("4k3/8/8/1p6/1P6/3B4/8/4K3 w", "d3b5", &["bxb5", "takes b5"]);
    assert_reads_as("4k3/8/8/8/8/1P6/8/4KB2 w", "f1c4", &["bc4"]);
}

#[test]
fn a_capital_from_a_phone_does_not_turn_a_square_into_a_bishop() {
    assert_reads_as("4k3/8/8/8/8/8/1P6/1NB1K3 w", "b1c3", &["B1c3", "B1 to c3"]);
    assert_reads_as("4k3/8/8/8/8/8/1P6/1NB1K3 w", "b2b4", &["B2b4", "B2->b4"]);
    assert_eq!(position("4k3/8/8/8/8/8/8/1NB1K3 w").read_move("B1d2").unwrap_err().code(), Code::Ambiguous);
    assert_reads_as("4k3/8/8/8/8/2B5/8/1NB1K3 w", "c1d2", &["B1d2"]);
}

#[test]
fn a_pinned_pawn_is_not_quietly_swapped_for_the_bishop() {
    let refusal = position("1r2k3/8/8/8/8/2p5/1P1B4/1K6 w").read_move("bxc3").unwrap_err();
    assert_eq!(refusal.code(), Code::Pinned);
}

#[test]
fn a_pinned_twin_needs_no_disambiguation() {
    let game = game("", "e4 e5 Nc3 Nc6 Bb5 d6 Nf3 Ne7");
    let last = game.plies().last().unwrap();
    assert_eq!(last.before().uci(last.played()), "g8e7");
    assert_eq!(last.before().san(last.played()), "Ne7");
}

#[test]
fn chess960_castling_is_king_takes_rook() {
    let fen = "4k3/8/8/8/8/8/8/RK4R1 w GA";
    assert_reads_as(fen, "b1a1", &["O-O-O", "b1a1"]);
    assert_reads_as(fen, "b1c1", &["Kc1", "b1c1"]);
    assert_eq!(game(fen, "O-O").position().fen(), "4k3/8/8/8/8/8/8/R4RK1 b - - 1 1");
}

#[test]
fn chess960_rights_keep_their_notation_and_their_meaning() {
    for fen in [
        "rk4r1/8/8/8/8/8/8/RK4R1 w KQkq - 0 1",
        "rk4r1/8/8/8/8/8/8/RK4R1 w GAga - 0 1",
        "r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1",
        "rk4rr/8/8/8/8/8/8/RK4RR w GQkq - 0 1",
    ] {
        assert_eq!(position(fen).fen(), fen);
        assert!(position(fen).is_chess960(), "{fen}");
    }
    assert!(position(&Position::chess960(518).unwrap().fen()).is_chess960());
}

#[test]
fn wing_letters_mean_chess960_only_if_both_colours_bear_them_out() {
    // The black rank, the white rank, the letters, and those written back as standard chess and as Chess960.
    for (black, white, letters, is_chess960, standard, chess960) in [
        ("rk4r1", "RK4R1", "KQkq", true, "-", "KQkq"),
        ("rk4r1", "RK4R1", "KQk", true, "-", "KQk"),
        ("1r2k2r", "1R2K2R", "KQkq", true, "Kk", "KQkq"),
        ("r4rk1", "R3K2R", "KQkq", false, "KQ", "HAa"),
        ("r4rk1", "R4RK1", "KQkq", false, "-", "Qq"),
        ("r3k2r", "1R2K2R", "KQkq", false, "Kkq", "HBha"),
        ("r3k2r", "1R2K2R", "KQk", false, "Kk", "HBh"),
        ("r2k3r", "R4K1R", "KQkq", false, "-", "HAha"),
        ("rk4r1", "RK4R1", "KQ", false, "-", "GA"),
        ("rk4r1", "RK4R1", "Kq", false, "-", "Ga"),
        ("r3k2r", "R3K2R", "KQkq", false, "KQkq", "HAha"),
    ] {
        let fen = |letters| format!("{black}/8/8/8/8/8/8/{white} w {letters} - 0 1");
        let read = |variant| Position::from_fen(&fen(letters), variant).unwrap();
        let [as_standard, as_chess960] = [Variant::Standard, Variant::Chess960].map(|variant| read(Some(variant)));
        assert_eq!(read(None), if is_chess960 { as_chess960 } else { as_standard }, "{}", fen(letters));
        assert_eq!((as_standard.is_chess960(), as_standard.fen()), (false, fen(standard)));
        assert_eq!((as_chess960.fen(), position(&fen(chess960))), (fen(chess960), as_chess960));
    }
}

#[test]
fn the_fen_for_keys_keeps_wing_letters() {
    let fen = "r3k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1";
    assert_eq!(Position::from_fen(fen, Some(Variant::Chess960)).unwrap().x_fen(), fen);
}

#[test]
fn a_bad_counter_in_an_epd_line_is_named() {
    let error = "4k3/8/8/8/8/8/8/R3K3 w - - hmvc many;".parse::<Position>().unwrap_err();
    assert!(error.to_string().contains("many"), "{error}");
}

#[test]
fn a_pasted_fen_reads_like_a_clean_one() {
    let clean = position("4k2r/8/8/8/8/8/8/R3K3 b Qk - 3 20");
    for pasted in [
        "\u{feff}4k2r/8/8/8/8/8/8/R3K3\u{a0}b\tQk – 3 20\r\n",
        "\"4k2r/8/8/8/8/8/8/R3K3 B -Qk- - 3 20\"",
        "4k2r/8/8/8/8/8/8/R3K3/_b_kQ_-_3_20",
        "[FEN \"4k2r/8/8/8/8/8/8/R3K3 b Qk - 3 20\"]",
        "FEN: 4k2r/ 8/ 8/ 8/\n8 / 8 / 8 / R3K3 black Qk 3 20.",
        "https://example.org/analysis/standard/4k2r/8/8/8/8/8/8/R3K3_b_Qk_-_3_20",
        "https://example.org/analysis?fen=4k2r%2F8%2F8%2F8%2F8%2F8%2F8%2FR3K3+b+Qk+-+3+20",
        "4k2r/8/8/8/8/8/8/R3K3 b Qk - 3 20 bm Rh1+; id \"one\";",
        "4k2r/8/8/8/8/8/8/R3K3 b Qk - 3 20; bm #5;",
        "4k2r/8/8/8/8/8/8/R3K3 b Qk - 3 20 ;D1 16 ;D2 71",
        "4k2r/8/8/8/8/8/8/R3K3 b Qk - hmvc 3; fmvn 20;",
        "4k2r/8/8/8/8/8/8/R3K3 b Qk -;fmvn 20;hmvc 3",
        "4k2r/8/8/8/8/8/8/R3K3 b Qk - bm Rh1#; c0 \"a; hmvc 9; 1/2/3/4/5/6/7/8/9\"; fmvn 20; hmvc 3;",
        "'4k2r/8/8/8/8/8/8/R3K3 b Qk - 0 1 hmvc 3; fmvn 20;'",
        "https://example.org/editor/4k2r/8/8/8/8/8/8/R3K3_b_Qk_-_3_20?color=white",
        "https://example.org/editor/4k2r/8/8/8/8/8/8/R3K3 b Qk - 3 20?color=white&from=a/b",
        "<https://example.org/analysis/4k2r/8/8/8/8/8/8/R3K3_b_Qk_-_3_20/#39>",
        "example.org/editor/4k2r/8/8/8/8/8/8/R3K3%20b%20Qk%20-%203%2020?color=white",
        "https://example.org/a/b/c/d/e/f/g?tab=1&fen=4k2r%2f8%2f8%2f8%2f8%2f8%2f8%2fR3K3+b+Qk+-+3+20&flip=true#top",
        "http://localhost:8000/?4k2r/8/8/8/8/8/8/R3K3_b_Qk_-_3_20",
        "https://example.org/?fen=4k2r/8/8/8/8/8/8/R3K3%2Bb%20Qk%20%2D%203%2020",
        "fen=4k2r/8/8/8/8/8/8/R3K3+b+Qk+-+3+20&flip=true",
    ] {
        assert_eq!(position(pasted), clean, "{pasted}");
    }
}

#[test]
fn counters_at_their_limit_do_not_overflow() {
    let position = position("4k3/8/8/8/8/8/8/R3K3 b - - 4294967295 4294967295");
    let next = position.play(position.read_move("Kd8").unwrap()).unwrap();
    assert_eq!((next.halfmove_clock(), next.fullmove_number()), (u32::MAX, u32::MAX));
}

#[test]
fn pgn_has_the_roster_first_and_text_stays_text() {
    let pgn = game("", "f3 e5 g4 Qh4").pgn(&[("Black", "A \"B\" \\\n[C]"), ("My tag", "x"), ("Result", "1-0")]);
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "A \"B\" \\ [C]"]
[Result "0-1"]
[My_tag "x"]
[Termination "normal"]

1. f3 e5 2. g4 Qh4# 0-1

"#;
    assert_eq!(pgn, expected);
}

#[test]
fn pgn_carries_the_set_up_and_the_clocks() {
    let control = |seconds| TimeControl::new(Duration::from_secs(seconds), Duration::from_secs(2)).unwrap();
    let mut game = Game::new(position("rk4r1/8/8/8/8/8/8/1K5R b ga - 0 9")).with_clocks(control(3700), control(60));
    for (by, text, at) in [(Color::Black, "O-O", 0), (Color::White, "Rh2", 0), (Color::Black, "Rf1+", 5)] {
        game.act(by, Action::Move(text), Duration::from_secs(at)).unwrap();
    }
    let expected = r#"[Result "*"]
[BlackTimeControl "60+2"]
[FEN "rk4r1/8/8/8/8/8/8/1K5R b ga - 0 9"]
[SetUp "1"]
[Variant "Chess960"]
[WhiteTimeControl "3700+2"]

9... O-O {[%clk 0:01:00]} 10. Rh2 {[%clk 1:01:40]} 10... Rf1+ {[%clk 0:00:57]}
*

"#;
    assert!(game.pgn(&[]).ends_with(expected), "{}", game.pgn(&[]));
}

#[test]
fn pgn_keeps_the_fractions_of_a_time_control() {
    for (initial, increment, tag) in [(60_000, 500, "60+0.5"), (7500, 1130, "7.5+1.13"), (10_800_000, 1, "10800+0.001")]
    {
        let control = TimeControl::new(Duration::from_millis(initial), Duration::from_millis(increment)).unwrap();
        let pgn = Game::default().with_clocks(control, control).pgn(&[]);
        assert!(pgn.contains(&format!("[TimeControl \"{tag}\"]")), "{pgn}");
    }
}
