//! Moves as they appear in older books and on scoresheets, and spelt out in four languages.

use touchmove_rules::{Code, Language, Position};

use crate::position;

fn read(fen: &str, text: &str, language: &str) -> Result<String, Code> {
    let position = position(fen);
    let read =
        language.parse().map_or_else(|_| position.read_move(text), |language| position.read_move_in(text, language));
    read.map(|legal| position.uci(legal)).map_err(|refusal| refusal.code())
}

/// The spellings are separated by commas. `""` is for no language.
#[track_caller]
fn assert_all_give(fen: &str, language: &str, expected: Result<&str, Code>, spellings: &str) {
    for text in spellings.split(", ") {
        assert_eq!(read(fen, text, language), expected.map(String::from), "{text} in {language:?}");
    }
}

#[test]
fn a_pawn_captures_by_its_files_alone() {
    let fen = "r3k3/1P6/8/3pP3/1n6/2P5/8/4K3 w - d6";
    assert_all_give(fen, "", Ok("c3b4"), "cb, cxb, c:b, CB, Cb, cb!, pawn cb");
    assert_all_give(fen, "", Ok("e5d6"), "ed, exd, ed e.p., edep");
    assert_all_give(fen, "", Ok("b7a8q"), "ba=Q, baQ, bxa(Q)+, ba queen, ba=D");
    assert_all_give(fen, "", Err(Code::PromotionRequired), "ba");
    assert_all_give(fen, "", Err(Code::PawnNothingToCapture), "cd, ef");
    assert_all_give(fen, "", Err(Code::NoPiece), "gh, de");
    assert_all_give(fen, "", Err(Code::Unreadable), "ce, cc, Ba, bar, c, cx");
    assert_all_give(fen, "fr", Err(Code::Unreadable), "Cb");
    assert_all_give("4k3/8/4p3/3P4/8/8/8/4K3 w", "fr", Ok("d5e6"), "de, de6, de+");
    let doubled = position("4k3/8/3p4/2P5/3p4/2P5/8/4K3 w").read_move("cd").unwrap_err();
    assert_eq!(doubled.to_string(), "More than one of your pawns can capture that way, so say which: cxd4 or cxd6.");
}

#[test]
fn a_captured_piece_that_is_named_must_be_there() {
    let fen = "4k3/8/1n6/P1Bp4/4P3/8/8/4K3 w";
    assert_all_give(
        fen,
        "",
        Ok("c5b6"),
        "BxNb6, Bc5xNb6, B:Nb6, ♗x♞b6, bishop takes knight on b6, LxSb6, fou prend cavalier en b6",
    );
    assert_all_give(fen, "", Ok("a5b6"), "axNb6, PxNb6, axCb6");
    assert_all_give(fen, "", Ok("e4d5"), "exPd5, PxPd5");
    assert_all_give(fen, "", Err(Code::NoPiece), "BxRb6, BxPb6, axQb6, exNd5, BxNd4, Läufer schlägt Turm auf b6");
    assert_all_give("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "", Ok("e5d6"), "exPd6");
}

#[test]
fn a_check_sign_may_come_before_the_promotion() {
    let fen = "1r2k3/P7/8/8/8/8/8/4K3 w";
    assert_all_give(fen, "", Ok("a7a8q"), "a8+=Q, a8+Q, a8=+Q, a8#=Q, a8+(Q)");
    assert_all_give(fen, "", Ok("a7b8r"), "axb8+=R, ab+=R");
    assert_all_give(fen, "fr", Ok("a7a8r"), "a7a8r, a8=T");
}

#[test]
fn a_promotion_to_p_is_a_knight_only_in_a_game_that_is_dutch() {
    let start = position("8/1P6/8/8/8/5k2/7p/2K5 w");
    let detected = |moves: &[&str]| Language::detect(&start, moves).unwrap().code();
    assert_eq!([&["b8=P"][..], &["b7b8p"], &["b8(P)", "Kg2"], &["b8=K"]].map(detected), ["en"; 4]);
    assert_eq!([&["b8=P", "h1=D"][..], &["b8=P", "Kg2", "Pc6"]].map(detected), ["nl"; 2]);
}

#[test]
fn castling_is_spelt_out_in_four_languages() {
    let fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
    for language in ["", "de", "es", "fr"] {
        assert_all_give(
            fen,
            language,
            Ok("e1g1"),
            "castle short, Castles king-side!, king castles short, king side castling",
        );
        assert_all_give(
            fen,
            language,
            Ok("e1g1"),
            "enroque corto, ENROQUE DE REY, petit roque, roque côté roi, kurze Rochade",
        );
        assert_all_give(
            fen,
            language,
            Ok("e1c1"),
            "enroque largo, enroque del lado de la dama, grand roque, Grand-Roque",
        );
        assert_all_give(
            fen,
            language,
            Ok("e1c1"),
            "lange Rochade, große Rochade, GROSSE ROCHADE, Rochade am Damenflügel",
        );
        assert_all_give(fen, language, Err(Code::Ambiguous), "enroque, roque, Rochade, king castles");
        assert_all_give(fen, language, Err(Code::Unreadable), "corto, enroque corto largo");
    }
}

#[test]
fn words_are_read_with_or_without_accents_and_never_swallow_a_moves_letters() {
    let fen = "4k3/1P6/8/8/8/2p5/3BP1K1/R5NR w";
    assert_all_give(
        fen,
        "de",
        Ok("d2c3"),
        "Läufer schlagt c3, LÄUFER SCHLÄGT c3, La\u{308}ufer nimmt den Bauern auf c3",
    );
    assert_all_give(fen, "es", Ok("g1f3"), "caballo a f3, C a f3, caballo de g1 a f3, de g1 a f3, g1 a f3");
    assert_all_give(fen, "fr", Ok("g1f3"), "cavalier en f3, le cavalier va à f3, Cavalier a f3, C en f3");
    assert_all_give(fen, "es", Ok("d2e3"), "A e3, alfil a e3");
    assert_all_give(fen, "es", Ok("b7b8b"), "b8=A, b8 A, peón a b8 corona a alfil");
    let rooks = "4k3/8/8/8/8/8/6K1/R6R w";
    assert_all_give(rooks, "", Ok("a1d1"), "tour a en d1, torre a a d1, rook a d1, R a d1, Turm a nach d1");
    assert_all_give(rooks, "", Err(Code::Ambiguous), "torre a d1");
    assert_all_give("4k3/8/8/8/8/8/B1P5/4K3 w", "de", Ok("a2c4"), "La-c4");
}

#[test]
fn a_refusal_quotes_the_words_as_they_were_typed() {
    let french = "fr".parse().unwrap();
    let refusal = Position::default().read_move_in("cavalier prend pion", french).unwrap_err();
    assert!(refusal.sentence_in(french).starts_with("«\u{a0}cavalier prend pion\u{a0}»"));
}

#[test]
fn a_capital_b_is_the_english_bishop_or_the_german_pawn() {
    let [pawn, bishop, both] = ["2b1k3/3pp3", "2b1k3/8", "2b1k3/4p3"].map(|ranks| format!("{ranks}/8/8/8/8/8/4K3 b"));
    assert_all_give(&pawn, "de", Ok("e7e6"), "Be6, Be7-e6");
    assert_all_give(&pawn, "fr", Err(Code::PathBlocked), "Be6");
    for language in ["de", "es", "fr"] {
        assert_all_give(&bishop, language, Ok("c8e6"), "Be6, Bc8-e6");
        assert_all_give("4k3/8/8/8/8/2n5/1P6/4K3 w", language, Ok("b2c3"), "Bxc3");
        assert_all_give("4k3/8/8/8/8/2n5/1P1B4/4K3 w", language, Ok("b2c3"), "bxc3, BXC3");
    }
    assert_all_give(&both, "de", Err(Code::Ambiguous), "Be6");
    assert_all_give(&both, "fr", Ok("c8e6"), "Be6");
}
